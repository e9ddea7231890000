"""The app's side of a step, given what a tampered runner might send."""

import json
import struct

import pytest

from zxdesk.sandbox.embedded.wire import Wire
from zxdesk.sandbox.embedded.workspace import Workspace
from zxdesk.sandbox.job import DISK_BYTES, Entry, Step

WORK, FOLDER, FILE = 1, 3, 4


@pytest.fixture
def workspace():
    return Workspace({"folder/file": Entry(b"kept")})


@pytest.mark.parametrize(
    "change",
    [
        *(
            ["create", 9, WORK, name, "file", 0]
            for name in ("..", ".", "", "a/b", "a\0", "\ud800", "a" * 256)
        ),
        ["create", FILE, WORK, "again", "file", 0],
        ["create", 9, 0, "beside the workspace", "file", 0],
        ["move", FILE, WORK, ".."],
        ["write", FILE, -1],
        ["write", FOLDER, 0],
        ["resize", FILE, DISK_BYTES],
        ["remove", 99],
        {"write": FILE},
    ],
)
def test_a_dishonest_change_is_refused(workspace, change):
    with pytest.raises((ValueError, LookupError)):
        workspace.apply(change, b"x")
    assert {path: entry.content for path, entry in workspace.collect(["."])[0].items()} == {
        "folder": b"",
        "folder/file": b"kept",
    }


def test_a_folder_moved_into_itself_is_simply_gone(workspace):
    workspace.apply(["move", FOLDER, FOLDER, "loop"], b"")
    assert workspace.collect(["."]) == ({}, False)


@pytest.mark.parametrize("size", [1, 7, 1000])
def test_messages_and_text_are_told_apart_however_the_pipe_cuts_them(workspace, size):
    wire = Wire()
    mark = json.loads(wire.request(Step(("node", "a")), workspace)[1])["mark"].encode()
    stream = b"a\0" + mark + struct.pack(">II", 3, len(mark)) + b"[1]" + mark + b"b" + mark[:5]
    chunks = [stream[at : at + size] for at in range(0, len(stream), size)]
    heard = [each for chunk in [*chunks, b""] for each in wire.read(chunk)]
    assert [each for each in heard if each[0]] == [([1], mark)]
    assert b"".join(body for message, body in heard if not message) == b"a\0b" + mark[:5]
