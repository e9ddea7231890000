import random
from itertools import combinations
from xml.etree import ElementTree

import pytest

from tests.support.stored_runs import MODELS
from zxdesk.reports.charts.bars import MOST_BARS, Bar, Bars
from zxdesk.reports.charts.forest import Difference, Forest
from zxdesk.reports.charts.lettering import elided, estimate, wrapped
from zxdesk.reports.charts.palette import palette
from zxdesk.reports.charts.parts import tick_text, ticks_over
from zxdesk.reports.charts.radar import Axis, Radar, Series
from zxdesk.reports.charts.scatter import Dot, Scatter
from zxdesk.reports.charts.scene import NARROWEST, Block, Outline, Text
from zxdesk.reports.charts.stacked import Part, Stack, Stacked
from zxdesk.reports.charts.svg import chart_css, svg

NAMES = [each.name for each in MODELS]
HOSTILE = '"><script>alert(1)</script>\x00\ud800\u202e'


def radar(axes, series):
    draw = random.Random(axes)
    return Radar(
        "Radar",
        [Axis(f"a{n}", NAMES[n % 8]) for n in range(axes)],
        [Series(f"s{n}/", NAMES[n], [draw.uniform(0, 100) for _axis in range(axes)]) for n in range(series)],
    )


def stacks(count):
    parts = [
        Part(f"p{n}", NAMES[n + 2], value, f"{value}", "failed") for n, value in enumerate([60, 0.01, 0, 9])
    ]
    return Stacked("Stacked", [Stack(name, parts, "69.0") for name in NAMES[:count]])


def scatter(spread):
    draw = random.Random(1)
    places = [(50 + draw.uniform(-spread, spread), 70 + draw.uniform(-spread, spread)) for _name in NAMES]
    dots = [Dot(name, name, x, y, (y - 4, y + 4)) for name, (x, y) in zip(NAMES, places, strict=True)]
    return Scatter("Scatter", "tokens a second", dots)


CHARTS = {
    **{f"radar of {a} by {s}": radar(a, s) for a in (1, 2, 3, 11, 16, 30) for s in (1, 8)},
    **{f"{count} stacks": stacks(count) for count in (1, 8)},
    **{f"scatter within {spread}": scatter(spread) for spread in (0, 3, 25)},
    "bars": Bars("Bars", [Bar(name, name, 100 - 14 * n, "99.9", (0, 100)) for n, name in enumerate(NAMES)]),
    "forest": Forest("Forest", [Difference(name, name, n - 4, (-99, n)) for n, name in enumerate(NAMES)]),
}


def texts(scene):
    return [shape for shape in scene.shapes if isinstance(shape, Text)]


@pytest.mark.parametrize("name", CHARTS)
def test_text_stays_inside_and_apart_at_any_width(name):
    for width in (NARROWEST, 340, 480, 1000):
        scene = CHARTS[name].scene(width)
        boxes = [(text.text, text.box(estimate)) for text in texts(scene) if text.text]
        for text, box in boxes:
            assert -0.5 <= box.x <= box.right <= width + 0.5, (width, text)
            assert -0.5 <= box.y <= box.bottom <= scene.height + 0.5, (width, text)
        assert [
            (width, a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.overlap(other) > 1
        ] == []
        assert all(scene.spot_at(*spot.box.centre) for spot in scene.spots)


@pytest.mark.parametrize("name", CHARTS)
def test_every_chart_is_well_formed_svg_in_every_palette(name):
    scene = CHARTS[name].scene(480)
    for colours in ("light", "dark", "print"):
        root = ElementTree.fromstring(svg(scene, palette(colours)))
        assert [each.text for each in root.findall(".//{*}title")] == [spot.tip for spot in scene.spots]
    assert ".chart .f-series7{fill:#aab2c3}" in chart_css(palette("dark"))


def test_names_stay_text_in_svg():
    scene = Bars(HOSTILE, [Bar(HOSTILE, HOSTILE, 5, "5")]).scene(900)
    root = ElementTree.fromstring(svg(scene, palette("light"), lambda key: '#"><b>'))
    assert root.find(".//{*}script") is None and root.find("{*}a").get("href") == '#"><b>'
    assert root.get("aria-label") == '"><script>alert(1)</script>\ufffd\ufffd\ufffd'


def test_charts_with_nothing_in_them_are_drawn():
    for chart in (Bars("", []), Forest("", []), Radar("", [], []), Scatter("", "", []), Stacked("", [])):
        assert chart.scene(400).spots == []
    assert Stacked("", [Stack("", [Part("k", "none", 0, "0", "failed")])]).scene(400).spots == []


def test_bars_are_ranked_and_as_long_as_their_values():
    scene = Bars("", [Bar("a", "a", 25, "25"), Bar("n", "n", None, "–"), Bar("b", "b", 75, "75")]).scene(400)
    long, short = (shape.box.width for shape in scene.shapes if isinstance(shape, Block))
    assert ([spot.key for spot in scene.spots], long) == (["b", "a", "n"], pytest.approx(3 * short))


def test_too_many_bars_keep_both_ends_and_say_so():
    scene = Bars("", [Bar(str(n), str(n), n / 10, "") for n in range(1000)]).scene(400)
    assert (len(scene.spots), scene.spots[0].key, scene.spots[-1].key) == (MOST_BARS, "999", "0")
    assert texts(scene)[-1].text == "940 in the middle are left out."


def test_a_missing_score_is_a_gap_in_the_radar_and_not_a_zero():
    axes = [Axis(name, name) for name in "abcd"]
    scene = Radar("", axes, [Series("", "", [50, None, 50, 50])]).scene(400)
    drawn = [each for each in scene.shapes if isinstance(each, Outline) and each.stroke == "series0"]
    assert ([len(each.points) for each in drawn], {spot.key for spot in scene.spots}) == ([2, 2], set("acd"))


def test_a_decided_difference_differs_in_shape_and_words_as_well_as_colour():
    rows = [Difference("a", "A", -6, (-9, -2), True), Difference("b", "B", 0.04, (-3, 3))]
    scene = Forest("", rows).scene(400)
    assert scene.description == (
        "A: −6.0, between −9.0 and −2.0, worse; B: 0.0, between −3.0 and +3.0, too close to call"
    )
    assert [type(each) for each in scene.shapes if getattr(each, "fill", None)] == [Outline, Block]


def test_long_names_keep_the_end_that_tells_them_apart():
    assert [elided(name, 150, estimate)[-5:] for name in NAMES[4:6]] == ["_K_XL", "IQ1_S"]
    assert wrapped("一二三四五六七八", 62, estimate) == ["一二三四五", "六七八"]
    assert estimate(elided("x" * 1_000_000, 100, estimate)) <= 100


@pytest.mark.parametrize(
    ("high", "shown"), [(0, "0 0.5 1"), (0.0007, "0 0.0005 0.001"), (130_000, "0 50k 100k 150k")]
)
def test_scales_have_round_numbers(high, shown):
    assert " ".join(map(tick_text, ticks_over(0, high, 3))) == shown
