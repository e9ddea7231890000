"""Proving that this installation works, by using it from outside. The user's own data is not touched."""

import json
import os
import shutil
import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any, NamedTuple

from zxdesk.core.errors import BadInput
from zxdesk.core.frozen import IS_FROZEN, TOUR, own_command
from zxdesk.core.i18n import _, language
from zxdesk.core.leash import run_leashed
from zxdesk.core.paths import resource
from zxdesk.sandbox.embedded.deno import shipped_deno
from zxdesk.sandbox.embedded.parts import shipped_parts
from zxdesk.workbench import phrases
from zxdesk.workbench.logs import log_file

PARTS = ("bank", "maths", "sandbox", "html", "pdf", "window")
_PATIENCE_S = 600
_LONGEST_PROBLEM = 600


class Outcome(NamedTuple):
    part: str
    title: str
    problem: str | None

    def __str__(self) -> str:
        return f"✕ {self.title}\n{self.problem}" if self.problem else f"✓ {self.title}"


class _Failed(Exception):
    pass


def self_test(
    on_progress: Callable[[float, str], None],
    cancelled: threading.Event,
    skipped: Collection[str] = (),
    keep_in: Path | None = None,
) -> list[Outcome]:
    """`keep_in` gets the reports, a picture of the window and the log."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # A name that has broken many a program.
        trial = _Trial(Path(scratch, "self test 自检"), cancelled)
        steps = {
            "bank": (_("The bank's reference answers score 100"), trial.bank),
            "maths": (_("Symbolic maths tells right from wrong"), trial.maths),
            "sandbox": (_("The embedded sandbox tells right code from wrong"), trial.sandbox),
            "html": (_("An HTML report is written"), lambda: trial.report("html", b"</html>")),
            "pdf": (_("A PDF report is written"), lambda: trial.report("pdf", b"%%EOF")),
            "window": (_("The window opens, with all its pages"), trial.window),
        }
        parts, outcomes = [part for part in PARTS if part not in skipped], []
        for done, part in enumerate(parts):
            title, step = steps[part]
            on_progress(done / len(parts), title)
            try:
                step()
                outcomes.append(Outcome(part, title, None))
            except (_Failed, OSError) as failure:
                outcomes.append(Outcome(part, title, str(failure)[-_LONGEST_PROBLEM:]))
        if keep_in:
            trial.keep(keep_in)
        return outcomes


class _Trial:
    def __init__(self, home: Path, cancelled: threading.Event) -> None:
        self._home, self._cancelled = home, cancelled
        self._made = home / "made"
        self._made.mkdir(parents=True)
        self._run_id: str | None = None

    def bank(self) -> None:
        # The sandbox is a part of its own, so that a system without it can still prove the rest.
        listed = json.loads(self._app("bank", "list", "--json", "--preset", "quick"))["instances"]
        dimensions = sorted({each["dimension"] for each in listed} - {"program"})
        self._run_id = self._run("reference", 100, "--preset", "quick", "--dimension", *dimensions)

    def maths(self) -> None:
        self._both_ways("maths.jsonl")

    def sandbox(self) -> None:
        # Otherwise a download, or the user's own Deno, would hide that a package is incomplete.
        if IS_FROZEN and not (shipped_parts() and shipped_deno().is_file()):
            raise _Failed(_("A part of it is missing or damaged. Install ZxDesk again."))
        self._both_ways("code.yaml")

    def report(self, suffix: str, ending: bytes) -> None:
        file = self._made / f"report.{suffix}"
        self._app("export", self._some_run(), "--output", str(file))
        if not file.read_bytes().rstrip().endswith(ending):
            raise _Failed(_("The file is not whole."))

    def window(self) -> None:
        picture = self._made / "window.png"
        self._some_run()
        self._app(**{TOUR: str(picture)})
        if not picture.is_file():
            raise _Failed(_("The window closed too early."))

    def keep(self, folder: Path) -> None:
        with suppress(FileNotFoundError):
            shutil.copy(log_file(self._home), self._made)
        try:
            shutil.copytree(self._made, folder, dirs_exist_ok=True)
        except OSError as error:
            raise BadInput(phrases.CANNOT_WRITE(path=folder, detail=error.strerror or error)) from error

    def _some_run(self) -> str:
        self._run_id = self._run_id or self._run("empty", 0, *_questions("maths.jsonl"))
        return self._run_id

    def _both_ways(self, name: str) -> None:
        self._run("reference", 100, *_questions(name))
        self._run("wrong", 0, *_questions(name))

    def _run(self, baseline: str, score: int, *options: str) -> str:
        printed = self._app("run", "--json", "--baseline", baseline, "--sandbox", "embedded", *options)
        run: dict[str, Any] = json.loads(printed)
        if missed := next((each for each in run["results"] if each["score"] != score), None):
            raise _Failed(f"{missed['id']}: {missed['reason']}")
        return str(run["run"])

    def _app(self, *arguments: str, **variables: str) -> bytes:
        """Gives what it printed. With no arguments it is the window."""
        environment = os.environ | {"ZXDESK_HOME": str(self._home), "ZXDESK_LANG": language()} | variables
        with TemporaryFile() as printed, TemporaryFile() as said:
            status = run_leashed(
                [*own_command(window=not arguments), *arguments],
                _PATIENCE_S,
                self._cancelled,
                env=environment | {"PYTHONIOENCODING": "utf-8"},
                stdout=printed,
                stderr=said,
            )
            printed.seek(0)
            said.seek(0)
            output, complaint = printed.read(), said.read().decode(errors="replace").strip()
        if status:
            raise _Failed(self._cause(output, complaint) or f"exit {status}")
        return output

    def _cause(self, output: bytes, complaint: str) -> str:
        with suppress(ValueError, LookupError, StopIteration):
            return str(
                next(each["reason"] for each in json.loads(output)["results"] if each["score"] is None)
            )
        logged = log_file(self._home)
        return "\n".join([complaint, logged.read_text("utf-8") if logged.is_file() else ""]).strip()


def _questions(name: str) -> tuple[str, str]:
    return "--questions", str(resource("self-test", name))
