"""The Chinese catalogue keeps up with the source, and changes the wording but not the data."""

import re
from string import Formatter

import polib
import pytest

from tests.support import catalogue
from tests.support.commands import zxdesk
from tests.support.questions import write_sums
from zxdesk.core.i18n import ngettext, set_language

REFRESH = "run `python -m tests.support.catalogue`, then translate the empty entries"
WORDED_KEYS = {"reason", "remedy"}


@pytest.fixture(scope="module")
def source():
    return catalogue.source_texts()


@pytest.fixture(scope="module")
def entries():
    return polib.pofile(str(catalogue.PATH))


def wording(entry):
    return entry.msgstr_plural[0] if entry.msgid_plural else entry.msgstr


def fields(text):
    parsed = Formatter().parse(text)
    return {(name, spec, conversion) for _literal, name, spec, conversion in parsed if name is not None}


def typed_parts(text):
    """What a user copies from a text: commands, options and environment variables."""
    return set(re.findall(r"`[^`]+`|--[a-z][a-z-]*|[A-Z]+(?:_[A-Z]+)+", text))


def altered(entries, parts_of):
    return {
        entry.msgid: wording(entry)
        for entry in entries.translated_entries()
        for text in (entry.msgid, entry.msgid_plural)
        if text and parts_of(text) != parts_of(wording(entry))
    }


def without_wording(value):
    if isinstance(value, dict):
        return {
            key: bool(each) if key in WORDED_KEYS else without_wording(each) for key, each in value.items()
        }
    return [without_wording(each) for each in value] if isinstance(value, list) else value


def test_every_source_text_is_translated(source, entries):
    # With the plural, because gettext misses an entry that has the wrong form.
    translated = {(entry.msgid, entry.msgid_plural or None) for entry in entries.translated_entries()}
    missing = {text: file for text, (plural, file) in source.items() if (text, plural) not in translated}
    assert not missing, REFRESH


def test_no_entry_is_obsolete(source, entries):
    obsolete = [entry.msgid for entry in entries if entry.obsolete or entry.msgid not in source]
    assert not obsolete, REFRESH


def test_translations_keep_their_format_fields(entries):
    assert not altered(entries, fields)


def test_translations_keep_what_a_user_must_type(entries):
    assert not altered(entries, typed_parts)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        pytest.param("Try it without a model", "zxdesk/ui/", id="window"),
        pytest.param("All outcomes", "resources/report/", id="report template"),
        pytest.param("Wrong answers (baseline)", "zxdesk/reports/", id="marked for later"),
        pytest.param("No server answers at {url}.", "zxdesk/providers/", id="phrase"),
        pytest.param("Start the server, or correct the address and port.", "zxdesk/providers/", id="remedy"),
    ],
)
def test_the_extraction_sees_each_kind_of_text(source, text, place):
    _plural, file = source[text]
    assert file.startswith(place)


def test_one_chinese_form_serves_every_count(source):
    one, many = "{count:,} question", "{count:,} questions"
    assert source[one][0] == many
    set_language("zh_CN")
    assert {ngettext(one, many, count) for count in (0, 1, 2)} == {"{count:,} 道题"}


def test_a_stored_run_is_worded_in_the_language_of_its_reader(tmp_path, monkeypatch):
    sums = write_sums(tmp_path / "sums.jsonl", 2)
    run = zxdesk("run", "--baseline", "wrong", "--questions", sums, "--json").json["run"]

    def show(language):
        monkeypatch.setenv("ZXDESK_LANG", language)
        return zxdesk("show", run).out, zxdesk("show", run, "--json")

    chinese_text, chinese = show("zh_CN")
    english_text, english = show("en")
    assert "满分 100" in chinese_text
    assert "out of 100" not in chinese_text
    assert "out of 100" in english_text
    assert "正确答案是 101" in chinese.results["q1"]["reason"]
    assert "the right answer is 101" in english.results["q1"]["reason"]
    assert chinese.results["q1"]["outcome"] == "graded"
    assert without_wording(chinese.json) == without_wording(english.json)
    assert show("fr_FR")[0] == english_text
