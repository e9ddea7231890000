"""Opens a local HTML file in the system's Chromium and records what goes wrong."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from playwright.sync_api import Page, sync_playwright

from tests.support.needs import need

COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
USUAL_PLACES = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)
# With no name resolving, the browser's own background services cannot call home either.
NO_NETWORK = ("--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND")


class OpenFile(NamedTuple):
    """The lists keep growing while the test uses the page, so check them last."""

    page: Page
    errors: list[str]
    """Console errors and uncaught exceptions."""
    requests: list[str]
    """The URL of every request other than for the file itself. None of them is let through."""


def chromium_path():
    chosen = os.environ.get("ZXDESK_TEST_BROWSER")
    candidates = [chosen] if chosen else [*COMMANDS, *map(os.path.expandvars, USUAL_PLACES)]
    found = next(filter(None, map(shutil.which, candidates)), None)
    need(found, "Chromium was not found; install it, or set ZXDESK_TEST_BROWSER to its program")
    return found


@contextmanager
def open_in_browser(path, *, width=1280, height=720, color_scheme="light"):
    """Yield an `OpenFile` once the page has loaded."""
    program = chromium_path()
    need(_driver_fault() is None, f"Playwright's driver does not start: {_driver_fault()}")
    address = Path(path).resolve(strict=True).as_uri()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=NO_NETWORK)
        try:
            page = browser.new_page(viewport={"width": width, "height": height}, color_scheme=color_scheme)
            opened = _watch(page, address)
            page.goto(address)
            yield opened
        finally:
            browser.close()


@cache
def _driver_fault():
    """The driver is a Node.js program, which needs a library (libatomic) that Chromium does not bring."""
    command = [sys.executable, "-m", "playwright", "--version"]
    trial = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    return trial.stderr.decode(errors="replace").strip() if trial.returncode else None


def _watch(page, address):
    opened = OpenFile(page, errors=[], requests=[])

    def on_console(message):
        if message.type == "error":
            opened.errors.append(message.text)

    def on_request(route):
        # Python and Chromium escape different characters of a file's name.
        if unquote(route.request.url) == unquote(address):
            route.continue_()
        else:
            opened.requests.append(route.request.url)
            route.abort()

    page.on("console", on_console)
    page.on("pageerror", lambda error: opened.errors.append(str(error)))
    page.on("websocket", lambda socket: opened.requests.append(socket.url))
    page.context.route("**/*", on_request)
    return opened
