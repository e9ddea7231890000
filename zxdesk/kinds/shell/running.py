"""The jobs of shell questions. Each starts from a snapshot, so none can leave anything for the next."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.text import excerpt
from zxdesk.kinds.shell import phrases
from zxdesk.kinds.shell.disarming import disarmed
from zxdesk.kinds.shell.expectations import LONGEST_OUTPUT, Inspection
from zxdesk.kinds.shell.fixtures import CARRIER, Fixture, entries_of
from zxdesk.kinds.shell.observations import Inspected, Ran
from zxdesk.kinds.shell.snapshots import MOST_KEPT_BYTES, Snapshot, matching, pack, workspace_of
from zxdesk.sandbox.job import Entry, Job, JobResult, Need, Runtime, Step, StepResult
from zxdesk.sandbox.sandbox import Executor

NEED = Need(Runtime.SHELL)

_SETUP_S = 120
_CHORE_S = 60
# A reference that takes more of the limit than this shows a machine on which a right answer could time out.
_CONTROL_SHARE = 0.5
# A snapshot keeps no inode numbers, which Git would take for a change to every file.
_GIT_SETTINGS = Entry(
    b"[user]\nname = Sandbox\nemail = sandbox@example.invalid\n[init]\ndefaultBranch = main\ntemplateDir =\n"
    b"[core]\neditor = true\ncheckStat = minimal\ntrustctime = false\n[gc]\nauto = 0\n"
)
_FIXED_DATES = ("GIT_AUTHOR_DATE=2024-01-01T12:00:00Z", "GIT_COMMITTER_DATE=2024-01-01T12:00:00Z")
# Python would import the workspace's own json.py before the library's.
_UNFOOLED = ("GIT_NO_REPLACE_OBJECTS=1", "PYTHONSAFEPATH=1")
_MOVE_IN = Step(
    ("sh", "-c", f"find {CARRIER} -mindepth 1 -maxdepth 1 -exec mv -t /tmp {{}} + && rmdir {CARRIER}"),
    timeout_s=_CHORE_S,
    required=True,
)
# A command may have shut itself out of any of these.
_CARRYING_OUT = f"""chmod u+rwx /work; chmod -Rf u+rwX {CARRIER} /tmp; rm -rf {CARRIER}
cp -a /tmp {CARRIER}; chmod -R u+rwX {CARRIER}"""
_MOVE_OUT = Step(("sh", "-c", _CARRYING_OUT), timeout_s=_CHORE_S)


@dataclass(frozen=True)
class Outcome:
    ran: Ran
    after: Snapshot


class Runner:
    def __init__(self, executor: Executor, timeout_s: float) -> None:
        self._executor, self._timeout_s = executor, timeout_s
        self._blamed = False
        self.image = ""

    def set_up(
        self, files: Mapping[str, Fixture], scripts: Iterable[str], protected: Iterable[str]
    ) -> Outcome:
        steps = [
            Step(("env", *_FIXED_DATES, "bash", "-ec", script), timeout_s=_SETUP_S, required=True)
            for script in scripts
            if script.strip()
        ]
        result = self._run(entries_of(files), steps, collect=True, remember=True)
        if not (last := result.steps[-1]).succeeded:
            raise EnvironmentFault(phrases.SETUP_FAILED(detail=_last_words(last)))
        outcome = _outcome(result.steps[-1], result, {})
        if outcome.ran.left_too_much:
            raise EnvironmentFault(phrases.SETUP_TOO_LARGE(megabytes=MOST_KEPT_BYTES // 2**20))
        for pattern in protected:
            if not matching(outcome.after, [pattern]):
                raise EnvironmentFault(phrases.NO_SUCH_START(path=pattern))
        return outcome

    def script(self, script: str, start: Snapshot, args: Sequence[str], stdin: str) -> Outcome:
        files = {**start, f"{CARRIER}/script.sh": Entry(script.encode(), mode=0o755)}
        step = Step(("bash", "/tmp/script.sh", *args), stdin.encode(), self._timeout_s)
        result = self._run(files, [step], collect=True)
        return _outcome(result.steps[1], result, start)

    def command(self, command: str, before: Snapshot) -> Outcome:
        """Its two streams are one, as on a terminal, and what it leaves in /tmp is kept too."""
        step = Step(("sh", "-c", 'exec bash -c "$0" 2>&1', command), timeout_s=self._timeout_s)
        result = self._run(before, [step, _MOVE_OUT], collect=True)
        return _outcome(result.steps[1], result, before)

    def fairly(self, attempt: Callable[[], Outcome], control: Callable[[], Iterable[Ran]]) -> Outcome:
        """The model is blamed only if the reference keeps well within the limits and a second try doesn't."""
        outcome = attempt()
        if outcome.ran.finished or self._blamed:
            return outcome
        if not all(ran.finished and ran.seconds <= self._timeout_s * _CONTROL_SHARE for ran in control()):
            raise EnvironmentFault(phrases.CONTROL_FAILED(seconds=f"{self._timeout_s:g}"))
        outcome = attempt()
        self._blamed = not outcome.ran.finished
        return outcome

    def inspect(
        self, inspections: Iterable[Inspection], start: Snapshot, end: Snapshot
    ) -> dict[str, Inspected]:
        return {each.run: self._inspected(each, start, workspace_of(end)) for each in inspections}

    def _inspected(self, inspection: Inspection, start: Snapshot, end: Snapshot) -> Inspected:
        step = Step(("env", *_UNFOOLED, "bash", "-ec", inspection.run), timeout_s=self._timeout_s)

        def look(snapshot: Snapshot, *, remember: bool = False) -> Outcome:
            result = self._run(disarmed(snapshot, start), [step], remember=remember)
            return Outcome(_ran(result.steps[1]), snapshot)

        at_start = look(start, remember=True).ran
        if not at_start.finished or (inspection.unchanged and (at_start.exit_code or at_start.stdout_cut)):
            raise EnvironmentFault(phrases.INSPECTION_FAILED(name=inspection.name))
        at_end = at_start if end == start else self.fairly(lambda: look(end), lambda: [look(start).ran]).ran
        return Inspected(at_start=at_start, at_end=at_end)

    def _run(
        self, files: Snapshot, steps: Sequence[Step], *, collect: bool = False, remember: bool = False
    ) -> JobResult:
        # A command may have left something else in the carrier's place, or no carrier.
        laid = {f"{CARRIER}/.gitconfig": _GIT_SETTINGS, **files, CARRIER: Entry(type="folder")}
        job = Job(NEED, laid, (_MOVE_IN, *steps), (".",) if collect else ())
        result = self._executor.run(job, remember=remember)
        if not result.steps[0].succeeded:
            raise EnvironmentFault(phrases.SETUP_FAILED(detail=_last_words(result.steps[0])))
        self.image = result.image
        return result


def _outcome(step: StepResult, result: JobResult, before: Snapshot) -> Outcome:
    changes = None if result.files_cut else pack(before, result.files)
    if changes is None:
        return Outcome(_ran(step).but(left_too_much=True), before)
    return Outcome(_ran(step).but(changes=changes), result.files)


def _ran(step: StepResult) -> Ran:
    stdout, stderr = (stream.decode(errors="replace") for stream in (step.stdout, step.stderr))
    return Ran(
        ending=step.ending,
        exit_code=step.exit_code,
        stdout=_ends_of(stdout),
        stderr=_ends_of(stderr),
        stdout_cut=len(stdout) > LONGEST_OUTPUT,
        stderr_cut=len(stderr) > LONGEST_OUTPUT,
        seconds=round(step.seconds, 3),
    )


def _ends_of(text: str) -> str:
    half = LONGEST_OUTPUT // 2
    return text if len(text) <= LONGEST_OUTPUT else f"{text[:half]}\n…\n{text[-half:]}"


def _last_words(step: StepResult) -> str:
    said = step.stderr[-200:].decode(errors="replace").strip().rpartition("\n")[2]
    return excerpt(said, 200).rstrip(".") or f"{step.ending} {step.exit_code or ''}".strip()
