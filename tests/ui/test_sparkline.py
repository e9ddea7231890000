from PySide6.QtGui import QColor

from zxdesk.ui.run.sparkline import Sparkline
from zxdesk.ui.theme import Theme


def height_of_line(image, x, card):
    rows = [y for y in range(image.height()) if image.pixelColor(x, y) != QColor(card)]
    return image.height() - rows[0]


def test_a_higher_speed_is_drawn_higher_in_either_theme(qapp, qtbot):
    theme = Theme(qapp, "light", qapp)
    line = Sparkline(theme)
    qtbot.addWidget(line)
    line.resize(200, 40)
    line.show()
    line.show_values([10] * 10 + [40] * 11)
    for choice in ("light", "dark"):
        theme.choose(choice)
        image = line.grab().toImage()
        slow, fast = (height_of_line(image, x, theme.colours.card) for x in (40, 160))
        assert 5 < slow < 15 < 30 < fast < 40
    theme.deleteLater()
