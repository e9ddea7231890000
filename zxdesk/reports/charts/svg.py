"""A scene as SVG. It holds no script and no style, so it suits a page with a strict policy."""

from collections.abc import Callable
from html import escape

from zxdesk.reports.charts.lettering import printable
from zxdesk.reports.charts.palette import Palette
from zxdesk.reports.charts.scene import TEXT_SIZE, Block, Box, Scene, Shape, Text

_FONTS = "Inter, system-ui, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', sans-serif"


def svg(scene: Scene, palette: Palette, link: Callable[[str], str | None] = lambda key: None) -> str:
    """`link` gives the address that a mark's key leads to, if any."""
    size = f"{_n(scene.width)} {_n(scene.height)}"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" class="chart" viewBox="0 0 {size}" '
        f'width="{_n(scene.width)}" height="{_n(scene.height)}" '
        f'role="group" aria-label="{_text(scene.title)}" '
        f'font-family="{_FONTS}" font-size="{TEXT_SIZE}" stroke-linejoin="round"><g aria-hidden="true">',
        *(_shape(shape, palette) for shape in scene.shapes),
        "</g>",
    ]
    for spot in scene.spots:
        area = f'<rect {_box(spot.box)} fill="#000" fill-opacity="0"><title>{_text(spot.tip)}</title></rect>'
        address = link(spot.key)
        parts.append(f'<a href="{escape(address)}">{area}</a>' if address else area)
    return "".join(parts) + "</svg>"


def chart_css(palette: Palette) -> str:
    """Rules that recolour every chart of a page, for use within a media query."""
    return "".join(
        f".chart .f-{role}{{fill:{colour}}}.chart .s-{role}{{stroke:{colour}}}"
        for role, colour in palette.items()
    )


def _shape(shape: Shape, palette: Palette) -> str:
    if isinstance(shape, Text):
        where = f'x="{_n(shape.x)}" y="{_n(shape.baseline)}" text-anchor="{shape.anchor}"'
        return f"<text {where} {_paint(palette, shape.colour)}>{_text(shape.text)}</text>"
    if isinstance(shape, Block):
        return f'<rect {_box(shape.box)} rx="{_n(shape.radius)}" {_paint(palette, shape.fill)}/>'
    points = " ".join(f"{_n(x)},{_n(y)}" for x, y in shape.points)
    extras = f' stroke-width="{_n(shape.width)}"' if shape.stroke else ""
    extras += f' fill-opacity="{shape.opacity}"' if shape.opacity < 1 else ""
    extras += f' stroke-dasharray="{" ".join(map(_n, shape.dashes))}"' if shape.dashes else ""
    tag = "polygon" if shape.closed or shape.fill else "polyline"
    return f'<{tag} points="{points}" {_paint(palette, shape.fill, shape.stroke)}{extras}/>'


def _paint(palette: Palette, fill: str | None, stroke: str | None = None) -> str:
    classes = " ".join(f"{sort}-{role}" for sort, role in (("f", fill), ("s", stroke)) if role)
    line = f' stroke="{palette[stroke]}"' if stroke else ""
    return f'class="{classes}" fill="{palette[fill] if fill else "none"}"{line}'


def _box(box: Box) -> str:
    return f'x="{_n(box.x)}" y="{_n(box.y)}" width="{_n(box.width)}" height="{_n(box.height)}"'


def _text(text: str) -> str:
    return escape(printable(text))


def _n(value: float) -> str:
    return f"{round(value, 1):g}"
