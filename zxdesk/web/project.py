"""A web project, frozen: all that a run needs, whatever becomes of the folder."""

import base64
import functools
import json
import re
import zlib
from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias

from pydantic import Field

from zxdesk.core.hashing import fingerprint
from zxdesk.core.patterns import deferred
from zxdesk.core.record import JsonObject, Record
from zxdesk.web.files import Content, Files, require_inside, under, unfit_paths

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

Level: TypeAlias = Literal["easy", "moderate", "challenging"]
INIT = "init"
_SPEC = deferred(r"test/(?:init|task-([1-9]\d{0,5}))\.spec\.[cm]?[jt]sx?")


class Task(Record):
    number: int
    """Its position, from 1. The task whose id is `init` is number 0, and is never scored."""
    id: str
    level: Level
    description: str
    date: str = ""


class Library(Record):
    """A package that is linked from the checkout, and never asked of a registry."""

    name: str
    folder: str
    """Its name inside `libraries/`."""
    files: Files


class Project(Record):
    name: str
    """The folder's name."""
    tasks: tuple[Task, ...]
    tasks_file: str
    start: Files
    """`src-init/`."""
    reference: Files
    """`src/`."""
    assets: Files = Field(default_factory=dict)
    """`assets/`, which lies in the code's folder, under the same name, whenever tests run."""
    harness: Files
    """The rest of the folder: `test/`, `package.json`, configs and scripts."""
    libraries: tuple[Library, ...] = ()
    missing_libraries: tuple[str, ...] = ()
    ignore_rules: tuple[str, ...] = ()

    @property
    def scored_tasks(self) -> tuple[Task, ...]:
        return tuple(task for task in self.tasks if task.number)

    @property
    def init_task(self) -> Task | None:
        return next((task for task in self.tasks if not task.number), None)

    @property
    def package(self) -> JsonObject:
        return parsed_package(self.harness)

    @property
    def stable(self) -> bool:
        """Web-Bench counts only the projects that say so in `package.json`."""
        settings = self.package.get("eval")
        return isinstance(settings, dict) and settings.get("stable") is True

    @property
    def config_file(self) -> str:
        return next(name for name in CONFIG_FILES if name in self.harness)

    @property
    def specs(self) -> dict[int, str]:
        """Each spec's path, such as `test/task-3.spec.js`, by its task's number; `init.spec` is 0."""
        found = (match for path in self.harness if (match := _SPEC.fullmatch(path)))
        return dict(sorted((int(match[1] or 0), match[0]) for match in found))

    def specs_up_to(self, number: int) -> tuple[str, ...]:
        """What must pass after that task."""
        return tuple(path for each, path in self.specs.items() if each <= number)

    def script(self, name: str) -> str:
        return str(self.package.get("scripts", {}).get(name) or "").strip()

    def is_ignored(self, path: str) -> bool:
        """Whether a file of the code is kept out of requests."""
        return ignore_spec(self.ignore_rules).match_file(path)

    def visible(self, code: Mapping[str, Content]) -> Files:
        """What a request shows of some code, in the order of the paths."""
        return {path: each for path, each in sorted(self.laid(code).items()) if not self.is_ignored(path)}

    def laid(self, code: Mapping[str, Content]) -> Files:
        """The code's folder as the tests find it.

        Specs may take their expected values from an asset, so code changes only those that src/ does.
        """
        assets = under("assets", self.assets)
        fixed = {path: each for path, each in assets.items() if self.reference.get(path, each) == each}
        laid = {**assets, **code, **fixed}
        in_the_way = set(unfit_paths(laid)) - set(unfit_paths(code)) if assets else set()
        return {path: each for path, each in laid.items() if path not in in_the_way}

    def attainable(self, code: Mapping[str, Content]) -> Files:
        """The reference as far as replies could make it from this code: they hold no binary files."""
        laid = self.laid(code)
        texts = {path: each for path, each in self.reference.items() if isinstance(each, str)}
        return texts | {
            # Where the code has put text in a binary file's place, that is its own doing.
            path: each if isinstance(laid[path], str) else laid[path]
            for path, each in self.reference.items()
            if path not in texts and path in laid
        }

    def fingerprint(self) -> str:
        return fingerprint(self.model_dump(mode="json"))

    def packed(self) -> str:
        """Compressed text for a paper to hold. `unpacked` reverses it."""
        return base64.b64encode(zlib.compress(self.model_dump_json().encode())).decode("ascii")


CONFIG_FILES = tuple(f"playwright.config.{ending}" for ending in ("ts", "js", "mts", "mjs", "cts", "cjs"))
# Twice what a folder may hold, which leaves room for base64 and JSON's escapes.
_MOST_UNPACKED_BYTES = 64 * 2**20


def parsed_package(files: Files) -> JsonObject:
    return dict(json.loads(str(files["package.json"]).removeprefix("\ufeff")))


@functools.lru_cache(maxsize=16)
def unpacked(packed: str) -> Project:
    """Raises ValueError for text that `Project.packed` didn't write."""
    try:
        text = zlib.decompressobj().decompress(base64.b64decode(packed), _MOST_UNPACKED_BYTES + 1)
    except zlib.error as error:
        raise ValueError(str(error)) from error
    if len(text) > _MOST_UNPACKED_BYTES:
        raise ValueError(f"project > {_MOST_UNPACKED_BYTES // 2**20} MB")
    project = Project.model_validate_json(text)
    require_inside([project.name, *project.start, *project.reference, *project.assets, *project.harness])
    for library in project.libraries:
        require_inside([library.name, library.folder, *library.files])
    return project


@functools.lru_cache(maxsize=64)
def ignore_spec(rules: tuple[str, ...]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    def usable(rule: str) -> bool:
        # Git passes over a rule that it can't read.
        try:
            GitIgnoreSpec.from_lines([rule])
        except (ValueError, re.error):
            return False
        return True

    return GitIgnoreSpec.from_lines(filter(usable, rules))
