"""Running the command line, in this process or in one of its own."""

import io
import json
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from tests.support import ROOT
from zxdesk.cli.main import run_command


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def results(self):
        return {result["id"]: result for result in self.json["results"]}


def zxdesk(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        status = run_command([str(argument) for argument in arguments])
    return Ran(status, out.getvalue(), err.getvalue())


def spawn_zxdesk(*arguments, **popen_options):
    command = [sys.executable, "-m", "zxdesk", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen(command, cwd=ROOT, **pipes | popen_options)
