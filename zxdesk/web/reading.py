"""Finding web projects, and freezing one. Nothing here writes to the user's folder."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from zxdesk.core.errors import BadInput
from zxdesk.core.patterns import deferred
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt, well_formed
from zxdesk.web import phrases
from zxdesk.web.files import Content, Files
from zxdesk.web.project import CONFIG_FILES, Library, Project, ignore_spec
from zxdesk.web.tasks import TASK_FILES, decoded, parse_tasks
from zxdesk.web.walking import Walker

DEPENDENCY_FIELDS = ("dependencies", "devDependencies", "optionalDependencies")
_LINKED_SCOPE = "@web-bench/"
# The model's code runs beside the harness, so no copy of a solution may be in it.
_NOT_HARNESS = deferred(
    r"(src([-_.][^/]*)?|ignore-src|assets|eval|test-results|playwright-report|blob-report|calibration)/"
    r"|[^/]*\.(md|pdf|zip)|package-lock\.json|pnpm-lock\.yaml|yarn\.lock|\.env(\.[^/]*)?"
    r"|test/screenshot-\d+\.spec\.js",
    re.IGNORECASE,
)
_GENERATED = deferred(
    r"(.*/)?((dist(-\w+)?|\.(next|nuxt|output|angular|parcel-cache|cache|svelte-kit|vite))/|package-lock\.json)"
)
LIBRARY_PATH = deferred(r"\.\./\.\./libraries/([\w.-]+)")


def is_project(folder: Path) -> bool:
    """Whether it is meant as one. Reading it says what it lacks."""
    has_tasks = any((folder / name).is_file() for name in TASK_FILES)
    has_config = any((folder / name).is_file() for name in CONFIG_FILES)
    return has_tasks + has_config + (folder / "src-init").is_dir() >= 2


def project_folders(path: Path) -> list[Path]:
    """The project at `path`, or those of a checkout or of a folder of projects; empty if there are none."""
    try:
        if path.is_file() and path.name in (*TASK_FILES, *CONFIG_FILES, "package.json"):
            path = path.parent
        if is_project(path):
            return [path]
        for parent in (path / "projects", path):
            if parent.is_dir() and (found := sorted(filter(is_project, parent.iterdir()))):
                return found
    except OSError as error:
        raise BadInput(phrases.UNREADABLE(path=path, reason=error.strerror or error)) from error
    return []


def tasks_path(folder: Path) -> Path:
    for name in TASK_FILES:
        if (folder / name).is_file():
            return folder / name
    raise BadInput(phrases.LACKS(path=folder, name="tasks.yml / tasks.jsonl"))


def read_project(folder: Path) -> Project:
    """A missing spec, `src/` or library is no reason to refuse it here: an author may be halfway."""
    if not folder.is_dir():
        raise BadInput(phrases.NO_FOLDER(path=folder))
    folder = folder.resolve()
    root = _checkout_of(folder)
    walker = Walker(folder, root)
    tasks_file = tasks_path(folder)
    tasks = parse_tasks(str(tasks_file), walker.read(tasks_file))

    def rules(*paths: Path) -> tuple[str, ...]:
        texts = (decoded(str(path), walker.read(path)) for path in dict.fromkeys(paths) if path.is_file())
        return tuple(line for text in texts for line in text.split("\n") if line.strip() and line[0] != "#")

    untracked = ignore_spec(rules(root / ".gitignore", folder / ".gitignore"))
    harness = walker.tree(
        folder,
        lambda path: (
            path in TASK_FILES
            or bool(_NOT_HARNESS.fullmatch(path))
            or (not path.startswith(("test/", "scripts/")) and untracked.match_file(path))
        ),
    )
    if not any(name in harness for name in CONFIG_FILES):
        raise BadInput(phrases.LACKS(path=folder, name="playwright.config.js"))
    libraries, missing = _libraries(walker, root, _package(folder, harness), harness)
    assets = walker.tree(folder / "assets")
    left_out = _left_out_of_code(bool(assets))
    return Project(
        name=well_formed(folder.name),
        tasks=tasks,
        tasks_file=tasks_file.name,
        start=walker.tree(folder / "src-init", left_out),
        reference=walker.tree(folder / "src", left_out),
        assets=assets,
        harness=harness,
        libraries=libraries,
        missing_libraries=missing,
        ignore_rules=rules(
            folder / ".gitignore", folder / ".npmignore", root / ".gitignore", folder / ".evalignore"
        ),
    )


def is_linked(name: str, version: str) -> bool:
    """Anyone could publish a package under such a name, so a registry is never asked for it."""
    return version.startswith(("workspace:", "link:")) or name.startswith(_LINKED_SCOPE)


def dependencies_of(package: JsonObject) -> dict[str, str]:
    return {name: version for field in DEPENDENCY_FIELDS for name, version in package.get(field, {}).items()}


def _checkout_of(folder: Path) -> Path:
    above = folder.parent.parent
    is_checkout = (above / "libraries").is_dir() or (above / "rush.json").is_file()
    return above if folder.parent.name == "projects" and is_checkout else folder


def _left_out_of_code(has_assets: bool) -> Callable[[str], bool]:
    # Some projects link to their assets from the code, and Git on Windows makes a file of that link.
    return lambda path: bool(_GENERATED.fullmatch(path)) or (has_assets and path == "assets")


def _package(folder: Path, files: Mapping[str, Content]) -> JsonObject:
    path, text = folder / "package.json", files.get("package.json")
    if text is None:
        raise BadInput(phrases.LACKS(path=folder, name="package.json"))
    if not isinstance(text, str):
        raise BadInput(phrases.NOT_UTF8(path=path, line=1))
    try:
        package = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", None) or excerpt(str(error))
        raise BadInput(
            phrases.BAD_SYNTAX(path=path, line=getattr(error, "lineno", 1), cause=cause)
        ) from error
    for field in (*DEPENDENCY_FIELDS, "scripts"):
        table = package.get(field, {}) if isinstance(package, dict) else None
        if not isinstance(table, dict) or not all(isinstance(value, str) for value in table.values()):
            raise BadInput(phrases.BAD_PACKAGE(path=path, field=field))
    return dict(package)


def _libraries(
    walker: Walker, root: Path, package: JsonObject, harness: Files
) -> tuple[tuple[Library, ...], tuple[str, ...]]:
    """Those that the project names as dependencies or by their path, and those that they name in turn."""
    by_path = {
        name for text in harness.values() if isinstance(text, str) for name in LIBRARY_PATH.findall(text)
    }
    packages: dict[str, tuple[Path, JsonObject]] = {}
    for path in sorted(root.glob("libraries/*/package.json")):
        found = _package(path.parent, {path.name: decoded(str(path), walker.read(path))})
        packages[str(found.get("name", path.parent.name))] = (path.parent, found)

    def linked(found: JsonObject) -> list[str]:
        return [name for name, version in dependencies_of(found).items() if is_linked(name, version)]

    wanted = linked(package) + [name for name, (folder, _) in packages.items() if folder.name in by_path]
    libraries: dict[str, Library] = {}
    for name in wanted:
        if name in packages and name not in libraries:
            folder, found = packages[name]
            libraries[name] = Library(name=name, folder=folder.name, files=walker.tree(folder))
            wanted += linked(found)
    return tuple(libraries[name] for name in sorted(libraries)), tuple(sorted(set(wanted) - set(libraries)))
