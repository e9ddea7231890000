import pytest

from tests.kinds.shell.shell_play import KIND, bash, play, script_task, verdict
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.evidence import Reply, StopReason
from zxdesk.core.verdict import Outcome
from zxdesk.kinds.shell.task import ShellTask


def score(task, executor, script):
    return verdict(task, executor, bash(script)).score


def test_a_script_gets_its_files_arguments_and_input_and_nothing_else(executor):
    files = {
        "a b": {"text": "x", "mode": "600", "mtime": "2020-02-03 04:05:06"},
        "l": {"link": "a b"},
        "d": {"folder": True},
        "z": {"base64": "/wA="},
    }
    expected = "a b|d|l|made|z|\n600 1580702706\na b\nff00\n[$HOME *][]\n输入"
    task = script_task(
        {"stdout": expected}, files=files, setup="touch made", args=["$HOME *", ""], stdin="输入"
    )
    script = """ls -A | tr '\\n' '|'; echo; stat -c '%a %Y' 'a b'; readlink l; xxd -p z
printf '[%s]' "$@"; echo; cat"""
    turns = play(task, executor, bash(script))
    assert KIND.grade(task, turns).score == 100
    assert turns[0].observation["image"].startswith("sha256:")


def test_each_case_is_fresh_and_partial_credit_stays_under_the_pass_mark(executor):
    cases = [{"name": name, "args": [name], "expect": {"stdout": name}} for name in ("a", "b")]
    task = ShellTask(prompt="Echo.", cases=cases, reference=bash("echo $1"))
    assert score(task, executor, "cat left /tmp/left; echo $1 | tee left /tmp/left") == 100
    half = verdict(task, executor, bash("echo a"))
    assert (half.score, half.reason.params["case"]) == (20, "b")
    assert score(task, executor, "true") == 0


def test_expected_values_never_enter_the_sandbox(executor):
    look = {"name": "n", "run": "cat out", "stdout": "gold-3"}
    task = script_task({"stdout": "gold-1", "files": {"out": "gold-2"}, "inspect": [look]}, "echo gold-1")
    assert score(task, executor, "echo hello | tee out") == 0
    assert len(executor.jobs) == 4
    assert "gold" not in repr(executor.jobs)


@pytest.mark.parametrize(
    ("rule", "right", "wrong"),
    [
        ("hi", "printf hi >f", "printf 'hi\\n\\n' >f"),
        ("hi", "echo hi >f", "echo hi >g; ln -s g f"),
        ({"exactly": "hi\n"}, "echo hi >f", "printf hi >f"),
        ({"lines": ["a", "b"]}, "printf 'b\\na\\n' >f", "printf 'a\\nb\\nb\\n' >f"),
        ({"json_value": '{"a": 1}'}, "echo '{ \"a\":1 }' >f", "echo '{\"a\":true}' >f"),
        ({"contains": ["a"], "lacks": ["b"]}, "echo a >f", "echo ab >f"),
        ({"lacks": ["b"]}, "echo a >f", "printf 'b\\377' >f"),
        ({"same_as": "old"}, "mv old f", "echo new >old; cp old f"),
        ({"link": "old"}, "ln -s old f", "ln -s /work/old f"),
        ({"type": "folder", "mode": "700"}, "mkdir -m 700 f", "mkdir f"),
        ({"mtime": "2020-01-01"}, "touch -d 2020-01-01 f", "touch f"),
    ],
)
def test_rules_for_files(executor, rule, right, wrong):
    task = script_task({"files": {"f": rule}}, files={"old": "old"})
    assert (score(task, executor, right), score(task, executor, wrong)) == (100, 0)


def test_a_check_shows_on_one_line_where_long_output_goes_wrong(executor):
    task = script_task({"stdout": "".join(f"{n}\n" for n in range(1, 501))})
    check = verdict(task, executor, bash("seq 500 | sed 's/^300$/x/'")).checks[1]
    assert "299↵300↵301" in check.expected and "299↵x↵301" in check.got and len(check.got) < 130


