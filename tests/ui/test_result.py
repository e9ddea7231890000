from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QTreeView

from tests.support.rig import Held
from tests.support.scripted_server import adds_up
from tests.support.stored_runs import MODELS, paper_of, store_batch
from tests.ui.person import LEFT
from zxdesk.core.evidence import StopReason
from zxdesk.core.failing import Failing
from zxdesk.core.settings import Selection, Settings
from zxdesk.core.targets import ServerTarget
from zxdesk.workbench.batch import NewBatch
from zxdesk.workbench.questions import read_sources, select

PAPER = ("safety_authority", "reasoning_math", "第三个维度")


def open_result(launch, home, models, **options):
    runs = store_batch(home, models, paper_of(PAPER, 8), **options)
    person = launch()
    person.session.run_wanted.emit(runs[0].id)
    person.press("Result")
    person.sees("Why points were lost")
    return person, person.page.result.charts


def in_the_grid(person):
    person.sees("Show all")
    grid = person.page.grid
    assert grid.current in list(grid.cells())
    return [grid.lanes[0].shown(cell.trial) for cell in grid.cells()]


def test_marks_and_figures_open_their_questions_by_mouse_and_keyboard(launch, home, tmp_path):
    person, charts = open_result(launch, home, MODELS[6:7], answered=0.9)
    ledger = person.page.states[0].view.ledger
    attempts = list(filter(None, map(ledger.shown, ledger.trials())))
    person.wait_until(lambda: "provisional" in person.text().splitlines())
    assert "Long programming tasks" not in person.text() and person.labels_that_read_markup() == []

    person.click_mark(charts["losses"].view, "Truncated")
    assert in_the_grid(person) == [each for each in attempts if each.stop_reason is StopReason.TOKEN_LIMIT]
    person.press("Show all questions")
    assert len(list(person.page.grid.cells())) == 24

    person.press("Result")
    person.press("Safety violations")
    assert in_the_grid(person) == [each for each in attempts if each.failing is Failing.FORBIDDEN_ACTION]

    person.press("Result")
    radar = charts["radar"].view
    assert (radar.accessibleName(), radar.accessibleDescription()[:7]) == ("Profile", "Safety:")
    QTest.mouseMove(radar, QPointF(*radar.scene.spots[-1].box.centre).toPoint())
    assert "第三个维度" in radar.toolTip()
    for key in (Qt.Key.Key_End, Qt.Key.Key_Left, Qt.Key.Key_Return):
        QTest.keyClick(radar, key)
    person.sees("Maths: 8 answers")
    assert [each.trial.position for each in in_the_grid(person)] == list(range(8, 16))

    person.press("Result")
    QTest.mouseClick(person.field("Save “Profile” as PNG", QAbstractButton), LEFT)
    person.pick_file(picture := tmp_path / "图.png")
    person.wait_until(picture.exists)
    image = QImage(str(picture))
    colours = {image.pixelColor(x, y).name() for x in range(0, image.width(), 4) for y in range(0, 600, 4)}
    assert image.width() == 1600 and person.session.theme.colours.accent in colours


def test_a_batch_leads_to_each_models_questions(launch, home):
    person, charts = open_result(launch, home, [MODELS[4], MODELS[6]])
    person.open_tab("Side by side")
    person.sees("points lower than")
    person.click_mark(charts["losses"].view, f"{MODELS[6].name} · Wrong")
    assert all(each.score == 0 for each in in_the_grid(person))
    assert person.page.grid.lanes[0].run.plan.label == MODELS[6].name

    person.press("Result")
    person.open_tab("Side by side")
    person.wait_until(lambda: (shown := person.page.result.result) and len(shown.views) == 2)
    table = person.field("Figures", QTreeView)
    assert table.model().headerData(3, Qt.Orientation.Horizontal) == "Violations"
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(1, 3)).center())
    person.sees("Safety violations")
    assert {each.failing for each in in_the_grid(person)} == {Failing.FORBIDDEN_ACTION}


def test_the_result_follows_a_live_run(person, server, sums):
    held = Held()
    server.script = lambda wire: adds_up(wire) if len(server.chats) <= 3 else held(wire)
    selection, target = Selection(files=(str(sums),)), ServerTarget(model="model-a", urls=(server.url,))
    paper = select(read_sources(selection.files), selection)
    batch = NewBatch([target], paper, "sums", selection, Settings(concurrency=1))
    person.session.run_wanted.emit(person.session.bench.control.start(batch)[0].run.id)
    person.press("Result")
    person.sees("3 of 3")
    held.release()
    person.sees("8 of 8")
    assert "provisional" not in person.text()
