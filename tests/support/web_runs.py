"""Web projects of any length, a model that does their tasks, and a tester that needs no browser.

Task n is done once some file holds the word `done-n`. The real tester has tests of its own.
"""

import base64
import json
import re
import struct
import zlib

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.settings import Settings, WebOptions
from zxdesk.core.targets import ServerTarget
from zxdesk.sandbox.choice import Sandboxes
from zxdesk.web.phrases import NEEDS_CONSENT
from zxdesk.web.results import Judged, SpecResult, SpecTest


def write_project(folder, tasks=3, *, init=False, extra=None):
    numbers = range(0 if init else 1, tasks + 1)
    rows = [
        {"id": f"task-{n}" if n else "init", "level": "easy", "description": f"Write done-{n}."}
        for n in numbers
    ]
    files = {
        "tasks.jsonl": "\n".join(map(json.dumps, rows)),
        "package.json": '{"name": "words"}',
        "playwright.config.js": "module.exports = {}",
        "src-init/index.html": "<p>start done-0</p>\n",
        "src/index.html": f"<p>finished {' '.join(f'done-{n}' for n in range(tasks + 1))}</p>\n",
        "test/init.spec.js": "// hidden",
        **{f"test/task-{n}.spec.js": "// hidden" for n in range(1, tasks + 1)},
    }
    for path, content in (files | (extra or {})).items():
        if content is not None:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def picture(text, size=(64, 36)):
    """A PNG whose one colour depends on the text, in base 64."""

    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    pixels = (b"\0" + zlib.crc32(text.encode()).to_bytes(4)[:3] * size[0]) * size[1]
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, 2, 0, 0, 0))
    png = b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b"")
    return base64.b64encode(png).decode()


class WordTester:
    def __init__(self):
        self.judged = []
        """(task's number, code) of each call."""
        self.obstacles = {}
        """A message by a project's name."""
        self.has_docker, self.unsandboxed = True, False
        self.before_judging = lambda number: None

    def obstacle(self, project):
        may_run = self.has_docker or self.unsandboxed
        return self.obstacles.get(project.name) if may_run else NEEDS_CONSENT(cause="There is no Docker.")

    def prepare(self, project, *, on_news=None):
        if obstacle := self.obstacle(project):
            raise EnvironmentFault(obstacle)

    def run_specs(self, run, on_news=None):
        return self._result(run.project, run.code, run.specs)

    def judge(self, project, code, number):
        self.before_judging(number)
        self.judged.append((number, dict(code)))
        return Judged(result=self._result(project, code, project.specs_up_to(number)))

    def _result(self, project, code, specs):
        text = " ".join(each for each in code.values() if isinstance(each, str))
        done = set(re.findall(r"done-(\d+)", text))
        tests = [
            SpecTest(
                spec=spec,
                title=f"shows word {n}",
                status="passed" if str(n) in done else "failed",
                error="" if str(n) in done else f"Error: word {n} is <b>missing</b>",
                screenshot=picture(text),
            )
            for n, spec in project.specs.items()
            if spec in specs
        ]
        if "SYNTAX ERROR" in text:
            unrun = tuple(test.but(status="not_run", error="", screenshot="") for test in tests)
            return SpecResult(tests=unrun, failed_stage="build", output="Unexpected token")
        return SpecResult(tests=tuple(tests))


class _WithConsent(WordTester):
    """The same tester, as one executor has it."""

    def __init__(self, tester, unsandboxed):
        self._tester, self.unsandboxed = tester, unsandboxed

    def __getattr__(self, name):
        return getattr(self._tester, name)


def use_word_tester(monkeypatch):
    """In place of every executor, so a run that uses it can hold no code questions."""
    tester = WordTester()

    def executor(self, choice="auto", cancelled=None, *, unsandboxed=False):
        return _WithConsent(tester, unsandboxed)

    monkeypatch.setattr(Sandboxes, "executor", executor)
    return tester


def asked_in(prompt):
    """(task's number, which try)."""
    return int(re.search(r"## Task\s+Write done-(\d+)", prompt)[1]), 2 if "## Errors" in prompt else 1


def worker(*slips):
    """A model that does every task, except at the given (task, try)."""

    def script(wire):
        number, attempt = asked_in(wire.request.prompt)
        if (number, attempt) in slips:
            wire.reply(f"### slip-{number}-{attempt}.js\n```js\n// nearly\n```")
        else:
            wire.reply(f"### task-{number}.js\n```js\n// done-{number}\n```")

    return script


def start_project(rig, folder, targets=None, settings=None, **options):
    targets = targets or [ServerTarget(model="model-a", urls=(rig.server.url,))]
    batch = rig.bench.projects.batch(folder, targets, WebOptions(**options), settings or Settings())
    return rig.control.start(batch)[0]


def run_project(rig, folder, targets=None, settings=None, **options):
    return rig.ended(start_project(rig, folder, targets, settings, **options))