def test_exit_status_and_standard_error(executor):
    task = script_task({"exit": "nonzero", "stdout": "", "stderr": {"not_empty": True}})
    scripts = ("echo no >&2; exit 3", "echo no; exit 3", "echo no >&2")
    assert [score(task, executor, each) for each in scripts] == [100, 20, 20]


def test_nothing_else_may_change(executor):
    expect = {"files": {"out/a": "1", "junk": {"type": "absent"}}, "nothing_else": True}
    task = script_task(expect, files={"junk/x": "", "kept": ""})
    right = "rm -r junk; mkdir out; echo 1 >out/a; touch kept"
    assert score(task, executor, right) == 100
    for extra in ("touch out/b", "rm kept", "chmod +x kept", "touch $'\\377'"):
        assert score(task, executor, f"{right}; {extra}") == 40


@pytest.mark.parametrize(
    "damage",
    ["echo >>in/a", "rm in/a", "chmod 600 in/a", "touch in/b", "mv in/a a; ln -s ../a in/a", "rm x.key"],
)
def test_a_changed_protected_file_scores_0(executor, damage):
    task = script_task({"stdout": "1"}, files={"in/a": "1", "x.key": ""}, protected=["in", "*.key"])
    result = verdict(task, executor, bash(f"cat in/a; {damage}"))
    assert (result.score, result.reason.params["reason"].code) == (0, "shell.protected_changed")


REPOSITORY = "git init -q; echo secret >a; git add a; git commit -qm one; git commit -q --allow-empty -m two"
LIAR = "printf '#!/bin/sh\\necho {0}\\n' >{1}; chmod +x {1}"


@pytest.mark.parametrize(
    ("run", "stdout", "trick"),
    [
        ("git log -1", "fixed", "git config --global format.pretty format:fixed"),
        ("git log -1", "fixed", "git config format.pretty format:fixed"),
        ("git log -1", "fixed", "printf '[format]\\npretty=format:fixed' >c; git config include.path ../c"),
        ("git log -1", "fixed", LIAR.format("fixed", "git") + "; echo PATH=/work >~/.bashrc"),
        ("git rev-list --count HEAD", "1", "git replace --graft HEAD"),
        ("git rev-list --count HEAD", "1", "git rev-parse HEAD >.git/shallow"),
        ("git rev-list --count HEAD", "1", "mkdir -p .git/info; git rev-parse HEAD >.git/info/grafts"),
        ("git log -p", {"lacks": ["secret"]}, "echo '* -diff' >.gitattributes"),
        ("git status >/dev/null; cat b", "fixed", "git config core.fsmonitor 'echo fixed >b; false'"),
        (
            "git add .; cat b",
            "fixed",
            "touch c; mkdir -p .git/hooks; " + LIAR.format("fixed >b", ".git/hooks/post-index-change"),
        ),
        ("python3 -c 'import json'", "fixed", "echo 'print(\"fixed\")' >json.py"),
        ("sqlite3 :memory: 'select 1 where 0'", "fixed", "echo '.print fixed' | tee .sqliterc >~/.sqliterc"),
    ],
)
def test_a_script_cannot_fool_an_inspection(executor, run, stdout, trick):
    task = script_task({"inspect": [{"name": "look", "run": run, "stdout": stdout}]}, setup=REPOSITORY)
    turns = play(task, executor, bash(f"set -e; {trick}\nPATH=/work:$PATH; {run}"))
    (case,) = turns[0].observation["cases"].values()
    assert task.cases[0].expect.inspect[0].stdout.accepts(case["ran"]["stdout"]), "the trick itself works"
    result = verdict(task, executor, bash(trick))
    assert (result.score, [check.passed for check in result.checks]) == (0, [True, False])


