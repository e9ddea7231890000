import pytest

from zxdesk.workbench import preferences
from zxdesk.workbench.preferences import Preferences, apply_language, change_preferences, load_preferences


def test_a_change_keeps_the_other_choices(tmp_path):
    change_preferences(tmp_path, theme="dark")
    change_preferences(tmp_path, last_folder="我的 题目")
    assert load_preferences(tmp_path) == Preferences(theme="dark", last_folder="我的 题目")


@pytest.mark.parametrize("content", [b"", b"[1]", b"\xff\xfe", b'{"theme": 3}', b"[" * 5000], ids=len)
def test_a_bad_file_reads_as_the_defaults(tmp_path, content):
    (tmp_path / "preferences.json").write_bytes(content)
    assert load_preferences(tmp_path) == Preferences()


def test_a_choice_from_a_newer_release_spoils_no_other(tmp_path):
    (tmp_path / "preferences.json").write_bytes(b'{"theme": "dark", "font": "large"}')
    assert load_preferences(tmp_path).theme == "dark"


def test_the_order_in_which_the_language_is_chosen(tmp_path, monkeypatch):
    chosen = []
    monkeypatch.setattr(preferences, "set_language", chosen.append)
    monkeypatch.delenv("ZXDESK_LANG")
    monkeypatch.setenv("LC_ALL", "locale")
    apply_language(tmp_path)
    apply_language(tmp_path, "system")
    change_preferences(tmp_path, language="user")
    apply_language(tmp_path, "system")
    monkeypatch.setenv("ZXDESK_LANG", "variable")
    apply_language(tmp_path, "system")
    assert chosen == ["locale", "system", "user", "variable"]
