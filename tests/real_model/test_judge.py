"""A real model that is too small to judge."""

from tests.support.commands import zxdesk
from tests.support.judges import write_rubrics
from tests.support.real_model import smol_gguf
from zxdesk.engine import judge_model


def test_a_tiny_model_fails_the_known_examples(tmp_path, monkeypatch):
    monkeypatch.setattr(judge_model, "MAX_TOKENS", 24)
    zxdesk("run", "--baseline", "reference", "--questions", write_rubrics(tmp_path / "rubrics.jsonl", 1))
    refused = zxdesk("judge", "last", "--judge-gguf", smol_gguf("q8_0"))
    assert (refused.status, "known examples wrong" in refused.err) == (2, True), refused.err
    assert zxdesk("show", "last", "--json").json["judge"] is None
