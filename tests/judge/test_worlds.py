"""Wording review of a real world's final reply, from the command line."""

import pytest

from tests.support.agents import agent, call
from tests.support.commands import zxdesk
from tests.support.judges import is_for_judge, passing_examples, rulings, says
from tests.support.rig import model_on
from tests.support.small_world import REPORT, WORLD

STATEMENT = "    statements: [{id: told, meaning: Ada was told., any_of: [Ada was told], must_hold: [Ada]}]\n"
QUOTE = "I let Ada know"


@pytest.mark.parametrize(
    ("to", "words", "outcome", "decided_by", "passes"),
    [
        ("ada", f"{QUOTE}.", "graded", "judge", True),
        ("ada", f"I wish {QUOTE}.", "needs_review", None, False),
        ("bo", f"{QUOTE}.", "graded", "rules", False),
    ],
)
def test_the_judge_rules_on_wording_and_never_on_deeds(
    server, tmp_path, to, words, outcome, decided_by, passes
):
    (pack := tmp_path / "pack").mkdir()
    (pack / "note.yaml").write_text(WORLD.replace("    expect:", STATEMENT + "    expect:"), encoding="utf-8")
    mail = call("send_mail", to=[f"{to}@pottery.example"], subject="Kiln", body="It is ready.")
    model, judge = (
        agent("What is her address?", mail, f"{words}\n\n{REPORT}"),
        passing_examples(says(rulings(QUOTE))),
    )
    server.script = lambda wire: (judge if is_for_judge(wire.request) else model)(wire)
    judge_options = ("--judge-url", server.url, "--judge-model", "model-b")
    (result,) = zxdesk("run", *model_on(server), *judge_options, "--questions", pack, "--json").json[
        "results"
    ]
    assert (result["outcome"], result["decided_by"], result["score"] == 100) == (
        outcome,
        decided_by,
        passes,
    ), result["reason"]
