import pytest

from tests.kinds.shell.shell_play import KIND, calling, play, verdict
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.evidence import Reply, StopReason, ToolCall
from zxdesk.kinds.shell.task import ShellTask

TASK = ShellTask(
    prompt="Find the code.",
    max_turns=4,
    files={"note": "The code is 4711.\n"},
    protected=["note"],
    grader={"type": "math", "answer": "4711"},
    reference={"commands": ["cat note"], "reply": "ANSWER: 4711"},
)


def told(task, turns):
    return [each.content for each in KIND.ask(task, turns, ()).messages[1:] if each.role != "assistant"]


def test_the_reference_passes_and_a_wrong_answer_scores_0(executor):
    examples = KIND.examples(TASK)
    assert verdict(TASK, executor, *examples.right[0]).score == 100
    assert verdict(TASK, executor, *examples.wrong[0]).score == 0
    assert verdict(TASK, executor, "ANSWER: 1").reason.code == "shell.ran_nothing"


def test_the_model_sees_both_streams_and_the_status(executor):
    turns = play(
        TASK, executor, calling("cat note; echo oh >&2; echo so; exit 3", "seq 100000", "printf 'a\\0'")
    )
    first, long, binary = told(TASK, turns)
    assert first == "The code is 4711.\noh\nso\n[exit status 3]"
    assert long.startswith("1\n2\n") and long.endswith("100000\n[exit status 0]") and len(long) < 4100
    assert "\0" not in binary


def test_what_a_command_made_by_chance_is_still_there_when_resumed(executor):
    made = "mkdir d; cd d; export X=1; xxd -l9 -p /dev/urandom | tee a /tmp/b; ln -s a $'\\377'; chmod 0 ."
    turns = play(TASK, executor, calling(made))
    token = told(TASK, turns)[0].split()[0]
    executor.jobs.clear()
    look = "pwd; echo $X; ls -A; stat -c %a d; chmod 700 d; cat d/$'\\377' /tmp/b"
    turns = play(TASK, executor, calling(look), turns=turns)
    assert told(TASK, turns)[1].split("\n")[:-1] == ["/work", "", "d", "note", "0", token, token]
    assert len(executor.jobs) == 1


def test_git_is_at_ease_from_turn_to_turn(executor):
    task = TASK.but(setup="git init -q; git add note; git commit -qm one")
    turns = play(task, executor, calling("git diff-index --quiet HEAD && git commit -q --allow-empty -m two"))
    turns = play(task, executor, calling("git log --format=%s"), turns=turns)
    assert told(task, turns) == ["[exit status 0]", "two\none\n[exit status 0]"]


@pytest.mark.parametrize(
    "mischief",
    ["chmod 0 /work", "rm -rf /tmp/.[!.]*", "ln -s / .zxdesk-tmp", "mkfifo p /tmp/p", "mkdir -m0 /tmp/..d"],
)
def test_no_command_spoils_the_next(executor, mischief):
    turns = play(TASK, executor, calling(mischief, "cat note"))
    assert told(TASK, turns)[1] == "The code is 4711.\n[exit status 0]"


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("bash", '{"command": "touch x"}'),
        ("", "touch x"),
        *(("run", each) for each in ("touch x", "[]", "{}", '{"command": 3}', '{"command": "\\u0000"}')),
        pytest.param("run", "[" * 100_000, id="deep"),
    ],
)
def test_a_malformed_call_is_answered_with_an_error(executor, name, arguments):
    bad = calling(ToolCall(id="x", name=name, arguments=arguments))
    assert told(TASK, play(TASK, executor, bad))[0].startswith("Error:")
    assert len(executor.jobs) == 1
    assert verdict(TASK, executor, bad, "No idea.").stop_reason is StopReason.PROTOCOL_ERROR


def test_calls_beyond_the_limit_are_answered_but_not_run(executor):
    results = told(TASK, play(TASK, executor, calling(*["true"] * 9)))
    assert [each.startswith("Error:") for each in results] == [False] * 8 + [True]


def test_an_unparsed_call_is_neither_run_nor_taken_for_the_answer(executor):
    unparsed = Reply(content="<tool_call>echo ANSWER: 4711</tool_call>\nANSWER: 4711", unparsed_call=True)
    assert "not received" in told(TASK, play(TASK, executor, unparsed))[0]
    result = verdict(TASK, executor, *[unparsed] * 4)
    assert (result.score, result.stop_reason, result.reason.code) == (0, "protocol_error", "shell.unparsed")


def test_the_turn_limit_is_announced_and_kept(executor):
    guess = calling("true", content="ANSWER: 4711")
    turns = play(TASK, executor, guess, guess, guess)
    assert ["last" in each for each in told(TASK, turns)] == [False, False, True]
    turns = play(TASK, executor, guess, turns=turns)
    result = KIND.grade(TASK, turns)
    assert (KIND.ask(TASK, turns, ()), result.score, result.stop_reason) == (None, 0, StopReason.TURN_LIMIT)


def test_an_end_state_counts_beside_the_answer(executor):
    task = TASK.but(
        expect={"inspect": [{"name": "copy", "run": "cat copy", "stdout": {"contains": ["4711"]}}]}
    )
    assert verdict(task, executor, calling("cp note copy"), "ANSWER: 4711").score == 100
    assert verdict(task, executor, calling("cp note copy"), "ANSWER: 1").score == 20
    assert verdict(task, executor, calling("cp note /tmp/c; ln -s /tmp/c copy"), "ANSWER: 4711").score == 20


def test_a_protected_file_that_was_put_back_still_scores_0_and_the_trace_shows_where(executor):
    turns = play(TASK, executor, calling("ls", "mv note /tmp"), calling("mv /tmp/note ."), "ANSWER: 4711")
    assert KIND.grade(TASK, turns).score == 0
    trace = KIND.present(TASK, turns)[0].blocks[0]
    broken = next(each for each in trace.checkpoints if not each.passed)
    assert [trace.events[at].text for at in broken.events] == ["mv note /tmp", "mv /tmp/note ."]
    assert [(each.place, each.after) for each in trace.events[2].changes] == [("note", None)]


def test_limits_are_told_to_the_model_unless_the_reference_meets_them_too(executor):
    task = TASK.but(timeout_s=1, locale="zh")
    assert told(task, play(task, executor, calling("echo so; sleep 60"))) == ["so\n[已终止：超时。]"]
    turns = play(TASK, executor, calling("head -c 3000000 /dev/urandom >big", "ls"))
    assert "undone" in told(TASK, turns)[0] and told(TASK, turns)[1] == "note\n[exit status 0]"
    slow = TASK.but(timeout_s=0.2, reference={"commands": ["sleep 60"]})
    with pytest.raises(EnvironmentFault, match="reference"):
        play(slow, executor, calling("sleep 60"))
