"""What only a process of its own can show."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.support import ROOT
from tests.support.commands import spawn_zxdesk, zxdesk
from tests.support.questions import write_sums
from tests.support.rig import model_on

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's shell, devices or displays")


def python(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, check=True, encoding="utf-8").stdout


def test_qt_is_never_imported(server, tmp_path):
    commands = [
        ["run", *model_on(server), "--questions", str(write_sums(tmp_path / "q.jsonl", 2))],
        *(["export", "last", "--output", str(tmp_path / f"report.{end}")] for end in ("html", "md", "csv")),
        ["show", "last", "--id", "q1"],
        ["bank", "list"],
    ]
    code = """
import json, sys
from zxdesk.__main__ import main
for sys.argv[1:] in json.loads(sys.argv[1]):
    assert main() == 0
print([name for name in sys.modules if name.startswith(("PySide", "pyqtgraph", "shiboken"))])
"""
    assert python(code, json.dumps(commands)).splitlines()[-1] == "[]"


def test_a_plain_run_loads_only_what_it_uses(server, tmp_path):
    code = "import sys; from zxdesk.__main__ import main; assert main() == 0; print(*sys.modules)"
    command = ("run", *model_on(server), "--questions", write_sums(tmp_path / "q.jsonl", 2))
    loaded = set(python(code, *command).splitlines()[-1].split())
    kinds = {f"zxdesk.kinds.{name}.kind" for name in ("code", "shell", "world", "web")}
    assert "zxdesk.kinds.text.graders.math" in loaded
    assert not loaded & {"httpx", "docker", "sympy", "jinja2", "zxdesk.kinds.text.graders.structured", *kinds}


def test_every_deferred_pattern_compiles():
    code = """
import gc, importlib, pkgutil, zxdesk
from zxdesk.core.patterns import _Deferred
for module in pkgutil.walk_packages(zxdesk.__path__, "zxdesk."):
    importlib.import_module(module.name)
print(len([each.groups for each in gc.get_objects() if type(each) is _Deferred]))
"""
    assert int(python(code)) > 300


def test_every_code_that_can_be_stored_is_worded_in_a_fresh_process():
    sources = (
        path.read_text("utf-8") for path in (ROOT / "zxdesk").rglob("*.py") if "ui" not in path.parts[-3:]
    )
    codes = [code for source in sources for code in re.findall(r'\bPhrase\(\s*"([\w.]+)"', source)]
    code = """
import sys
from zxdesk.core.messages import phrase_of
print([code for code in sys.argv[1:] if phrase_of(code) is None])
"""
    assert len(codes) > 100
    assert python(code, *codes).strip() == "[]"


@linux_only
def test_without_a_display_the_command_line_is_named():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    process = spawn_zxdesk(env={name: value for name, value in os.environ.items() if name not in hidden})
    assert re.fullmatch(r"There is no display.*zxdesk run.*\n", process.communicate()[1])
    assert process.returncode == 1


@linux_only
@pytest.mark.parametrize(
    ("redirection", "status"), [(">&-", 0), ("2>&-", 0), (">/dev/full", 1), ("2>/dev/full", 0), ("| true", 0)]
)
def test_a_stream_that_takes_nothing_costs_no_run(tmp_path, redirection, status):
    # The unknown column makes a note on standard error.
    (tmp_path / "q.csv").write_text("question,answer,mood\n1 + 1?,2,calm\n", encoding="utf-8")
    line = f'set -o pipefail; "$0" -m zxdesk run --baseline reference --questions "$1" --json {redirection}'
    command = ["bash", "-c", line, sys.executable, tmp_path / "q.csv"]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, check=False, encoding="utf-8")
    assert ran.returncode == status
    assert not re.search("Traceback|Exception", ran.stderr)
    if redirection.startswith("2"):
        assert json.loads(ran.stdout)["score"] == 100
    assert zxdesk("show", "last", "--json").json["score"] == 100


def test_a_console_without_unicode_gets_escapes():
    process = spawn_zxdesk("bank", "list", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert "\\u" in process.communicate()[0]
    assert process.returncode == 0
