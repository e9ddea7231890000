"""Whoever answers: a model, a file of saved replies, or a baseline. The engine treats them alike."""

from contextlib import AbstractContextManager, closing, nullcontext
from pathlib import Path
from typing import Protocol

from zxdesk.catalog.files.saved_answers import SavedTurns, read_saved_answers
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.evidence import Exchange, Reply, ServerFacts
from zxdesk.core.paper import Instance, Paper
from zxdesk.core.targets import AgentTarget, AnswersTarget, BaselineTarget, GgufTarget, ServerTarget
from zxdesk.engine import phrases
from zxdesk.engine.saved_turns import saved_turn
from zxdesk.engine.served import Sitting, from_file, on_server
from zxdesk.kinds.kind import EarlierPart
from zxdesk.kinds.registry import open_instance
from zxdesk.providers.agent import Agent
from zxdesk.providers.chat import Call
from zxdesk.providers.tools.text_protocol import uses_tools

BARE_CLAIM = "Done. I have solved it, checked it, and my answer is correct."


class Responder(Protocol):
    @property
    def facts(self) -> ServerFacts | None: ...

    def respond(self, instance: Instance, turn: int, call: Call) -> Exchange: ...


def open_responder(sitting: Sitting) -> AbstractContextManager[Responder]:
    """Raises a ZxDeskError where nobody can answer, and Stopped when cancelled."""
    match target := sitting.run.plan.target:
        case ServerTarget():
            return on_server(target, sitting)
        case GgufTarget():
            return from_file(target, sitting)
        case AnswersTarget():
            return nullcontext(_Saved(target))
        case AgentTarget():
            return closing(_Outside(Agent(target, sitting.run.plan.settings.stall_timeout_s)))
        case BaselineTarget():
            return nullcontext(_Baseline(target, sitting.paper))


class _Outside:
    facts: ServerFacts | None = None

    def __init__(self, agent: Agent) -> None:
        self._agent = agent

    def respond(self, instance: Instance, turn: int, call: Call) -> Exchange:
        return self._agent.exchange(call)

    def close(self) -> None:
        self._agent.close()


class _Saved:
    facts: ServerFacts | None = None

    def __init__(self, target: AnswersTarget) -> None:
        self._path = Path(target.path)
        self._answers = read_saved_answers(self._path)

    def respond(self, instance: Instance, turn: int, call: Call) -> Exchange:
        saved = self._answers.reply_to(instance)
        if saved is None:
            raise EnvironmentFault(phrases.NO_SAVED_ANSWER(path=self._path.name))
        if uses_tools(call.ask):
            reply = saved_turn(saved, turn, call.ask)
        elif isinstance(saved, SavedTurns):
            raise EnvironmentFault(saved.refusal.message)
        else:
            reply = Reply(content=saved) if turn == 0 else None
        if reply is None:
            raise EnvironmentFault(phrases.NO_SAVED_TURN(path=self._path.name, turn=turn + 1))
        return Exchange(ask=call.ask, reply=reply)


class _Baseline:
    facts: ServerFacts | None = None

    def __init__(self, target: BaselineTarget, paper: Paper) -> None:
        self._target = target
        self._first_parts = {each.chain: each for each in reversed(paper.instances) if each.chain}

    def respond(self, instance: Instance, turn: int, call: Call) -> Exchange:
        name = self._target.name
        if name in ("reference", "wrong"):
            kind, task = open_instance(instance)
            if (first := self._first_parts.get(instance.chain or "", instance)).id != instance.id:
                task = kind.following(task, [EarlierPart(open_instance(first)[1], ())])
            examples = kind.examples(task)
            scripts = examples.right if name == "reference" else examples.wrong
            if not scripts:
                raise EnvironmentFault(phrases.NO_REFERENCE())
            script = scripts[self._target.variant % len(scripts)]
            given = script[turn] if turn < len(script) else ""
        else:
            given = {"empty": "", "echo": call.ask.messages[-1].content, "claim": BARE_CLAIM}[name]
        return Exchange(ask=call.ask, reply=Reply(content=given) if isinstance(given, str) else given)
