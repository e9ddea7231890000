"""New projects, each a copy of a bundled one. The tutorial is the template."""

import json
import os
import re
import secrets
import shutil
from pathlib import Path

from zxdesk.core.errors import BadInput
from zxdesk.core.paths import bank_folder
from zxdesk.workbench.studio import phrases

TEMPLATE = "tutorial"
_NOT_COPIED = {"node_modules", "test-results"}


def bundled_projects() -> dict[str, Path]:
    """By name, the template first."""
    folders = [file.parent for file in (bank_folder() / "web").glob("*/package.json")]
    return {each.name: each for each in sorted(folders, key=lambda each: (each.name != TEMPLATE, each.name))}


def is_bundled(folder: Path) -> bool:
    return Path(os.path.realpath(folder)).is_relative_to(os.path.realpath(bank_folder()))


def require_own(folder: Path) -> None:
    if is_bundled(folder):
        raise BadInput(phrases.READ_ONLY(path=folder))


def new_project(folder: Path, template: str = TEMPLATE) -> None:
    bundled = bundled_projects()
    if template not in bundled:
        raise BadInput(phrases.NO_SUCH_BUNDLED(name=template, names=", ".join(bundled)))
    require_own(folder)
    folder = Path(os.path.realpath(folder))
    # Made aside and then moved in, so that a full disk leaves no half of a project.
    staged = folder / f".{secrets.token_hex(4)}.part"
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise BadInput(phrases.FOLDER_IN_USE(path=folder))
        _copy(bundled[template], staged)
        _name_package(staged / "package.json", folder)
        for entry in list(staged.iterdir()):
            entry.rename(folder / entry.name)
    except OSError as error:
        raise BadInput(phrases.CANNOT_CREATE(path=folder, detail=error.strerror or error)) from error
    finally:
        shutil.rmtree(staged, ignore_errors=True)


def _copy(source: Path, target: Path) -> None:
    """Without permissions, since an installed original may be read-only."""
    target.mkdir(parents=True)
    for entry in source.iterdir():
        if entry.is_file():
            shutil.copyfile(entry, target / entry.name)
        elif entry.name not in _NOT_COPIED:
            _copy(entry, target / entry.name)


def _name_package(file: Path, folder: Path) -> None:
    name = re.sub(r"[^a-z0-9]+", "-", folder.name.lower()).strip("-") or "project"
    is_in_checkout = folder.parent.name == "projects" and (folder.parent.parent / "rush.json").is_file()
    package = json.loads(file.read_bytes()) | {"name": f"@web-bench/{name}" if is_in_checkout else name}
    file.write_text(json.dumps(package, indent=2) + "\n", encoding="utf-8", newline="\n")
