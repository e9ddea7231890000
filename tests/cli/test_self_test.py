"""`zxdesk self-test` passes where all works, and names the part that doesn't."""

import shutil
import sys

import pytest

from tests.support.commands import zxdesk
from zxdesk.core.paths import resource
from zxdesk.sandbox.embedded import parts
from zxdesk.workbench import self_test


def only(*wanted):
    return ("--skip", *(part for part in self_test.PARTS if part not in wanted))


def test_it_passes_and_leaves_the_users_data_alone(home, tmp_path, embedded_in_cache):
    ran = zxdesk("self-test", "--json", "--output", tmp_path / "kept")
    assert ran.json["parts"] == [{"part": part, "ok": True, "problem": None} for part in self_test.PARTS]
    assert ran.status == 0
    assert {path.name for path in (tmp_path / "kept").iterdir()} >= {
        "report.html",
        "report.pdf",
        "window.png",
    }
    assert not (home / "zxdesk.db").exists()


def test_a_wrong_verdict_and_a_window_that_cannot_open_are_named(tmp_path, monkeypatch):
    questions = tmp_path / "maths.jsonl"
    questions.write_text('{"id": "same", "question": "1 + 1?", "answer": "2", "wrong": "2"}', "utf-8")
    monkeypatch.setattr(self_test, "resource", lambda *_parts: questions)
    monkeypatch.setenv("QT_QPA_PLATFORM", "no-such-platform")
    ran = zxdesk("self-test", "--json", *only("maths", "window"))
    maths, window = ran.json["parts"]
    assert (ran.status, ran.json["ok"], maths["ok"], window["ok"]) == (1, False, False, False)
    assert maths["problem"].startswith("same: ")
    assert "platform" in window["problem"]


@pytest.mark.skipif(sys.platform != "linux", reason="only there can the fonts be hidden")
def test_pages_of_empty_boxes_are_no_pass(tmp_path, monkeypatch):
    (tmp_path / "fonts.conf").write_text("<fontconfig/>", "utf-8")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    pdf, window = zxdesk("self-test", "--json", *only("pdf", "window")).json["parts"]
    assert "fonts-dejavu-core" in pdf["problem"]
    assert "fonts-dejavu-core" in window["problem"]


def test_a_package_without_its_own_sandbox_is_no_pass(monkeypatch, embedded_in_cache):
    monkeypatch.setattr(self_test, "IS_FROZEN", True)
    assert "Install ZxDesk again" in zxdesk("self-test", *only("sandbox")).out


def test_an_installers_sandbox_is_used_only_while_it_is_sound(tmp_path, monkeypatch, embedded):
    shipped = tmp_path / "parts" / embedded._parts().folder.name
    shutil.copytree(embedded._parts().folder, shipped)
    monkeypatch.setattr(
        parts, "resource", lambda *path: shipped.parent if "parts" in path else resource(*path)
    )
    assert parts.shipped_parts.__wrapped__().folder == shipped
    (shipped / "pyodide.mjs").write_bytes(b"")
    assert parts.shipped_parts.__wrapped__() is None
