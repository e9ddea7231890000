"""The app's SVG icon, in the formats that Windows and macOS want."""

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from bundle.places import CHECKOUT, WORK

_SIZE = 1024
# The Dock's other icons leave this margin.
_MAC_MARGIN = 72


def draw_icons() -> None:
    WORK.mkdir(exist_ok=True)
    for name, margin in (("zxdesk.ico", 0), ("zxdesk.icns", _MAC_MARGIN)):
        image = QImage(_SIZE, _SIZE, QImage.Format.Format_RGBA8888)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            drawing = QSvgRenderer(str(CHECKOUT / "resources" / "icons" / "zxdesk.svg"))
            drawing.render(painter, image.rect().adjusted(margin, margin, -margin, -margin).toRectF())
        Image.frombytes("RGBA", (_SIZE, _SIZE), bytes(image.constBits())).save(WORK / name)
