"""A kind that shows the files which a reply gives as JSON, and its question's trace."""

import json

from tests.support.blocks import AFTER, DIFF, TRACE
from zxdesk.core.blocks import CodeBlock, DiffBlock, Section, TraceBlock
from zxdesk.core.evidence import Ask, ChatMessage
from zxdesk.core.messages import Phrase
from zxdesk.core.record import Record
from zxdesk.core.verdict import Check, Outcome, Verdict
from zxdesk.kinds.kind import Examples, Kind
from zxdesk.kinds.registry import KINDS

WORDS = Phrase("test.showing", "{words}")


class ShowingTask(Record):
    name: str
    trace: str = ""


class ShowingKind(Kind):
    name, version, schema, interaction_fields = "showing", 1, ShowingTask, frozenset({"name"})

    def prompt(self, task):
        return task.name

    def ask(self, task, turns, earlier):
        return None if turns else Ask(messages=(ChatMessage(role="user", content=task.name),))

    def grade(self, task, turns):
        right = json.loads(turns[-1].reply.final) == AFTER
        checks = (
            Check(name=WORDS(words="Same files"), passed=right),
            Check(name=WORDS(words="Small change"), passed=False, expected="2", got="9", advisory=True),
        )
        return Verdict(
            outcome=Outcome.GRADED, reason=WORDS(words="Compared."), score=100 * right, checks=checks
        )

    def examples(self, task):
        return Examples(right=((json.dumps(AFTER),),), wrong=(("{}",),))

    def present(self, task, turns):
        if not turns:
            return ()
        diff = DiffBlock(files=json.loads(turns[-1].reply.final), against=DIFF.against)
        code = CodeBlock(text="'😀'\r\nimport os\n", language="python")
        return (
            Section(key="diff", title="Diff", blocks=(diff,)),
            Section(key="trace", title="Trace", blocks=(TraceBlock.model_validate_json(task.trace),)),
            Section(key="output", title="Output", blocks=(code,)),
        )


def write_showing(folder, monkeypatch, name="Mend it", trace=TRACE):
    """A pack with the one question `mend`."""
    monkeypatch.setitem(KINDS, "showing", ShowingKind())
    folder.mkdir(exist_ok=True)
    question = {"id": "mend", "title": "Mend", "kind": "showing", "difficulty": "easy", "locale": "en"}
    question |= {"name": name, "trace": trace.model_dump_json()}
    family = {"family": "mend", "dimension": "program", "questions": [question]}
    # YAML takes U+2028 for a line break.
    text = json.dumps(family, ensure_ascii=False).replace("\u2028", "\\u2028")
    (folder / "mend.yaml").write_text(text, encoding="utf-8")
    return folder


def answers_with(files):
    return lambda wire: wire.reply(json.dumps(files))
