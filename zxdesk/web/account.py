"""From the driver's events to a result, or to the fault that prevented one."""

import re
from collections.abc import Iterable, Sequence

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.patterns import deferred
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt, well_formed
from zxdesk.web import phrases
from zxdesk.web.results import OnNews, SpecResult, SpecTest

LONGEST_TEXT = 6000
MOST_PICTURE_BYTES = 8 * 2**20
_COLOUR = deferred(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\))|[\x00-\x08\x0b-\x1f]")
_PORT = deferred(r"(?<=//)(localhost|127\.0\.0\.1):\d+")
_NO_LAUNCH = deferred(r"(\w*Error: )?browserType\.launch")
_PASSING_TROUBLE = deferred(
    r"Timeout:? +\d+ ?ms|[Tt]imed out|timeout of \d+ms"
    r"|net::ERR_|ECONN|crashed|has been closed|exited unexpectedly"
)
# Runnable threads for each processor. Past this, a test that waits a fixed time may look too early.
_CROWDED = 3


def cleaned(text: str, folders: Iterable[str] = ()) -> str:
    """Without colours, and with paths as the model knows them."""
    text = _COLOUR.sub("", well_formed(text))
    for folder in folders:
        slashed = folder.replace("\\", "/")
        url = "file:///" + slashed.lstrip("/").replace(" ", "%20")
        for spelling in dict.fromkeys((url, folder.replace("\\", "\\\\"), folder, slashed)):
            text = re.sub(
                r"(?<![\w.-])" + re.escape(spelling) + r"(?:[\\/]+|(?![\w.-]))",
                lambda m: "" if m[0][-1] in "\\/" else ".",
                text,
            )
    text = _PORT.sub("localhost", text).strip()
    half = LONGEST_TEXT // 2
    return text if len(text) <= LONGEST_TEXT else f"{text[:half]}\n…\n{text[-half:]}"


class Account:
    """What one run of the driver told."""

    def __init__(self, project: str, events: Iterable[JsonObject], on_news: OnNews) -> None:
        self.listed: list[SpecTest] = []
        self.ending: JsonObject = {}
        self._project = project
        self._folders: list[str] = []
        self._ended: dict[tuple[str, str], SpecTest] = {}
        self._errors: list[str] = []
        self._built: list[str] = []
        self._finished = self._browser_died = ""
        self._picture_bytes = 0
        for event in events:
            self._hear(event.pop("event"), event, on_news)
        self._raise_fault()

    @property
    def problem(self) -> str:
        """What went wrong outside any test; empty if nothing did."""
        if self.ending.get("stage") or not self._finished:
            return self._clean(self.ending.get("output", "")) or str(self.ending.get("signal") or "")
        return self._clean("\n\n".join(dict.fromkeys(self._errors)))

    def result(self, specs: Sequence[str], expected: Sequence[SpecTest]) -> SpecResult:
        """Each expected test needs a result of its own. One that only this code brings must pass too."""
        wanted = {test.name: test for test in (*expected, *self.listed)}
        order = {spec: at for at, spec in enumerate(specs)}
        tests = sorted(
            (self._ended.get(name, test) for name, test in wanted.items()),
            key=lambda t: order.get(t.spec, -1),
        )
        stage, output = self.ending.get("stage"), self.problem
        all_ran = all(test.status != "not_run" for test in tests) and set(specs) <= {
            test.spec for test in tests
        }
        none_failed = all(test.status in ("passed", "not_run") for test in tests)
        unexplained = none_failed and not (
            all_ran and self._finished == "passed" and self.ending.get("code") == 0
        )
        if specs and not stage and (output or not self._finished or unexplained):
            missing = [f"{test.spec} › {test.title}" for test in tests if test.status == "not_run"]
            missing += [spec for spec in specs if all(test.spec != spec for test in tests)]
            stage, output = "specs", output or self._clean("\n".join(["No result came for:", *missing]))
        result = SpecResult(
            tests=tuple(tests),
            failed_stage=stage,
            output=output if stage else "",
            build_output=self._clean("\n".join(self._built)),
        )
        return result.but(doubtful=self._is_doubtful(result))

    def _is_doubtful(self, result: SpecResult) -> bool:
        ending = self.ending
        if result.failed_stage:
            return bool(ending.get("doubtful") or ending["exhausted"] or result.failed_stage == "specs")
        failures = [test for test in result.failures if test.status != "skipped"]
        strained = ending["exhausted"] or ending["load"] > _CROWDED
        return bool(failures) and all(
            strained or test.status == "timed_out" or _PASSING_TROUBLE.search(test.error) for test in failures
        )

    def _hear(self, kind: str, event: JsonObject, on_news: OnNews) -> None:
        if kind == "laid":
            self._folders = event["folders"]
        elif kind == "installing":
            on_news(phrases.INSTALLING(project=self._project))
        elif kind == "stage":
            on_news(
                phrases.TESTING() if event["stage"] == "specs" else phrases.BUILDING(script=event["stage"])
            )
        elif kind == "built":
            self._built.append(event["output"])
        elif kind == "listed":
            self.listed = [self._test(each | {"status": "not_run"}) for each in event["tests"]]
        elif kind == "test":
            test = self._test(event)
            # A second word on a test never improves the first.
            if test.name not in self._ended or test.status != "passed":
                self._ended[test.name] = test
                on_news(test)
        elif kind == "error":
            self._errors.append(event["text"])
        elif kind == "browser_died":
            self._browser_died = str(event["how"])
        elif kind == "finished":
            self._finished = event["status"]
        elif kind == "done":
            self.ending = event

    def _test(self, fields: JsonObject) -> SpecTest:
        picture = fields.get("screenshot", "")
        # Failures get room beyond the limit that passes may have used up.
        fits = self._picture_bytes + len(picture) <= MOST_PICTURE_BYTES * (1 + (fields["status"] != "passed"))
        self._picture_bytes += len(picture) * fits
        texts = {name: self._clean(fields.get(name, "")) for name in ("title", "error")}
        return SpecTest(**fields | texts | {"screenshot": picture if fits else ""})

    def _clean(self, text: str) -> str:
        return cleaned(text, self._folders)

    def _raise_fault(self) -> None:
        fault, output = self.ending.get("fault"), self._clean(self.ending.get("output", ""))
        if fault == "install":
            raise EnvironmentFault(phrases.INSTALL_FAILED(project=self._project, reason=_gist(output)))
        if fault == "packages":
            raise EnvironmentFault(phrases.PACKAGES_GONE(project=self._project))
        if fault == "port":
            raise EnvironmentFault(phrases.PORT_BUSY(port=output))
        if fault:
            raise EnvironmentFault(phrases.RUNNER_FAILED(detail=excerpt(output, 300)))
        # At the container's limits it is the code that starved the browser, which a control will confirm.
        for test in () if self.ending["exhausted"] else self._ended.values():
            if _NO_LAUNCH.match(test.error):
                raise EnvironmentFault(phrases.BROWSER_FAILED(reason=excerpt(test.error, 300)))
            if self._browser_died and test.status != "passed":
                raise EnvironmentFault(phrases.BROWSER_DIED(how=self._browser_died))


def _gist(output: str) -> str:
    """npm puts a tag before each line, and advice after the cause. A compiler's cause comes pages later."""
    lines = [re.sub(r"^npm (error|ERR!|warn) ?", "", line) for line in output.splitlines()]
    lines.sort(key=lambda line: not (line.startswith("path ") or " error: " in line))
    return excerpt(
        " ".join(line for line in lines if not re.match(r"A complete log|\s+at |gyp info", line)), 500
    )
