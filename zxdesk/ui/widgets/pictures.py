"""Screenshots, side by side and as large as there is room for."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from zxdesk.core.blocks import ImageBlock, Picture
from zxdesk.core.i18n import _
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.basics import GAP, STRETCH, ElidedLabel, clear, column, holder, label, row

_MOST_PIXELS = 4096 * 4096
_USUAL_SIZE = QSize(1280, 720)


class PictureView(QWidget):
    """It is decoded when it first comes into view."""

    def __init__(self, theme: Theme, picture: Picture) -> None:
        super().__init__()
        self._theme = theme
        self._buffer = QBuffer(self)
        self._buffer.setData(QByteArray.fromBase64(picture.data.encode()))
        self._reader = QImageReader(self._buffer, b"jpeg" if "jpeg" in picture.uri[:20] else b"png")
        self._reader.setAutoDetectImageFormat(False)
        size = self._reader.size()
        is_usable = not size.isEmpty() and size.width() * size.height() <= _MOST_PIXELS
        self._size = size if is_usable else _USUAL_SIZE
        self._image: QImage | None = None if is_usable else QImage()
        self.setAccessibleName(picture.label)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    @property
    def image(self) -> QImage:
        if self._image is None:
            self._image = self._reader.read()
        return self._image

    def heightForWidth(self, width: int) -> int:
        return min(width, self._size.width()) * self._size.height() // self._size.width()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._size.scaled(self.size().boundedTo(self._size), Qt.AspectRatioMode.KeepAspectRatio)
        place = QRectF(0, 0, size.width(), size.height())
        with QPainter(self) as painter:
            if self.image.isNull():
                painter.drawText(place, Qt.AlignmentFlag.AlignCenter, _("This picture can't be shown."))
            elif not size.isEmpty():
                # The painter's own scaling skips pixels, which loses small print.
                pixels = size * self.devicePixelRatioF()
                painter.drawImage(
                    place, self.image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
                )
            painter.setPen(QColor(self._theme.colours.edge))
            painter.drawRect(place.adjusted(0, 0, -1, -1))


class Gallery(QScrollArea):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._rows = column(gap=4)
        content = holder(column(self._rows, STRETCH))
        content.setObjectName("scrolled")
        self.setAccessibleName(_("Screenshots"))
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would change the pictures' width, and with it their need of a bar.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setWidget(content)

    def show_pictures(self, blocks: Sequence[ImageBlock]) -> None:
        clear(self._rows)
        for block in blocks:
            names, pictures = row(gap=GAP), row(gap=GAP)
            for picture in block.pictures:
                name = ElidedLabel("quiet")
                name.setText(picture.label)
                names.addWidget(name, 1)
                pictures.addWidget(PictureView(self._theme, picture), 1)
            self._rows.addLayout(column(label(block.label, wrap=True), names, pictures, GAP, gap=3))
        self.verticalScrollBar().setValue(0)
