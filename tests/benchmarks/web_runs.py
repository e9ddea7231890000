"""Whole runs in a real browser on this computer: three faults, and the worked example of the figures.

python -m tests.benchmarks.web_runs [faults] [example]
"""

import os
import shutil
import socket
import sys
import tempfile
import threading
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

import psutil

from tests.support.commands import zxdesk
from tests.support.rig import model_on
from tests.support.scripted_server import ScriptedServer
from tests.support.web_runs import asked_in, write_project
from zxdesk.core.paths import bank_folder

SLIPS = ((6, 1), (9, 1), (16, 1), (16, 2))
SPEC = """const {{ test, expect }} = require('@playwright/test')
test('shows word {n}', async ({{ page }}) => {{
  await page.goto('/index.html')
  await page.waitForTimeout({wait_ms})
  expect((await page.locator('p').textContent()).split(' ')).toContain('done-{n}')
}})
"""


def project(folder, tasks, wait_ms=0):
    """The words project, with the tutorial's server and real tests."""
    names = {n: f"test/task-{n}.spec.js" if n else "test/init.spec.js" for n in range(tasks + 1)}
    write_project(folder, tasks, extra={name: SPEC.format(n=n, wait_ms=wait_ms) for n, name in names.items()})
    tutorial = bank_folder() / "web" / "tutorial"
    shutil.copytree(tutorial / "scripts", folder / "scripts")
    for name in ("package.json", "playwright.config.js"):
        shutil.copyfile(tutorial / name, folder / name)
    return folder


def model(wire):
    number, attempt = asked_in(wire.request.prompt)
    words = " ".join(f"done-{n}" for n in range(number + ((number, attempt) not in SLIPS)))
    # No two replies are alike, or a remembered result would stand in for the browser.
    wire.reply(f"### index.html\n```html\n<p>{words}</p><!-- {uuid.uuid4()} -->\n```")


def run(folder, server):
    on_host = ("--sandbox", "embedded", "--allow-host")
    ran = zxdesk("project", "run", folder, *model_on(server), *on_host, "--json")
    assert "results" in ran.json, ran.err
    return ran.json


@contextmanager
def killing_browsers(server):
    """Only this process's own, and only once the model has been asked."""
    is_over = threading.Event()

    def watch():
        while not is_over.wait(0.5):
            for child in psutil.Process().children(recursive=True) if server.chats else ():
                with suppress(psutil.Error):
                    if _is_browser_with_a_page(child):
                        child.kill()

    threading.Thread(target=watch, daemon=True).start()
    yield
    is_over.set()


def _is_browser_with_a_page(process):
    line = " ".join(process.cmdline())
    if "--remote-debugging-pipe" not in line or "--type=" in line:
        return False
    return any("--type=renderer" in " ".join(each.cmdline()) for each in process.children(recursive=True))


@contextmanager
def holding_the_port(server):
    from zxdesk.web.on_host import free_port

    with socket.create_server(("127.0.0.1", 0)) as listener:
        held = listener.getsockname()[1]
        with patch("zxdesk.web.on_host.free_port", lambda: held if server.chats else free_port()):
            yield


@contextmanager
def dying_api(server):
    with patch.object(server, "script", lambda wire: wire.cut()):
        yield


def faults(root):
    folder = project(root / "one", 1, wait_ms=2000)
    for fault in (killing_browsers, holding_the_port, dying_api):
        with ScriptedServer(model) as server:
            with fault(server):
                (result,) = run(folder, server)["results"]
            print(f"{fault.__name__}: {result['outcome']}: {result['reason']}", flush=True)
            asked = len(server.chats)
            after = zxdesk("resume", "last", "--json").json["web"]["pass_at_1"]
            print(f"  resumed: Pass@1 {after}, with {len(server.chats) - asked} more requests", flush=True)


def example(root):
    with ScriptedServer(model) as server:
        figures = run(project(root / "twenty", 20), server)["web"]
    print({name: figures[name] for name in ("pass_at_1", "pass_at_2", "error_at_1")})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ZXDESK_HOME"] = str(Path(scratch) / "data")
        for part in (faults, example):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part(Path(scratch))
