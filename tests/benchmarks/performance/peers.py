"""ZxDesk, Inspect AI and lm-eval on the same questions and server. Each run must score 100%."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.performance.measuring import cost_of, median_of, run_of, sums
from tests.benchmarks.performance.server import serving
from zxdesk.core.paths import cache_folder

REQUIREMENTS = {"inspect-ai": ["inspect-ai==0.3.298", "openai"], "lm-eval": ["lm-eval[api]==0.4.13"]}
ROUNDS = 3
_INSPECT_TASK = """
from inspect_ai import Task, task
from inspect_ai.dataset import FieldSpec, json_dataset
from inspect_ai.scorer import exact

@task
def sums():
    return Task(json_dataset({path!r}, FieldSpec(input="question", target="answer")), scorer=exact())
"""
_INSPECT_SCORE = """
from inspect_ai.log import list_eval_logs, read_eval_log
results = read_eval_log(list_eval_logs("logs")[0], header_only=True).results
print(results.completed_samples * results.scores[0].metrics["mean"].value)
"""


def program(peer, name):
    """From the peer's own environment, which is made in the cache folder on first use."""
    folder = cache_folder() / "peers" / peer
    if not (folder / "bin" / name).exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin" / "pip", "install", "--quiet", *REQUIREMENTS[peer]], check=True)
    return folder / "bin" / name


def inspect_ai(url, questions):
    with tempfile.TemporaryDirectory(dir=questions.parent) as folder:
        Path(folder, "sums.py").write_text(_INSPECT_TASK.format(path=str(questions)), "utf-8")
        command = [program("inspect-ai", "inspect"), "eval", "sums.py", "--model", "openai-api/local/model-a"]
        command += ["--max-connections", 4, "--display", "none", "--log-dir", "logs"]
        own = {"LOCAL_BASE_URL": url, "LOCAL_API_KEY": "none", "XDG_DATA_HOME": folder}
        cost = cost_of(command, folder, **own)
        right = cost_of([program("inspect-ai", "python"), "-c", _INSPECT_SCORE], folder, **own).output
    assert float(right) == len(questions.read_bytes().splitlines()), right
    return cost


def lm_eval(url, questions):
    task = {
        "task": "sums",
        "dataset_path": "json",
        "dataset_kwargs": {"data_files": {"test": str(questions)}},
        "test_split": "test",
        "output_type": "generate_until",
        "doc_to_text": "{{question}}",
        "doc_to_target": "{{answer}}",
        "metric_list": [{"metric": "exact_match"}],
    }
    with tempfile.TemporaryDirectory(dir=questions.parent) as folder:
        Path(folder, "sums.yaml").write_text(json.dumps(task), "utf-8")
        command = [
            program("lm-eval", "lm_eval"),
            "--model",
            "local-chat-completions",
            "--apply_chat_template",
        ]
        command += ["--model_args", f"model=model-a,base_url={url}/chat/completions,num_concurrent=4"]
        command += ["--tasks", "sums.yaml", "--log_samples", "--output_path", "out"]
        cost = cost_of(command, folder, HF_HOME=folder, HF_HUB_OFFLINE=1)
        [results] = Path(folder).rglob("results_*.json")
        assert json.loads(results.read_text("utf-8"))["results"]["sums"]["exact_match,none"] == 1
    return cost


def measure(folder):
    harnesses = {"ZxDesk": run_of, "Inspect AI": inspect_ai, "lm-eval": lm_eval}
    with serving() as url:
        # So that no harness is timed while its files are first read from the disk.
        for run in harnesses.values():
            run(url, sums(folder, 1))
        for count in (1, 1000):
            questions = sums(folder, count)
            # They take turns, so that all meet the same load.
            rounds = [[run(url, questions) for run in harnesses.values()] for _ in range(ROUNDS)]
            costs = dict(zip(harnesses, map(median_of, zip(*rounds, strict=True)), strict=True))
            for name, cost in costs.items():
                ratio = cost.seconds / costs["ZxDesk"].seconds
                yield f"{count:,} × {name}: {cost}; {ratio:.1f} times ZxDesk's time"
