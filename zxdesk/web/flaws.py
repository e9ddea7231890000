"""What keeps a project from running anywhere, as far as reading it can tell."""

from zxdesk.core.messages import Message
from zxdesk.web import phrases
from zxdesk.web.project import Project
from zxdesk.web.reading import LIBRARY_PATH


def flaw_of(project: Project) -> Message | None:
    code = [
        text for path, text in project.harness.items() if isinstance(text, str) and path != "package.json"
    ]
    # Projects name the library for their `npm test`, whether or not their specs use it.
    missing = [name for name in project.missing_libraries if any(name in text for text in code)]
    present = {library.folder for library in project.libraries}
    missing += [name for text in code for name in LIBRARY_PATH.findall(text) if name not in present]
    if missing:
        return phrases.NO_LIBRARY(project=project.name, name=missing[0])
    if not project.scored_tasks:
        return phrases.NO_TASKS(path=project.name)
    if unspecified := [task.number for task in project.scored_tasks if task.number not in project.specs]:
        return phrases.NO_SPEC(project=project.name, spec=f"test/task-{unspecified[0]}.spec.js")
    return None if project.reference else phrases.NO_REFERENCE(project=project.name)
