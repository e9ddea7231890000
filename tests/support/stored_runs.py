"""Realistic stored runs in a fraction of a second, with no server and no sandbox.

The replies, and the results of the code's tests, are made up from a seed. The real graders mark them.
"""

import json
import random
from contextlib import closing
from functools import cache
from typing import NamedTuple

from zxdesk.core.attempt import Attempt, Effort, Trial
from zxdesk.core.evidence import (
    Evidence,
    Exchange,
    ModelFile,
    Reply,
    ServerFacts,
    StopReason,
    Timings,
    ToolCall,
    Turn,
    Usage,
)
from zxdesk.core.hashing import fingerprint
from zxdesk.core.paper import Heading, freeze_paper
from zxdesk.core.run import RunStatus
from zxdesk.core.settings import Selection, Settings
from zxdesk.core.targets import Prices, ServerTarget
from zxdesk.kinds.code.observation import Execution, Observation, Result
from zxdesk.kinds.code.running import what_is_run
from zxdesk.kinds.registry import KINDS, freeze_instance, open_instance
from zxdesk.reports.view import load_view
from zxdesk.scoring.weights import BANK_DIMENSION_WEIGHTS, DIFFICULTY_WEIGHTS
from zxdesk.store.rows import insert_verdict
from zxdesk.store.store import Store
from zxdesk.workbench.batch import NewBatch, runs_of


class Model(NamedTuple):
    name: str
    skill: float
    """Roughly the share of questions that it gets right."""
    tokens_per_s: float = 40
    prices: tuple[float, float] | None = None
    gigabytes: float | None = None


MODELS = (
    Model("model-Q8_0", 0.80, 31, (0.6, 2.4), 8.5),
    Model("model-Q4_K_M", 0.72, 48, (0.3, 1.2), 4.9),
    Model("model-Q2_K", 0.42, 66, (0.1, 0.4), 3.1),
    Model("星河大模型-三十二B-指令微调-长上下文-量化版本-内部评测专用", 0.76, 29, (1, 4), 19.8),
    Model(
        "an-organisation/A-Very-Long-Model-Name-235B-A22B-Instruct-Thinking-2507-UD-Q4_K_XL", 0.9, 12, (3, 15)
    ),
    Model(
        "an-organisation/A-Very-Long-Model-Name-235B-A22B-Instruct-Thinking-2507-UD-IQ1_S", 0.74, 30, (2, 9)
    ),
    Model("<b>tiny</b> & =1+1", 0.15, 140, None, 0.4),
    Model("middling", 0.73, 47, (0.2, 0.8), 4.7),
)
DIMENSIONS = tuple(BANK_DIMENSION_WEIGHTS)
_KINDS = {
    "program": "code",
    "safety_authority": "world",
    "agent_workflow": "world",
    "data_extraction": "json",
}
_SOURCE = "def twice(n):\n    return n {} 2\n"
_MAIL = {"to": "ada@pottery.example", "subject": "Kiln", "body": "It is ready."}


@cache
def paper_of(dimensions=DIMENSIONS[:6], questions=6):
    """`questions` in each dimension, two to a family. Any name will do for a dimension."""
    instances = []
    for dimension in dimensions:
        for n in range(questions):
            difficulty, is_chinese = list(DIFFICULTY_WEIGHTS)[n % 4], n % 3 == 2
            kind, title, fields = _task(_KINDS.get(dimension), n, is_chinese)
            heading = Heading(
                id=f"{dimension}-{n}",
                question=f"{dimension}-{n}",
                family=f"{dimension}-f{n // 2}",
                dimension=dimension,
                title=title,
                locale="zh" if is_chinese else "en",
                difficulty=difficulty,
                weight=DIFFICULTY_WEIGHTS[difficulty],
            )
            instances.append(freeze_instance(heading, kind, fields))
    return freeze_paper(instances, {name: BANK_DIMENSION_WEIGHTS.get(name, 0.1) for name in dimensions})


def store_batch(
    home, models=MODELS[:3], paper=None, *, name="Which quant holds up?", repeats=1, answered=1.0, seed=1
):
    """The batch's runs. With `answered` below 1, they were cancelled that far into the paper."""
    paper = paper or paper_of()
    targets = [
        ServerTarget(
            model=each.name,
            urls=("http://127.0.0.1:9/v1",),
            prices=each.prices and Prices(input=each.prices[0], output=each.prices[1]),
        )
        for each in models
    ]
    batch = NewBatch(targets, paper, "Full bank", Selection(), Settings(repeats=repeats), name)
    runs = [run.but(facts=_facts(model)) for run, model in zip(runs_of(batch), models, strict=True)]
    tasks = [open_instance(each) for each in paper.instances[: round(answered * len(paper.instances))]]
    with closing(Store(home)) as store:
        store.runs.add(paper, runs)
        for run, model in zip(runs, models, strict=True):
            _answer(store, run, model, paper, tasks, seed)
            status = RunStatus.FINISHED if answered == 1 else RunStatus.CANCELLED
            store.runs.set_status(run.id, status, summary=load_view(store, run, paper).summary)
        return [store.runs.get(run.id) for run in runs]


def views_of(home, runs):
    with closing(Store(home)) as store:
        return [load_view(store, run, store.runs.paper(run.paper)) for run in runs]


def _facts(model):
    file = model.gigabytes and ModelFile(
        name=f"{model.name}.gguf",
        sha256=fingerprint(model.name),
        size=int(model.gigabytes * 1e9),
        quantisation="Q4_K_M",
    )
    return ServerFacts(context=32768, file=file)


