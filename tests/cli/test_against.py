"""show --against."""

import pytest

from tests.support.commands import zxdesk
from tests.support.rig import model_on
from tests.support.showing_kind import answers_with, write_showing


@pytest.fixture
def answer(server, tmp_path, monkeypatch):
    def run(text, *options, model="model-a", **question):
        server.script = answers_with({"a.py": text})
        pack = write_showing(tmp_path / "pack", monkeypatch, **question)
        return zxdesk("run", *model_on(server, model), "--questions", pack, *options, "--json").json["run"]

    return run


def against(run, what, *options):
    return zxdesk("show", run, "--id", "mend", "--against", what, *options)


def test_an_answer_is_compared_with_each_kind_of_version(answer, server, monkeypatch):
    other = answer("other\n", model="model-b")
    run = answer("first\n")
    server.script = answers_with({"a.py": "second \x1b[2J\n"})
    zxdesk("retry", run, "--id", "mend")
    assert "Against: Original" in zxdesk("show", run, "--id", "mend").out
    assert "Against: Reference · 5 files differ" in against(run, "reference").out
    assert "@@ -1,1 +1,1 @@\n-first\n+second ‹U+001B›[2J\n" in against(run, "attempt:1").out
    assert "\n-other\n" in against(run, "model-b").out
    (diff,) = against(other, run, "--json").json["diffs"]
    assert diff["files"] == [{"path": "a.py", "status": "changed", "added": 1, "removed": 1}]
    assert diff["patch"] == "--- a/a.py\n+++ b/a.py\n@@ -1,1 +1,1 @@\n-second \x1b[2J\n+other\n"


def test_repeats_are_compared_with_each_other(answer):
    run = answer("same\n", "--repeats", 2)
    _itself, diff = against(run, "repeat:1", "--json").json["diffs"]
    assert (diff["repeat"], diff["against"], diff["patch"]) == (2, "repeat 1 · fail", "")


def test_an_answer_to_another_prompt_is_not_offered(answer):
    other_prompt = answer("x\n", name="Something else")
    same_prompt, run = answer("y\n"), answer("z\n")
    refused = against(run, other_prompt)
    assert refused.status == 2
    assert f"Choose from: original, reference, {same_prompt}." in refused.err
    assert "--id" in zxdesk("show", run, "--against", "original").err
