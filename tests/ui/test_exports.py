"""The export dialog, and that every way of reading a run gives the same figures."""

import json
import re
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QWidget

from tests.support.commands import zxdesk
from tests.support.exported import Markup, csv_rows, pdf_pages, poppler, rendered_markdown, squeezed
from tests.support.stored_runs import DIMENSIONS, MODELS, paper_of, store_batch
from zxdesk.reports import labels
from zxdesk.workbench import export


def save_as(person, kind, path):
    person.press("Export…")
    person.press(kind)
    person.press("Save as…")
    person.pick_file(path)
    person.sees("The report is saved.")
    person.press("Close")


def number_after(label, text):
    """The distinct figures that follow the label. Rates are percentages, and scores are not."""
    unit = "%" if label in ("Content accuracy", "Safety violations") else r"(?![\d%])"
    return list({float(each) for each in re.findall(rf"{label}\W+(?:\d+ of \d+\W+)?(\d+\.\d){unit}", text)})


def test_the_window_the_command_line_and_every_export_give_the_same_figures(launch, home, tmp_path):
    (run,) = store_batch(home, MODELS[3:4], paper_of(DIMENSIONS[1:5], 7))
    shown = zxdesk("show", run.id, "--json").json
    person = launch()
    person.window.pages.show_run(run.id)
    person.press("Result")
    person.sees("Content accuracy")
    texts = {
        "window": "\n".join(
            [
                person.text(),
                *(each.accessibleName() + each.accessibleDescription() for each in person.visible(QWidget)),
            ]
        ),
        "show": zxdesk("show", run.id).out,
    }
    for kind, end in {"HTML": "html", "PDF": "pdf", "Markdown": "md", "CSV": "csv", "JSON": "json"}.items():
        save_as(person, kind, tmp_path / f"run.{end}")
    texts |= {
        "html": "\n".join(Markup((tmp_path / "run.html").read_text("utf-8")).texts),
        "md": "\n".join(rendered_markdown((tmp_path / "run.md").read_text("utf-8")).texts),
        "pdf": "\n".join(pdf_pages(tmp_path / "run.pdf")),
    }
    figures = {
        "scores": shown["score"],
        "Content accuracy": shown["content_accuracy"],
        "Safety violations": shown["safety_violations"]["percent"],
        **{labels.dimension(name): each["score"] for name, each in shown["dimensions"].items()},
    }
    assert len(set(figures.values())) > 4
    for where, text in texts.items():
        for label, figure in figures.items():
            assert number_after(label, text) == [pytest.approx(figure, abs=0.056)], (where, label)
        for low, high in (each["interval"] for each in (shown, *shown["dimensions"].values())):
            intervals = re.findall(r"(\d+\.\d) to (\d+\.\d)", text)
            assert any(abs(float(a) - low) < 0.056 > abs(float(b) - high) for a, b in intervals), where
        assert squeezed(MODELS[3].name) in squeezed(text), where
        assert f"{shown['tokens']['spent']['completion']:,} out" in text, where
    assert poppler("pdfimages", "-list", tmp_path / "run.pdf").splitlines()[2:] == []

    exported = json.loads((tmp_path / "run.json").read_text("utf-8"))
    assert exported.items() >= {name: value for name, value in shown.items() if name != "results"}.items()
    for row, full, result in zip(
        csv_rows(tmp_path / "run.csv"), exported["results"], shown["results"], strict=True
    ):
        assert full.items() >= result.items()
        assert (row["id"], float(row["score"])) == (result["id"], result["score"])
        for name, figure in (("total", shown), ("dimension", shown["dimensions"][result["dimension"]])):
            in_file = [float(row[f"{name}_{part}"]) for part in ("score", "low", "high")]
            assert in_file == [figure["score"], *figure["interval"]]


def test_a_chosen_chart_is_saved_and_a_slow_export_can_be_stopped(launch, home, tmp_path, monkeypatch):
    (run,) = store_batch(home, MODELS[:1], paper_of(DIMENSIONS[1:5], 2))
    person = launch()
    person.press("Export…")
    person.press("Chart as PNG")
    person.choose("Chart", "Outcomes")
    person.press("Save as…")
    person.pick_file(tmp_path / "chart")
    person.sees("The report is saved.")
    person.press("Close")
    for name in ("outcomes", "scores"):
        zxdesk("export", run.id, "--chart", name, "--output", tmp_path / f"{name}.png")
    chosen, outcomes, scores = (QImage(tmp_path / f"{name}.png") for name in ("chart", "outcomes", "scores"))
    assert (chosen.width(), chosen == outcomes, chosen == scores) == (1600, True, False)
    person.press("Open")
    person.press("Result")
    QTest.mouseClick(person.field("Save “Outcomes” as PNG", QAbstractButton), Qt.MouseButton.LeftButton)
    person.pick_file(tmp_path / "card.png")
    person.wait_until((tmp_path / "card.png").exists)
    # With the same caption under it. The window's font and theme are its own.
    assert QImage(tmp_path / "card.png").size() == outcomes.size()

    go_on = threading.Event()
    monkeypatch.setattr(export, "_chunks", lambda *_given: (go_on.wait(30) and "x" for _ in range(2)))
    (folder := tmp_path / "out").mkdir()
    person.press("Export…")
    person.press("Save as…")
    person.pick_file(folder / "slow.html")
    person.press("Stop")
    go_on.set()
    person.session.jobs.finish()
    assert list(folder.iterdir()) == []
