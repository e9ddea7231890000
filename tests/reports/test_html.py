"""The report, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.support.blocks import HOSTILE
from tests.support.browser import open_in_browser
from tests.support.commands import zxdesk
from tests.support.questions import write_jsonl, write_sums
from tests.support.rig import errs_on_thirds, model_on, number_in
from tests.support.stored_runs import MODELS, store_batch
from zxdesk.reports import html

expect.set_options(timeout=60_000)


@pytest.fixture
def report(tmp_path):
    def export(*runs):
        path = tmp_path / "报告 1.html"
        assert zxdesk("export", *(runs or ["last"]), "--format", "html", "--output", path).status == 0
        return path

    return export


def test_its_figures_are_the_command_lines_and_its_filters_work(server, tmp_path, report):
    def script(wire):
        if number_in(wire.request) == 4:
            wire.json({"error": {"message": "prompt is too long"}}, 400)
        else:
            errs_on_thirds(wire)

    server.script = script
    questions = write_sums(tmp_path / "sums.jsonl", 12, ("odd", "even"))
    ran = zxdesk("run", *model_on(server), "--questions", questions, "--json").json
    with open_in_browser(report()) as (page, errors, requests):
        shown = page.locator(".question:visible")
        assert f"provisional score of {ran['score']:.1f}" in page.inner_text(".headline")
        assert "11 of the 12 questions" in page.inner_text(".run")
        scores = [f"{each['score']:.1f}" for each in ran["dimensions"].values()]
        assert page.locator(".figures .grid td:nth-child(2)").all_text_contents()[:-1] == scores
        widths = sorted(bar.bounding_box()["width"] for bar in page.locator(".chart .f-bar").all())
        low, high = sorted(map(float, scores))
        assert widths[0] / widths[1] == pytest.approx(low / high, abs=0.01)

        page.locator(".chart a", has_text="even").click()
        assert shown.count() == 6
        page.select_option("select[name=mark]", "fail")
        assert shown.count() == 2
        page.fill("input[type=search]", "what is 12")
        expect(shown).to_have_count(1)
        page.fill("input[type=search]", "no such words")
        assert page.is_visible(".nothing")
        page.click("a.cell.environment")
        assert "Give the server a larger context" in page.inner_text(".question[open]")
    assert (errors, requests) == ([], [])


def test_text_from_users_and_models_stays_text(server, tmp_path, report):
    server.pages["/v1/models"] = {"data": [{"id": HOSTILE}]}
    server.script = lambda wire: wire.reply(f"{HOSTILE}\nANSWER: 5", reasoning=f"Hmm. {HOSTILE}")
    row = {"id": HOSTILE, "question": HOSTILE, "answer": 5, "dimension": HOSTILE}
    arguments = (
        "--questions",
        write_jsonl(tmp_path / "q.jsonl", [row]),
        "--name",
        HOSTILE,
        "--system",
        HOSTILE,
    )
    assert zxdesk("run", *model_on(server, HOSTILE), *arguments).status == 0
    with open_in_browser(report(), color_scheme="dark") as (page, errors, requests):
        page.click("a.cell")
        assert page.locator("script").count() == page.locator("style").count() == 1
        assert page.locator("img").count() == 0
        assert page.text_content(".text:has(mark)") == f"{HOSTILE}\nANSWER: 5"
        assert page.inner_text("mark") == "5"
    assert (errors, requests) == ([], [])


def test_several_runs_and_earlier_attempts_are_in_one_file(server, tmp_path, report):
    questions = write_sums(tmp_path / "sums.jsonl", 2)
    server.script = lambda wire: wire.reply("It is 7.")
    first, second = zxdesk(
        "run", *model_on(server), "--model", "model-b", "--questions", questions, "--json"
    ).json
    server.script = errs_on_thirds
    zxdesk("retry", first["run"], "--id", "q1")
    with open_in_browser(report(first["run"], second["run"]), width=420) as (page, errors, requests):
        scores = page.locator("#comparison .grid").first.locator("td:nth-child(-n+2)")
        assert scores.all_inner_texts() == ["model-a · retried", "50.0", "model-b", "0.0"]
        assert page.locator(".earlier > summary").all_text_contents() == ["Attempt 1 · fail"]
        assert page.evaluate("document.documentElement.scrollWidth") <= 420
    assert (errors, requests) == ([], [])


def test_a_comparison_leads_to_both_answers_and_compressed_evidence_is_all_there(home, report, monkeypatch):
    monkeypatch.setattr(html, "MOST_UNPACKED", 0)
    ids = [run.id for run in store_batch(home, (MODELS[0], MODELS[6]))]
    compared = zxdesk("compare", *ids, "--json").json
    worse = compared["pairs"][0]["worse"]
    with open_in_browser(report(*ids)) as (page, errors, requests):
        assert page.locator(".headline:visible").all_inner_texts() == [compared["conclusion"]]
        assert page.locator(".evidence").count() == 0
        page.locator(".folded[open] a").first.click()
        for side, name in zip(page.locator(".sides > div").all(), ("base", "run"), strict=True):
            expect(side).to_contain_text(worse[0][name]["reason"])
        page.keyboard.press("Escape")

        page.locator("#comparison .chart a", has_text="Maths").click()
        shown = page.locator(".question:visible")
        assert page.inner_text(".tabs [aria-current]") == MODELS[6].name
        differing = [
            change
            for shift in ("worse", "better", "both_fail")
            for change in compared["pairs"][0][shift]
            if change["dimension"] == "reasoning_math" and change["base"]["score"] != change["run"]["score"]
        ]
        assert shown.count() == len(differing) > 0
        page.click(".picked:visible")
        page.locator("input[type=search]:visible").fill("5 加 100 是多少？ end with")
        expect(shown).to_have_count(3)
        shown.first.click()
        expect(shown.first.locator(".evidence")).to_contain_text("End with a line ANSWER")
        page.go_back()
        expect(page.locator(".tabs [aria-current]")).to_have_text("Comparison")

        page.emulate_media(media="print")
        assert (page.locator(".headline:visible").count(), shown.count()) == (3, 1)
    assert (errors, requests) == ([], [])
