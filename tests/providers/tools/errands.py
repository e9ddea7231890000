"""Putting a question with tools to a scripted server, and reading the conversation."""

from tests.providers.asking import Asked
from tests.providers.wires import DONE, chunk, pose_as_ollama, sends, sse
from tests.support.agents import say, turn_of
from tests.support.commands import zxdesk

PARIS, ROME = '{"city": "Paris"}', '{"city": "Rome"}'


class Errands:
    def __init__(self, server, pack):
        self.server, self.pack = server, pack

    def __call__(self, script=None, *options, api="openai", model="model-a"):
        self.server.script = script or self.server.script
        if api == "ollama" and "/api/show" not in self.server.pages:
            pose_as_ollama(self.server)
            self.server.pages["/api/show"]["capabilities"].append("tools")
        return self.by("--url", self.server.url, "--model", model, "--api", api, *options)

    def by(self, *options):
        return Errand(zxdesk("run", *options, "--questions", self.pack, "--json"))

    @property
    def sent(self):
        """The messages of the last request."""
        return self.server.chats[-1].body["messages"]


class Errand(Asked):
    @property
    def replies(self):
        return [turn["reply"] for turn in self._evidence["turns"]]

    @property
    def calls(self):
        return [(call["name"], call["arguments"]) for reply in self.replies for call in reply["tool_calls"]]

    @property
    def ids(self):
        return [call["id"] for reply in self.replies for call in reply["tool_calls"]]


def turns(*scripts):
    """One script for each turn, and then the right final reply."""

    def script(wire):
        turn = turn_of(wire.request)
        scripts[turn](wire) if turn < len(scripts) else say(wire, "It is sunny.")

    return script


def piece(name=None, arguments=None, **place):
    return place | {"function": {"name": name, "arguments": arguments}}


def streams(*pieces, ending="tool_calls"):
    return sends(sse(*(chunk(tool_calls=[each]) for each in pieces), chunk(ending)), DONE)
