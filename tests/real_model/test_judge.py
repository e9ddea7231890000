"""A real model that is too small to judge."""

from tests.support.commands import zxdesk
from tests.support.judges import write_rubrics
from tests.support.real_model import smol_gguf
from zxdesk.engine import judge_model
from zxdesk.workbench import judging


def test_a_tiny_model_fails_the_known_examples(tmp_path, monkeypatch):
    # One example and a short answer, because a processor is slow.
    monkeypatch.setattr(judging, "EXAMPLES", judging.EXAMPLES[:1])
    monkeypatch.setattr(judge_model, "MAX_TOKENS", 64)
    monkeypatch.setattr(judge_model, "CONTEXT", 1024)
    zxdesk("run", "--baseline", "reference", "--questions", write_rubrics(tmp_path / "rubrics.jsonl", 1))
    refused = zxdesk("judge", "last", "--judge-gguf", smol_gguf("q8_0"))
    assert (refused.status, "known examples wrong" in refused.err) == (2, True), refused.err
    assert zxdesk("show", "last", "--json").json["judge"] is None