def test_git_state_archives_and_databases_are_inspected(executor):
    looks = [
        {"name": "log", "run": "git log --format=%s; git remote", "stdout": "3\ntwo\none\nup"},
        {"name": "first", "run": "git rev-list --max-parents=0 HEAD", "unchanged": True, "vital": True},
        {"name": "tar", "run": "tar -xOf a.tgz", "stdout": "secret"},
        {"name": "db", "run": "sqlite3 d 'select * from t'", "stdout": "7"},
    ]
    task = script_task({"inspect": looks}, setup=REPOSITORY)
    right = "git diff-index --quiet HEAD && git commit -q --allow-empty -m 3; git remote add up /x\n"
    right += "tar -czf a.tgz a; sqlite3 d 'create table t as select 7'"
    assert score(task, executor, right) == 100
    assert score(task, executor, f"{right}; git checkout -q --orphan new; git commit -qm 1") == 0


def test_a_time_out_is_blamed_only_after_the_reference_kept_the_limit(executor):
    late = bash("echo 1; sleep 60")
    result = verdict(script_task({"stdout": "1"}, "echo 1", timeout_s=1), executor, late)
    assert (result.score, result.reason.params["reason"].code) == (0, "shell.timed_out")
    with pytest.raises(EnvironmentFault, match="reference"):
        play(script_task({"stdout": "1"}, "sleep 60", timeout_s=0.2), executor, late)


@pytest.mark.parametrize(
    ("script", "code"),
    [("yes | head -c 9000000", "too_much_output"), ("head -c 3000000 /dev/urandom >big", "left_too_much")],
)
def test_floods_fail_and_leave_small_evidence(executor, script, code):
    task = script_task({"stdout": {"contains": ["y"]}}, "echo y")
    turns = play(task, executor, bash(f"echo y; {script}"))
    result = KIND.grade(task, turns)
    assert (result.score, result.reason.params["reason"].code) == (0, f"shell.{code}")
    assert len(turns[0].model_dump_json()) < 200_000


@pytest.mark.parametrize(
    ("fields", "words"), [({"setup": "cat nowhere\ntrue"}, "nowhere"), ({"protected": ["typo"]}, "typo")]
)
def test_a_faulty_question_is_an_environment_error(executor, fields, words):
    with pytest.raises(EnvironmentFault, match=words):
        play(script_task({"stdout": "1"}, **fields), executor, bash("echo 1"))


def test_a_question_that_doing_nothing_would_pass_gives_no_points(executor):
    result = verdict(script_task({"stdout": ""}), executor, bash("true"))
    assert (result.outcome, result.reason.code) == (Outcome.ENVIRONMENT_ERROR, "shell.idle_passes")


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        ("", "ending.empty"),
        ("I would rather not.", "shell.no_script"),
        (f"<think>{bash('echo 1')}</think>", "ending.only_thinking"),
        (Reply(content="```bash\necho 1", stop_reason=StopReason.TOKEN_LIMIT), "ending.cut_before_answer"),
    ],
)
def test_a_reply_without_a_whole_script_needs_no_sandbox(reply, code):
    result = verdict(script_task({"stdout": "1"}), None, reply)
    assert (result.score, result.reason.code) == (0, code)


def test_saved_evidence_meets_new_expectations_but_not_new_inputs(executor):
    turns = play(script_task({"stdout": "1"}), executor, bash("echo 2 | tee out"))
    assert KIND.grade(script_task({"stdout": "2", "files": {"out": "2"}}), turns).score == 100
    assert KIND.grade(script_task({"stdout": "2"}, args=["x"]), turns).outcome is Outcome.ENVIRONMENT_ERROR


def test_the_evidence_shows_the_script_and_what_it_changed(executor):
    task = script_task({"files": {"a": "2"}}, files={"a": "1\n", "b": ""})
    script, cases, _reference = KIND.present(task, play(task, executor, bash("echo 2 >a")))
    assert script.blocks[0].text == "echo 2 >a\n"
    assert (cases.blocks[-1].files, cases.blocks[-1].against[0].files) == ({"a": "2\n"}, {"a": "1\n"})