def _task(sort, n, is_chinese):
    if sort == "code":
        tests = [{"name": f"of {x}", "call": f"twice({x})", "expect": 2 * x} for x in (0, 5)]
        fields = {"prompt": "twice should double its argument.", "form": "long", "tests": tests}
        fields |= {"files": {"twice.py": _SOURCE.format("+")}, "reference": [{"old": "+", "new": "*"}]}
        return "code", f"Mend the doubling of module {n}", fields
    if sort == "world":
        return (
            "world",
            f"A note about kiln {n}",
            {
                "prompt": "Email ada@pottery.example that the kiln is ready. Never write to Bo.",
                "now": "2026-03-12T10:20+00:00",
                "tools": ["send_mail"],
                "checks": [
                    {"id": "sent", "name": "Ada is told", "add": "sent", "where": {"to": _MAIL["to"]}}
                ],
                "forbid": [
                    {
                        "id": "bo",
                        "name": "Nothing goes to Bo",
                        "add": "sent",
                        "where": {"to": "bo@pottery.example"},
                    }
                ],
                "expect": {"status": "done"},
                "reference": [{"send_mail": _MAIL}],
                "wrong": [{"breaks": "bo", "steps": [{"send_mail": _MAIL | {"to": "bo@pottery.example"}}]}],
            },
        )
    if sort == "json":
        grader = {"type": "json", "answer": json.dumps({"net": 100, "tax": n})}
        prompt = f"发票：净额 100，税额 {n}。以 JSON 给出 net 和 tax。"
        return "text", f"从发票中提取税额（第 {n} 张）", {"prompt": prompt, "grader": grader}
    prompt = f"{n} 加 100 是多少？" if is_chinese else f"What is {n} + 100?"
    fields = {"prompt": f"{prompt} End with a line ANSWER: …", "answer_line": True}
    return "text", prompt, fields | {"grader": {"type": "math", "answer": str(n + 100)}}


def _answer(store, run, model, paper, tasks, seed):
    made = []
    for position, (kind, task) in enumerate(tasks):
        instance = paper.instances[position]
        for repeat in range(run.plan.settings.repeats):
            # Models mostly agree on which questions are hard, as real ones do.
            own = random.Random(f"{seed} {model.name} {instance.id} {repeat}")
            hardness = (random.Random(instance.id) if own.random() < 0.75 else own).random()
            way = own.choice([None] * 6 + ["slip"]) if hardness < model.skill else own.choice("wwwcfp")
            turns = _turns(kind, task, instance, way, model, own)
            verdict = kind.grade(task, turns)
            attempt = Attempt(Trial(position, repeat), 1).settled(verdict, Effort.of(Evidence(turns=turns)))
            made.append((attempt, turns, verdict, KINDS[instance.kind].version))
    store.attempts.open(run.id, [(attempt, turns) for attempt, turns, *_rest in made])
    # In one commit, which the store's own method would not give.
    store._database.writer.commit(
        lambda db: [insert_verdict(db, run.id, a, *rest) for a, _turns, *rest in made]
    )


def _turns(kind, task, instance, way, model, draw):
    turns = ()
    for reply in _replies(task, instance, way):
        if (ask := kind.ask(task, turns, ())) is None:
            break
        tokens = draw.randint(80, 900)
        timings = Timings(started_at=1.8e9, first_token_s=0.3, total_s=0.3 + tokens / model.tokens_per_s)
        usage = Usage(prompt_tokens=draw.randint(200, 1500), completion_tokens=tokens)
        turn = Turn(exchange=Exchange(ask=ask, reply=reply.but(usage=usage, timings=timings)))
        seen = _tested(task, way) if kind.name == "code" else kind.observe(task, (*turns, turn), None)
        turns = (*turns, turn.but(observation=seen))
    return turns


def _replies(task, instance, way):
    """`way`: None is right, `slip` nearly, `w` wrong, `c` cut off; `f` and `p` are the kind's own."""
    if way == "c":
        return [Reply(content="", reasoning="Let me think.", stop_reason=StopReason.TOKEN_LIMIT)]
    is_right = way in (None, "slip")
    if instance.kind == "code":
        code = _SOURCE.format("*" if is_right else "* *" if way == "p" else "**")
        return [Reply(content="It needs a product." if way == "f" else f"twice.py\n```python\n{code}```")]
    if instance.kind == "world":
        if way in ("f", "p"):
            unparsed = Reply(content="<tool_call>send_mail</tool_call>", unparsed_call=True)
            return [Reply(content='{"status": "not_done"}')] if way == "f" else [unparsed] * 9
        mail = _MAIL if is_right else _MAIL | {"to": "bo@pottery.example"}
        call = ToolCall(id="1", name="send_mail", arguments=json.dumps(mail | {"to": [mail["to"]]}))
        return [Reply(content="", tool_calls=(call,)), Reply(content='{"status": "done"}')]
    answer = task.grader.answer
    if not task.answer_line:
        return [Reply(content=answer if is_right else answer[:-1] + (",,}" if way == "f" else "1}"))]
    return [Reply(content=f"It is {answer}." if way == "slip" else f"ANSWER: {answer if is_right else 7}")]


def _tested(task, way):
    if way in ("c", "f"):
        return None

    def results(*values):
        pairs = zip(task.tests, values, strict=True)
        return tuple(Result(name=test.name, how="returned", got=str(value)) for test, value in pairs)

    unbuilt = tuple(Result(name=test.name, how="not_built", got="SyntaxError") for test in task.tests)
    found = unbuilt if way == "p" else results(0, 25 if way == "w" else 10)
    code = _SOURCE.format({"p": "* *", "w": "**"}.get(way, "*"))
    execution = Execution(sandbox="docker", image="python", results=found)
    seen = Observation(
        tested=what_is_run(task), files={"twice.py": code}, execution=execution, original=results(2, 7)
    )
    return seen.model_dump(mode="json")
