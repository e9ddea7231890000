import os

import pytest
from PySide6.QtWidgets import QLabel

from tests.support.browser import open_in_browser

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


def test_a_clean_page_reports_nothing_while_qt_is_running(qtbot, tmp_path):
    label = QLabel("Qt")
    qtbot.addWidget(label)
    file = tmp_path / "报告 (1) [a].html"
    file.write_text(
        "<meta charset=utf-8><img src='data:image/svg+xml,<svg xmlns=\"http://www.w3.org/2000/svg\"/>'>"
        "<button onclick='this.textContent = \"好\"'>Press</button>",
        "utf-8",
    )
    with open_in_browser(file) as (page, errors, requests):
        with qtbot.waitExposed(label):
            label.show()
        page.click("button")
        assert page.inner_text("button") == "好"
    assert (errors, requests) == ([], [])


def test_errors_and_other_requests_are_recorded(tmp_path):
    (tmp_path / "beside.css").write_text("body { color: red }", "utf-8")
    file = tmp_path / "page.html"
    file.write_text(
        "<link rel=stylesheet href=beside.css>"
        "<script>console.error('logged'); throw new Error('thrown')</script>",
        "utf-8",
    )
    with open_in_browser(file) as opened:
        pass
    assert {"logged", "thrown"} <= set(opened.errors)
    assert opened.requests == [(tmp_path / "beside.css").resolve().as_uri()]


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip.Exception), ("true", pytest.fail.Exception)])
def test_a_missing_browser_skips_but_fails_in_ci(monkeypatch, tmp_path, ci, outcome):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setenv("ZXDESK_TEST_BROWSER", str(tmp_path / "absent"))
    with (
        pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="ZXDESK_TEST_BROWSER") as raised,
        open_in_browser(tmp_path),
    ):
        pass
    assert raised.type is outcome
