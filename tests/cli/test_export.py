"""What every format of `export` has in common."""

import base64
import gzip
import json
import re
from dataclasses import replace

import pytest

from tests.support.commands import zxdesk
from tests.support.exported import csv_rows, pdf_pages, squeezed
from tests.support.questions import write_jsonl, write_sums
from tests.support.rig import model_on
from tests.support.stored_runs import DIMENSIONS, MODELS, paper_of, store_batch, views_of
from zxdesk.reports import html
from zxdesk.reports.charts.scene import Text
from zxdesk.reports.report.pictures import of_runs, pictures_of

TEXT_FORMATS = ("html", "pdf", "md", "csv", "json")
SMALL = (DIMENSIONS[1:4], 4)


@pytest.fixture
def read_back(tmp_path):
    def export(export_format, *runs):
        path = tmp_path / f"out.{export_format}"
        ran = zxdesk("export", *runs, "--output", path)
        assert ran.status == 0, ran.err
        return "".join(pdf_pages(path)) if export_format == "pdf" else path.read_text("utf-8")

    return export


def test_eight_runs_have_the_comparisons_figures_in_every_format(home, tmp_path, read_back):
    ids = [run.id for run in store_batch(home, MODELS, paper_of(*SMALL))]
    compared = zxdesk("compare", *ids, "--json").json
    assert json.loads(read_back("json", *ids))[0]["comparison"] == compared
    read_back("csv", *ids)
    # A run's id may look like a number, such as 3e360743.
    differences = {row["run"].removeprefix("'"): row["difference"] for row in csv_rows(tmp_path / "out.csv")}
    assert differences == {ids[0]: ""} | {pair["run"]: str(pair["difference"]) for pair in compared["pairs"]}
    spans = re.findall(r"[−+]\d+\.\d to [−+]\d+\.\d", zxdesk("compare", *ids).out)
    assert len(spans) >= 7
    for export_format in ("html", "pdf", "md"):
        text = squeezed(read_back(export_format, *ids))
        # The totals come first. The PDF draws the dimensions' intervals without writing them.
        for wanted in (*spans[: 7 if export_format == "pdf" else None], MODELS[3].name, MODELS[4].name):
            assert squeezed(wanted) in text, export_format
    pages = [squeezed(page) for page in pdf_pages(tmp_path / "out.pdf")]
    contents = "".join(pages).partition("Eachruninfull")[2]
    number = re.search(rf"{MODELS[2].name}(\d+)", contents)[1]
    assert pages[int(number) - 1].startswith(MODELS[2].name)


def test_labels_are_in_every_format(home, tmp_path, read_back, monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("ZXDESK_HOME", str(tmp_path / "elsewhere"))
        zxdesk("run", "--baseline", "reference", "--questions", write_sums(tmp_path / "two.jsonl", 2))
        retried = zxdesk("retry", "last", "--id", "q1", "--json").json["run"]
        assert zxdesk("export", "last", "--output", tmp_path / "run.zxbundle").status == 0
    assert zxdesk("import", tmp_path / "run.zxbundle").status == 0
    both = ("--baseline", "reference", "wrong", "--stop-when-decided", 5, "--concurrency", 1, "--json")
    stopped, _other = zxdesk("run", "--questions", write_sums(tmp_path / "q.jsonl", 50), *both).json
    (partial,) = store_batch(home, MODELS[:1], paper_of(*SMALL), answered=0.5)
    ids = [partial.id, retried, stopped["run"]]
    wanted = ("provisional", "baseline", "retried", "imported", "stopped early")
    for export_format in TEXT_FORMATS:
        text = read_back(export_format, *ids)
        assert [label for label in wanted if label not in text] == [], export_format
    assert "These runs are not compared." in read_back("md", *ids)
    views = views_of(home, [partial, *store_batch(home, MODELS[1:2], paper_of(*SMALL))])
    for picture in (*pictures_of(views[:1]).values(), *pictures_of(views).values()):
        assert any("provisional" in each.text for each in picture.scene(768).shapes if isinstance(each, Text))
    other = replace(views[1], run=views[1].run.but(paper="another"))
    said = [str(of_runs(each, picture.chart).lines) for each in (views, [views[0], other])]
    assert ["The papers differ" in each for each in said] == [False, True]


def test_a_run_with_no_answer_yet_is_exported_in_the_interfaces_language(
    home, read_back, tmp_path, monkeypatch
):
    store_batch(home, MODELS[:1], paper_of(*SMALL), answered=0)
    monkeypatch.setenv("ZXDESK_LANG", "zh_CN")
    reason = zxdesk("show", "last", "--json").json["results"][0]["reason"]
    headline = zxdesk("show", "last").out.splitlines()[1]
    assert not (reason.isascii() or headline.isascii())
    for export_format in TEXT_FORMATS:
        wanted = reason if export_format in ("csv", "json") else headline
        assert squeezed(wanted) in squeezed(read_back(export_format, "last")), export_format
    assert zxdesk("export", "last", "--output", tmp_path / "out.png").status == 0


def test_a_key_that_was_pasted_into_a_prompt_is_left_out(server, tmp_path, read_back, monkeypatch):
    key = "sk-_0123456789abcdefghij"
    monkeypatch.setenv("PASTED_KEY", key)
    monkeypatch.setattr(html, "MOST_UNPACKED", 0)
    server.script = lambda wire: wire.reply("7")
    questions = write_jsonl(tmp_path / "q.jsonl", [{"question": f"Is {key} mine?", "answer": 1}])
    zxdesk("run", *model_on(server), "--api-key-env", "PASTED_KEY", "--questions", questions, "--system", key)
    for export_format in TEXT_FORMATS:
        text = read_back(export_format, "last")
        for packed in re.findall(r'data-evidence="(.+?)"', text):
            text += gzip.decompress(base64.b64decode(packed)).decode()
        assert ("[key" in text, key[4:] in squeezed(text)) == (True, False), export_format


def test_a_refusal_names_the_remedy_and_leaves_the_earlier_file(home, tmp_path):
    ids = [run.id for run in store_batch(home, MODELS, paper_of(DIMENSIONS[1:2], 1))]
    ninth = store_batch(home, MODELS[:1], paper_of(DIMENSIONS[1:2], 1))[0].id
    (folder := tmp_path / "out").mkdir()
    (path := folder / "earlier").write_bytes(b"kept")
    for arguments, remedy in (
        ((*ids, ninth, "--format", "pdf"), "at most 8 runs"),
        (("last", "--format", "png", "--chart", "pie"), "Choose one of: scores"),
        (("last", "--format", "md", "--chart", "scores"), "--format png"),
        (("last",), "html, pdf, md, csv, json, png, bundle"),
    ):
        ran = zxdesk("export", *arguments, "--output", path)
        assert (ran.status, remedy in ran.err) == (2, True), ran.err
    assert [each.read_bytes() for each in folder.iterdir()] == [b"kept"]
    assert zxdesk("export", *ids, ninth, "--format", "csv", "--output", path).status == 0
    assert len(csv_rows(path)) == 9
