"""Putting questions to a scripted server, and reading what came of the first."""

from functools import cached_property

from tests.support.commands import zxdesk
from tests.support.questions import write_jsonl, write_sums

RIGHT = "The answer is 101."
WRONG = "The answer is 7."
PASSED = ("graded", "complete", 100)


class Asker:
    def __init__(self, server, folder):
        self._server = server
        self._file = folder / "questions.jsonl"

    def __call__(self, script=None, *options, model="model-a", urls=None, count=1, prompt=None, answer=101):
        self._server.script = script or self._server.script
        if prompt:
            write_jsonl(self._file, [{"id": "q1", "question": prompt, "answer": answer}])
        else:
            write_sums(self._file, count)
        who = ["--url", *(urls or [self._server.url]), "--model", model]
        return Asked(zxdesk("run", *who, "--questions", self._file, *options, "--json"))


class Asked:
    def __init__(self, ran):
        self.ran = ran

    @property
    def verdict(self):
        result = self.ran.results["q1"]
        return result["outcome"], result["stop_reason"], result["score"]

    @property
    def fault(self):
        """The code of the environment error, which must have left no score."""
        assert self.verdict == ("environment_error", None, None)
        return self._evidence["verdict"]["reason"]["code"]

    @property
    def pause(self):
        """The code for which the run paused, which must have cost no question."""
        assert (self.ran.status, self.ran.json["status"]) == (1, "paused")
        assert self.ran.json["outcomes"]["environment_error"] == 0
        return self.ran.json["pause_reason"]["code"]

    @property
    def refusal(self):
        """The code for which no run was started."""
        assert self.ran.status == 2
        return self.ran.json["error"]["code"]

    @property
    def turn(self):
        return self._evidence["turns"][-1]

    @property
    def usage(self):
        usage = self.turn["reply"]["usage"]
        return usage["prompt_tokens"], usage["completion_tokens"]

    @property
    def notes(self):
        return [note["code"] for note in self.turn["reply"]["notes"]]

    @property
    def failed_requests(self):
        return self._evidence["failed_requests"]

    @property
    def failures(self):
        return [failure["cause"]["code"] for failure in self.failed_requests]

    @cached_property
    def _evidence(self):
        return zxdesk("show", self.ran.json["run"], "--id", "q1", "--json").results["q1"]["evidence"][-1]
