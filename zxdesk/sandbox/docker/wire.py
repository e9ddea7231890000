"""Jobs and results as the supervisor, in resources/runtimes/supervisor/, reads and writes them."""

import base64
import json
from typing import Any

from zxdesk.core.paths import resource
from zxdesk.sandbox.job import COLLECTED_BYTES, LONGEST_WAIT_S, OUTPUT_BYTES, Ending, Entry, Job, StepResult

# The supervisor arrives as the first line of input, so that a change to it needs no new images.
_LOADER = (
    "import json, sys\n"
    "for name, text in json.loads(sys.stdin.buffer.readline()):\n"
    "    sys.modules[name] = module = type(sys)(name)\n"
    "    exec(compile(text, name, 'exec'), vars(module))\n"
    "module.serve()"
)
_MODULES = ("clock", "guards", "steps", "workspace", "main")
COMMAND = ["python3", "-I", "-S", "-X", "utf8", "-c", _LOADER]


def supervisor() -> bytes:
    folder = resource("runtimes", "supervisor")
    return json.dumps([(name, (folder / f"{name}.py").read_text("utf-8")) for name in _MODULES]).encode()


def request(job: Job) -> bytes:
    message = {
        "files": {path: vars(entry) for path, entry in job.files.items()},
        "steps": [vars(step) for step in job.steps],
        "collect": job.collect,
        "output_bytes": OUTPUT_BYTES,
        "longest_wait_s": LONGEST_WAIT_S,
        "collected_bytes": COLLECTED_BYTES,
    }
    return json.dumps(message, default=lambda data: base64.b64encode(data).decode()).encode()


def step_result(step: dict[str, Any]) -> StepResult:
    stdout, stderr = base64.b64decode(step["stdout"]), base64.b64decode(step["stderr"])
    return StepResult(Ending(step["ending"]), step["exit_code"], stdout, stderr, step["seconds"])


def entries(files: dict[str, Any]) -> dict[str, Entry]:
    return {
        path: Entry(base64.b64decode(entry["content"]), entry["type"], entry["mode"], entry["mtime"])
        for path, entry in files.items()
    }
