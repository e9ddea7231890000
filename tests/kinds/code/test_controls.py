"""What is the sandbox's or the question's fault never costs the model a point."""

from dataclasses import replace

import pytest

from tests.kinds.code.samples import SAMPLES, acting_on_seven, repair
from tests.support.code_questions import KIND, block, graded, task_of, turn_of
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.verdict import Outcome
from zxdesk.kinds.code.imported import python_task
from zxdesk.sandbox.job import Ending

RIGHT = "def add(a, b):\n    return a + b\n"
ASSERT = "assert add(2, 3) == 5"


class Overloaded:
    """A real sandbox, until it meets the answer. From then on, every job that it has to run hits a limit."""

    def __init__(self, executor, ending):
        self.executor, self.ending, self.is_overloaded = executor, ending, False

    def run(self, job, *, remember=False):
        self.is_overloaded |= "# the answer" in repr(job)
        result = self.executor.run(job, remember=remember)
        if remember or not self.is_overloaded:
            return result
        steps = (replace(step, ending=self.ending, exit_code=None, stdout=b"") for step in result.steps)
        return replace(result, steps=tuple(steps))


def fault_of(task, reply, executor):
    with pytest.raises(EnvironmentFault) as fault:
        graded(task, reply, executor)
    return fault.value.message


@pytest.mark.parametrize("ending", [Ending.TIMED_OUT, Ending.OUT_OF_MEMORY])
@pytest.mark.parametrize(
    ("task", "answer"),
    [
        (repair("python"), SAMPLES["python"].right),
        (repair("c"), SAMPLES["c"].right.replace("int sum", "// # the answer\nint sum")),
        (python_task("Add.", ASSERT, RIGHT), RIGHT),
        (python_task("Add.", ASSERT), RIGHT),
    ],
    ids=["repair", "compiler", "asserts", "no reference"],
)
def test_a_limit_that_the_control_hits_too_is_not_the_models_fault(task, answer, ending, in_docker):
    language = task.get("language", "python")
    reply = block(answer + ("# the answer" if language == "python" else ""), language)
    assert fault_of(task, reply, Overloaded(in_docker, ending)).code == "code.sandbox_too_slow"


class Hidden:
    """A load that the sandbox can't see. The answer's first jobs time out, or all that need over a limit."""

    def __init__(self, executor, *, spoilt=0, control_s=0, needs_s=0):
        self.executor, self.spoilt, self.control_s, self.needs_s = executor, spoilt, control_s, needs_s

    def run(self, job, *, remember=False):
        result = self.executor.run(job, remember=remember)
        steps = [replace(step, seconds=self.control_s) for step in result.steps]
        if "# the answer" in repr(job):
            self.spoilt -= 1
            if self.spoilt >= 0 or job.steps[-1].timeout_s < self.needs_s:
                steps = [replace(step, ending=Ending.TIMED_OUT, exit_code=None, stdout=b"") for step in steps]
        return replace(result, steps=tuple(steps))


@pytest.mark.parametrize(
    ("task", "answer", "jobs"),
    [(repair("python"), SAMPLES["python"].right, 2), (python_task("Add.", ASSERT), RIGHT, 1)],
    ids=["repair", "asserts"],
)
def test_a_load_that_the_control_survives_costs_nothing_either(task, answer, jobs, in_docker):
    reply = block(f"{answer}# the answer")
    assert graded(task, reply, Hidden(in_docker, spoilt=jobs)).score == 100
    assert graded(task, reply, Hidden(in_docker, control_s=8, needs_s=20)).score == 100
    assert graded(task, reply, Hidden(in_docker, control_s=1, needs_s=20)).score == 0


@pytest.mark.parametrize("reference", [RIGHT, None])
def test_an_endless_loop_is_the_models_fault(reference, in_docker):
    task = python_task("Add.", ASSERT, reference) | {"test_seconds": 2}
    verdict = graded(task, block("def add(a, b):\n    while True:\n        pass"), in_docker)
    assert (verdict.score, verdict.reason.text) == (0, f"“{ASSERT}” did not finish in 2 s.")


def test_a_question_whose_reference_fails_is_not_admitted_even_for_a_right_answer(in_docker):
    message = fault_of(python_task("Add.", ASSERT, RIGHT.replace("+", "*")), block(RIGHT), in_docker)
    assert message.code == "code.reference_fails"
    assert "expects 5, but got 6" in message.text
    broken = repair("python", reference=[{"old": "[1:]", "new": "[2:]"}])
    assert fault_of(broken, block(SAMPLES["python"].right), in_docker).code == "code.reference_fails"


def test_a_missing_library_is_the_models_fault_only_if_it_was_told_or_made_it_up(in_docker):
    reply = block("import numpy\ndef add(a, b):\n    return numpy.add(a, b)")
    verdict = graded(python_task("Add.", ASSERT), reply, in_docker)
    assert (verdict.outcome, verdict.score) == (Outcome.NEEDS_REVIEW, None)
    assert verdict.reason.code == "code.no_library"
    assert graded(python_task("Add. Use only the standard library.", ASSERT), reply, in_docker).score == 0
    assert graded(python_task("Add.", ASSERT), reply.replace("numpy", "addlib"), in_docker).score == 0


def test_a_library_that_no_test_reaches_leaves_the_decision_to_the_tests(in_each):
    task = python_task("Add.", f"{ASSERT}\nassert add(0, 1) == 1")
    idle = f"import numpy as np\n{RIGHT}if __name__ == '__main__':\n    print(np.ones(2))"
    assert graded(task, block(idle), in_each).score == 100
    assert graded(task, block(idle.replace("+", "-")), in_each).score == 0
    assert graded(task, block("def add(a, b):\n    if a: return 0\n    import numpy"), in_each).score == 0
    needed = graded(task, block("def add(a, b):\n    import numpy"), in_each)
    assert needed.outcome is Outcome.NEEDS_REVIEW


def test_stored_results_are_graded_against_new_values_but_not_against_new_calls(in_docker):
    fields = repair("python")
    turn = turn_of(task_of(fields), block(acting_on_seven("python", "return 1")), in_docker)
    assert KIND.grade(task_of(fields), [turn]).score == 20
    fields["tests"][1]["expect"] = 1
    assert KIND.grade(task_of(fields), [turn]).score == 100
    fields["tests"][1]["call"] = "total([1])"
    assert KIND.grade(task_of(fields), [turn]).outcome is Outcome.ENVIRONMENT_ERROR


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("held = [b'x' * 2**26 for _ in range(48)]", "ran out of memory"),
        ("[os.write(1, b'x' * 2**16) for _ in range(500)]", "gave too much output"),
    ],
)
def test_a_hog_or_a_flood_fails_its_own_test_only(action, reason, in_docker):
    verdict = graded(repair("python", test_seconds=60), block(acting_on_seven("python", action)), in_docker)
    assert verdict.score == 20
    assert f"“starts with seven” {reason}." in verdict.reason.text
