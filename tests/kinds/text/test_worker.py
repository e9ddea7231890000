import multiprocessing
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.kinds.text.grading import KIND, grade, task_of, turn_of
from tests.support import ROOT
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.verdict import Outcome
from zxdesk.kinds.text.maths.latex import to_latex
from zxdesk.kinds.text.maths.worker import Result, Worker

TOWER = "9^{9^{9^{9}}}"


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.stop()


def python(code):
    return subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, stdout=subprocess.PIPE, text=True)


def test_a_costly_answer_fails_and_the_next_one_is_graded():
    task = task_of("math", "1024")
    verdict = grade(task, "ANSWER: 9^9^9^9")
    assert (verdict.outcome, verdict.score, verdict.reason.code) == (Outcome.GRADED, 0, "text.too_costly")
    assert grade(task, "ANSWER: 2^10").score == 100


def test_grading_uses_the_stored_comparison_alone():
    task, turn = task_of("math", "1024"), turn_of("ANSWER: 2^10")
    observed = turn.but(observation=KIND.observe(task, [turn], None))
    assert KIND.grade(task, [observed]).score == 100
    assert KIND.grade(task, [turn]).outcome is Outcome.ENVIRONMENT_ERROR
    assert KIND.grade(task_of("math", "1025"), [observed]).outcome is Outcome.ENVIRONMENT_ERROR


def test_a_gold_that_the_worker_cannot_parse_is_not_the_models_fault():
    with pytest.raises(EnvironmentFault, match="expected answer"):
        grade(task_of("math", "\\lfloor x"), "ANSWER: 2")


def test_threads_get_their_own_results():
    task = task_of("math", "\\sqrt{8}")
    with ThreadPoolExecutor(4) as pool:
        scores = pool.map(lambda n: grade(task, f"ANSWER: {n}\\sqrt{{2}}").score, [1, 2, 3, 2])
    assert list(scores) == [0, 100, 0, 100]


@pytest.mark.parametrize("formula", ["__import__('os')", "x.y", "lambda: 1", "\\variable{x}", "1" * 2000])
def test_only_mathematics_is_sent_to_the_worker(formula):
    assert to_latex(formula) is None


def test_a_worker_that_cannot_start_is_an_environment_fault(worker, tmp_path, monkeypatch):
    (tmp_path / "math_verify.py").write_text("raise ImportError('damaged install')", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(EnvironmentFault, match="damaged install"):
        worker.compare("1", "1")


def test_a_worker_that_dies_is_an_environment_fault_and_is_replaced(worker):
    others = set(multiprocessing.active_children())
    worker.compare("1", "1")
    (process,) = set(multiprocessing.active_children()) - others
    threading.Timer(0.3, process.kill).start()
    with pytest.raises(EnvironmentFault):
        worker.compare("1", TOWER)
    assert worker.compare("1", "1") is Result.EQUAL


def test_plain_numbers_need_neither_sympy_nor_a_process():
    with python(
        "import multiprocessing, sys\n"
        "from tests.kinds.text.grading import grade, task_of\n"
        "scores = [grade(task_of('math', '3/4'), reply).score for reply in ('75%', '0.7')]\n"
        "print(scores, 'sympy' in sys.modules, multiprocessing.active_children())"
    ) as app:
        assert app.stdout.read().strip() == "[100.0, 0.0] False []"


def test_a_busy_worker_ends_when_the_app_is_killed():
    with python(
        "import multiprocessing\n"
        "from zxdesk.kinds.text.maths.worker import WORKER\n"
        "WORKER.compare('1', '1')\n"
        "print(multiprocessing.active_children()[0].pid, flush=True)\n"
        f"WORKER.compare('1', '{TOWER}')"
    ) as app:
        orphan = psutil.Process(int(app.stdout.readline()))
        time.sleep(0.3)
        app.kill()
        # The worker shares this pipe, so it reaches its end only when the worker has gone.
        assert app.stdout.read() == ""
    assert not any(process.status() == psutil.STATUS_RUNNING for process in psutil.wait_procs([orphan], 1)[1])
