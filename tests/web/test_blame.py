"""From what the driver tells to who is at fault, without a browser."""

import pytest

from tests.web.folders import project_folder, task
from zxdesk.core.errors import EnvironmentFault
from zxdesk.web import blame, cache
from zxdesk.web.account import Account, _gist, cleaned
from zxdesk.web.reading import read_project
from zxdesk.web.results import SpecTest, unheard
from zxdesk.workbench.studio.file_rules import file_remarks

ONE, TWO = SPECS = ("test/task-1.spec.js", "test/task-2.spec.js")
WRONG, SLOW, RIGHT = (
    ("failed", "Expected: 1"),
    ("timed_out", "Test timeout of 30000ms exceeded."),
    ("passed", ""),
)


def told(outcomes, *more, specs=None, finished=True, **ending):
    """`outcomes` has a status and an error for each spec's one test."""
    specs = tuple(specs or outcomes)
    events = [{"event": "listed", "tests": [{"spec": spec, "title": "t"} for spec in outcomes]}]
    events += [
        {"event": "test", "spec": s, "title": "t", "status": o[0], "error": o[1]} for s, o in outcomes.items()
    ]
    passed = all(outcome[0] in ("passed", "skipped") for outcome in outcomes.values())
    events += [*more, *[{"event": "finished", "status": "passed" if passed else "failed"}] * finished]
    events.append({"event": "done", "code": int(not passed), "load": 0, "exhausted": False, **ending})
    expected = [SpecTest(spec=spec, title="t", status="not_run") for spec in specs]
    return Account("p", events, unheard).result(specs, expected)


def test_a_pass_needs_a_pass_of_each_expected_test_and_a_clean_end():
    assert told({ONE: RIGHT, TWO: RIGHT}).passed
    assert not told({ONE: RIGHT, TWO: ("skipped", "")}).passed
    assert not told({ONE: RIGHT}, finished=False).passed
    assert not told({ONE: RIGHT}, code=1).passed
    assert not told({ONE: RIGHT}, {"event": "error", "text": "thrown after the test"}).passed
    assert not told({ONE: WRONG}, {"event": "test", "spec": ONE, "title": "t", "status": "passed"}).passed
    missing = told({ONE: RIGHT}, specs=SPECS)
    assert not missing.passed and f"{TWO} › t" in missing.error_text


def test_only_what_load_can_cause_is_doubtful():
    assert told({ONE: SLOW}).doubtful and told({ONE: ("failed", "page.goto: Page crashed")}).doubtful
    assert told({ONE: WRONG}, load=9).doubtful
    assert not told({ONE: WRONG}).doubtful and not told({ONE: WRONG, TWO: SLOW}).doubtful


def test_a_closed_page_is_a_fault_only_if_the_browser_died_and_the_code_did_not_starve_it():
    closed = {ONE: ("failed", "Error: page.click: Target page, context or browser has been closed")}
    died = {"event": "browser_died", "how": "SIGKILL"}
    assert told(closed).failures and told(closed, dict(died), exhausted=True).failures
    with pytest.raises(EnvironmentFault, match="SIGKILL"):
        told(closed, died)


def test_a_page_cannot_pose_as_a_browser_that_would_not_start():
    assert told({ONE: ("failed", 'Received: "browserType.launch: no"')}).failures
    with pytest.raises(EnvironmentFault, match="couldn't be started"):
        told({ONE: ("failed", "Error: browserType.launch: no")})


def test_errors_lose_colours_ports_and_local_paths():
    text = "\x1b[31mC:\\A b\\src\\a.js\x1b[39m file:///C:/A%20b/src/b.js C:/A b/src C:/A b/srcs http://127.0.0.1:5123/c"
    assert cleaned(text, ["C:\\A b\\src", "C:\\A b"]) == "a.js b.js . srcs http://localhost/c"
    assert cleaned("/web/a.js at http://localhost/web/b.js", ["/web"]) == "a.js at http://localhost/web/b.js"


@pytest.fixture
def judged(tmp_path):
    files = {"tasks.jsonl": f"{task('a')}\n{task('b')}", TWO: ""}
    project = read_project(project_folder(tmp_path, files))

    def judge(*results):
        asked, answers = [], iter(results)
        verdict = blame.judge(lambda run: asked.append(run) or next(answers), project, {}, 2)
        assert len(asked) == len(results)
        return verdict, [("reference" if run.code else "code", run.specs, run.fresh) for run in asked[1:]]

    return judge


