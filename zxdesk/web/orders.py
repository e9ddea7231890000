"""What the driver is told to do."""

from zxdesk.core.record import JsonObject
from zxdesk.web import npm
from zxdesk.web.files import as_json, under, unfit_paths
from zxdesk.web.results import SpecRun

_QUIET = {
    "NO_UPDATE_CHECK": "1",
    "NEXT_TELEMETRY_DISABLED": "1",
    "NUXT_TELEMETRY_DISABLED": "1",
    "NG_CLI_ANALYTICS": "false",
    "CHECKPOINT_DISABLE": "1",
    "npm_config_update_notifier": "false",
    "npm_config_audit": "false",
    "npm_config_fund": "false",
}


def order_for(run: SpecRun) -> JsonObject:
    """All that a result depends on, apart from the runtime."""
    project = run.project
    number = next((each for each, spec in project.specs.items() if spec in run.specs[-1:]), 0)
    task = next((task.id for task in project.tasks if task.number == number), "init")
    fetches = npm.installs_at_each_attempt(project)
    variables = {"EVAL": "true", "IS_EVAL_PRODUCTION": "true", "EVAL_TASK": task}
    return {
        # Configs put the code's path into a command without quotes.
        "name": "".join(each if each.isascii() and each.isalnum() else "-" for each in project.name)
        or "project",
        "harness": as_json(project.harness | under("assets", project.assets)),
        "libraries": [
            {"name": each.name, "folder": each.folder, "files": as_json(each.files)}
            for each in project.libraries
            if not unfit_paths([each.name])
        ],
        "code": as_json(project.laid(run.code)),
        "config": project.config_file,
        "isModule": project.package.get("type") == "module",
        "scripts": [
            [stage, project.script(name)]
            for stage in ("init", "build")
            for name in (f"pre{stage}", stage, f"post{stage}")
            if project.script(stage) and project.script(name)
        ],
        "specs": list(run.specs),
        "fetches": fetches,
        "environment": _QUIET | variables | ({} if fetches else {"npm_config_offline": "true"}),
        "javaScript": run.scripts,
        "timeoutMs": run.timeout_s and run.timeout_s * 1000,
        "pictured": list({"all": run.specs, "last_spec": run.specs[-1:]}.get(run.screenshots, ())),
        "pictureFailures": run.screenshots != "none",
        "mostFailures": run.most_failures,
        "workers": 1 if run.alone else None,
    }
