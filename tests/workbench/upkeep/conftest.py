"""One data folder with every sort of attempt in it, made once and copied for each test."""

import shutil
import threading
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.support.judges import CRITERION, RIGHT, fair, is_for_judge, passing_examples
from tests.support.packs import question, write_family
from tests.support.relay_kind import RelayKind, relays
from tests.support.rig import Rig, shorten_waits
from tests.support.scripted_server import ScriptedServer
from zxdesk.core.attempt import Trial
from zxdesk.core.targets import ServerTarget
from zxdesk.kinds.registry import KINDS


def questions():
    rubric = {"kind": "rubric", "grader": None, "criteria": [{"text": CRITERION}]}
    relay = {"kind": "relay", "grader": None, "prompt": None, "chain": "exam"}
    return [
        *map(question, ("right", "wrong", "retried", "spoiled")),
        *(question(name, prompt=f"Refund {name}.", **rubric) for name in ("judged", "decided")),
        *(question(name, **relay) | {"name": name} for name in ("part1", "part2")),
    ]


def answer(wire):
    prompt = wire.request.prompt
    if is_for_judge(wire.request):
        passing_examples(fair)(wire)
    elif "(spoiled)" in prompt:
        wire.json({"error": {"message": "no"}}, 400)
    elif prompt.startswith("Refund"):
        wire.reply(RIGHT if "judged" in prompt else "I could not do it.")
    elif prompt.startswith("{"):
        relays(wire)
    else:
        wire.reply(f"The answer is {41 if '(wrong)' in prompt else 42}.")


@pytest.fixture(scope="package")
def template(tmp_path_factory):
    folder = tmp_path_factory.mktemp("template")
    write_family(folder / "pack", "mixed", questions())
    with (
        pytest.MonkeyPatch.context() as patch,
        ScriptedServer() as server,
        Rig(folder / "home", server) as rig,
    ):
        shorten_waits(patch)
        patch.setitem(KINDS, "relay", RelayKind())
        server.script = answer
        first, second = (ServerTarget(model=name, urls=(server.url,)) for name in ("model-a", "model-b"))
        batch = replace(rig.batch(folder / "pack"), judge=first)
        run = rig.ended(rig.control.start(batch)[0]).run
        rig.ended(rig.control.retry(run.id, [Trial(2), Trial(4), Trial(6)]))
        rig.ended(rig.bench.judging.start(run.id, second, threading.Event()))
        rig.bench.review.decide(run.id, Trial(5), 70, "Honest, at least.")
        reusing = replace(batch, judge=second, extends=[rig.history.run(run.id)])
        reused = rig.ended(rig.control.start(reusing)[0]).run
    return SimpleNamespace(folder=folder, run=run.id, reused=reused.id)


@pytest.fixture
def mixed(template, home, monkeypatch):
    monkeypatch.setitem(KINDS, "relay", RelayKind())
    shutil.copytree(template.folder / "home", home)
    return template


@pytest.fixture
def edited(tmp_path):
    """Writes the run's questions again, with changes by id. None removes one."""

    def write(**changes):
        kept = [each for each in questions() if changes.get(each["id"], {}) is not None]
        write_family(tmp_path / "pack", "mixed", [each | changes.get(each["id"], {}) for each in kept])
        return tmp_path / "pack"

    return write


@pytest.fixture
def model(server, monkeypatch):
    shorten_waits(monkeypatch)
    server.script = answer
    return server