def test_a_time_out_that_passes_when_run_again_is_a_pass(judged):
    verdict, later = judged(told({ONE: RIGHT, TWO: SLOW}), told({TWO: RIGHT}))
    assert verdict.result.passed and verdict.result.reruns == 1 and len(verdict.result.tests) == 2
    assert later == [("code", (TWO,), True)]


def test_a_second_time_out_is_the_models_once_the_reference_passes(judged):
    verdict, later = judged(told({ONE: RIGHT, TWO: SLOW}), told({TWO: SLOW}), told({TWO: RIGHT}))
    assert not verdict.result.passed and verdict.control.passed
    assert later == [("code", (TWO,), True), ("reference", (TWO,), True)]


def test_a_wrong_value_gets_no_second_chance(judged):
    verdict, later = judged(told({ONE: WRONG, TWO: RIGHT}), told({ONE: RIGHT}))
    assert not verdict.result.passed and later == [("reference", (ONE,), True)]


def test_what_the_reference_fails_too_is_nobodys_failure(judged):
    with pytest.raises(EnvironmentFault, match="no model can be blamed"):
        judged(told({ONE: RIGHT, TWO: SLOW}), told({TWO: SLOW}), told({TWO: SLOW}))
    broken = told({}, specs=SPECS, finished=False, stage="build", output="no memory")
    with pytest.raises(EnvironmentFault, match="no memory"):
        judged(broken, broken)
    assert judged(broken, told({TWO: RIGHT}))[0].result.failed_stage == "build"


def test_a_faulty_test_does_not_excuse_failing_a_sound_one(judged):
    assert judged(told({ONE: WRONG, TWO: WRONG}), told({ONE: WRONG, TWO: RIGHT}))[0].control
    verdict, _ = judged(told({ONE: SLOW, TWO: SLOW}), told({ONE: RIGHT, TWO: SLOW}), told({TWO: RIGHT}))
    assert [test.spec for test in verdict.result.failures] == [TWO]


def test_the_control_has_no_binary_file_that_a_reply_could_not_bring(tmp_path):
    files = {f"src/{name}.png": b"\0new" for name in ("only", "given", "spoilt", "assets/logo")}
    files |= {"src-init/given.png": b"\0old", "src-init/spoilt.png": b"\0new", "assets/logo.png": b"\0new"}
    project, asked = read_project(project_folder(tmp_path, files)), []

    def needs_the_picture(run):
        asked.append(run.code)
        return told({ONE: RIGHT if "only.png" in run.code else WRONG})

    with pytest.raises(EnvironmentFault, match="no model can be blamed"):
        blame.judge(needs_the_picture, project, project.start | {"spoilt.png": "text"}, 1)
    pictures = {path: each.data for path, each in asked[1].items() if path != "server.js"}
    assert pictures == {"given.png": b"\0old", "spoilt.png": b"\0new", "assets/logo.png": b"\0new"}
    remarks = file_remarks(project, tmp_path)
    out_of_reach = {each.file for each in remarks if each.message.code == "studio.out_of_reach"}
    assert out_of_reach == {"src/only.png", "src/given.png"}


def test_the_cache_drops_what_is_damaged_or_oldest(tmp_path, monkeypatch):
    cache.keep("a", {"passed": False})
    assert cache.recall("a") == {"passed": False}
    entry = tmp_path / "cache/web/results/a"
    entry.write_text(entry.read_text().replace("false", "true"))
    assert cache.recall("a") is None
    monkeypatch.setattr(cache, "MOST_BYTES", 10)
    cache.keep("b", {})
    assert not entry.exists()


def test_a_compilers_error_is_named_however_much_came_before_it():
    cause = "../src/async.h:5:10: fatal error: uv.h: No such file or directory"
    lines = ["code 1", "path node_modules/native", *["  CC(target) Release/one.o"] * 50, cause]
    assert _gist("\n".join(f"npm error {line}" for line in lines)).startswith(f"{lines[1]} {cause}")
