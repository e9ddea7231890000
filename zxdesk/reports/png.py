"""One chart as a picture."""

from zxdesk.core.messages import Message
from zxdesk.reports.charts.painted import PICTURE_WIDTH, png
from zxdesk.reports.charts.palette import palette
from zxdesk.reports.charts.scene import Chart, Text
from zxdesk.reports.qt_host import missing_from_fonts, start_qt


def png_of(chart: Chart) -> tuple[bytes, list[Message]]:
    """The file, and warnings about it. Any thread may call this."""
    start_qt()
    texts = (shape.text for shape in chart.scene(PICTURE_WIDTH).shapes if isinstance(shape, Text))
    return png(chart, PICTURE_WIDTH, palette("light")), missing_from_fonts(chart.title + "".join(texts))
