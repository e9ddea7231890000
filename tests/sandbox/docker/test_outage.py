"""The engine stops in the middle of a run of the real command."""

import json
import re
import threading

from tests.support.commands import spawn_zxdesk, zxdesk
from tests.support.docker_engine import OwnEngine, client, sleeping
from tests.support.jobs import AMPLE_S, eventually
from tests.support.questions import write_jsonl
from tests.support.rig import model_on
from zxdesk.sandbox.docker import recipes
from zxdesk.sandbox.job import Runtime

RIGHT, WRONG = "def double(n):\n    return 2 * n", "def double(n):\n    return n"
SLOW = f"import subprocess\nsubprocess.run(['sleep', '2'])\n{RIGHT}"
ANSWERS = [RIGHT, WRONG, SLOW, RIGHT, WRONG]
INTERRUPTED = ANSWERS.index(SLOW)


def scores(document):
    return [(result["outcome"], result["score"]) for result in document["results"]]


def test_resuming_gives_the_clean_score_without_asking_again(docker_address, server, tmp_path, monkeypatch):
    engine_stopped = threading.Event()

    def model(wire):
        number = int(re.search(r"Task (\d)", wire.request.prompt)[1])
        if number > INTERRUPTED:
            engine_stopped.wait(2 * AMPLE_S)
        wire.reply(f"```python\n{ANSWERS[number]}\n```")

    server.script = model
    rows = [
        {"question": f"Task {n}: write double(n).", "grader": "python", "tests": "assert double(4) == 8"}
        for n in range(len(ANSWERS))
    ]
    questions = write_jsonl(tmp_path / "code.jsonl", rows)
    command = ("run", *model_on(server), "--questions", questions, "--sandbox", "docker", "--json")

    with OwnEngine() as engine, client(engine.address) as api, client(docker_address) as shared:
        monkeypatch.setenv("DOCKER_HOST", engine.address)
        list(api.load_image(shared.get_image(recipes.tag(Runtime.PYTHON))))
        with spawn_zxdesk(*command, "--concurrency", 1) as process:
            try:
                eventually(lambda: sleeping(api, api.containers()) or process.poll() is not None)
                assert process.poll() is None, process.communicate()
                engine.stop()
            finally:
                engine_stopped.set()
            broken = json.loads(process.communicate(timeout=2 * AMPLE_S)[0])
        assert (process.returncode, broken["scoring_complete"]) == (1, False)
        assert {outcome for outcome, _ in scores(broken)[INTERRUPTED:]} == {"environment_error"}
        assert "Docker" in broken["results"][INTERRUPTED]["reason"]

        engine.start()
        resumed = zxdesk("resume", broken["run"], "--json")
        assert (resumed.status, len(server.chats)) == (0, len(ANSWERS))
        clean = zxdesk(*command).json
        assert (resumed.json["score"], scores(resumed.json)) == (clean["score"], scores(clean))
        assert clean["score"] == 60
        eventually(lambda: not api.containers(all=True))
