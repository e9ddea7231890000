"""Downloading the starter model from a scripted hub."""

import hashlib
import random
import threading

import pytest
from filelock import FileLock

from tests.providers.gguf.files import write_gguf
from tests.support.commands import zxdesk
from zxdesk.core.errors import EnvironmentFault, Stopped
from zxdesk.core.paths import cache_folder
from zxdesk.providers.gguf.starter import STARTER, download

PAGE = f"/{STARTER.repository}/resolve/main/{STARTER.name}"


class Hub:
    """Redirects to the file, as Hugging Face does. Each transfer ends after the next of `cuts` bytes."""

    def __init__(self, server):
        self.data = random.Random(1).randbytes(100_000)
        self.checksum = None
        self.cuts = []
        self.stalls = False
        self.knows_ranges = True
        self.starts = []
        server.pages = {PAGE: self._redirect, "/cdn": self._send}

    def _redirect(self, wire):
        checksum = self.checksum or hashlib.sha256(self.data).hexdigest()
        headers = {"Location": "/cdn", "X-Linked-Etag": f'"{checksum}"', "X-Linked-Size": len(self.data)}
        wire.raw(b"", 302, headers=headers)

    def _send(self, wire):
        if "range" not in wire.request.headers:
            # The storage's own ETag looks like a SHA-256, and is not the file's.
            return wire.raw(b"", headers={"ETag": "f" * 64})
        self.starts.append(int(wire.request.headers["range"].removeprefix("bytes=").rstrip("-")))
        rest = self.data[self.starts[-1] :] if self.knows_ranges else self.data
        sent = rest[: self.cuts.pop(0)] if self.cuts else rest
        wire.raw(sent, 206 if self.knows_ranges else 200, headers={"Content-Length": len(rest)})
        if self.stalls:
            wire.hang()
        return wire.cut() if sent != rest else None


@pytest.fixture
def hub(server, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.port}/")
    return Hub(server)


def fetch(on_progress=lambda done, total: None, cancelled=None):
    return download(STARTER, on_progress, cancelled or threading.Event())


def kept():
    return [path.suffix for path in (cache_folder() / "models").iterdir() if path.suffix != ".lock"]


def test_the_command_downloads_it_once_and_saves_it(hub, tmp_path):
    hub.data = write_gguf(tmp_path / "m.gguf").read_bytes()
    first, second = zxdesk("fetch", "starter", "--json"), zxdesk("fetch", "starter", "--json")
    assert (first.status, second.json, hub.starts) == (0, first.json, [0])
    assert [model["path"] for model in zxdesk("models", "--json").json] == [first.json["path"]]


def test_cut_transfers_go_on_where_they_stopped(hub):
    hub.cuts, seen = [10_000, 0, 0, 20_000, 30_000], []
    assert fetch(lambda *progress: seen.append(progress)).read_bytes() == hub.data
    assert hub.starts == [0, 10_000, 10_000, 10_000, 30_000, 60_000]
    assert (seen[-1], kept()) == ((100_000, 100_000), [".gguf"])


def test_a_server_that_ignores_ranges_still_gives_the_right_file(hub):
    hub.knows_ranges, hub.cuts = False, [40_000]
    assert fetch().read_bytes() == hub.data


def test_a_server_that_never_gets_further_is_given_up(hub):
    hub.knows_ranges, hub.cuts = False, [50_000, 10_000] * 20
    with pytest.raises(EnvironmentFault, match="could not be downloaded"):
        fetch()
    assert len(hub.starts) == 4


def test_a_wrong_checksum_leaves_nothing(hub):
    hub.checksum = "0" * 64
    with pytest.raises(EnvironmentFault, match="does not match its checksum"):
        fetch()
    assert kept() == []


def interrupt(hub):
    hub.cuts, hub.stalls, cancelled = [30_000], True, threading.Event()
    with pytest.raises(Stopped):
        fetch(lambda done, total: done == 30_000 and cancelled.set(), cancelled)
    hub.stalls = False
    assert (hub.starts, kept()) == ([0], [".part"])


def test_cancelling_needs_no_word_from_the_server_and_keeps_what_came(hub):
    interrupt(hub)
    assert fetch().read_bytes() == hub.data
    assert hub.starts == [0, 30_000]


def test_a_new_upload_is_not_joined_to_part_of_the_old_one(hub):
    interrupt(hub)
    hub.data = hub.data[::-1]
    assert fetch().read_bytes() == hub.data
    assert (hub.starts, kept()) == ([0, 0], [".gguf"])


def test_waiting_for_another_download_can_be_cancelled(hub):
    cancelled = threading.Event()
    (folder := cache_folder() / "models").mkdir(parents=True)
    threading.Timer(0.3, cancelled.set).start()
    with FileLock(folder / f"{STARTER.name}.lock"), pytest.raises(Stopped):
        fetch(cancelled=cancelled)
    assert hub.starts == []


@pytest.mark.parametrize(("status", "detail"), [(403, "HTTP 403"), (200, "no checksum")])
def test_a_refusal_is_explained(hub, server, status, detail):
    server.pages[PAGE] = lambda wire: wire.raw(b"", status)
    ran = zxdesk("fetch", "starter")
    assert ran.status == 1
    assert detail in ran.err


def test_a_hub_that_is_down_is_explained(hub, server):
    server.stop()
    assert zxdesk("fetch", "starter", "--json").json["error"]["code"] == "gguf.download_failed"
