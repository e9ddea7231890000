from tests.ui.person import idle
from zxdesk.ui.run.sparkline import Sparkline


def height_of_line(image, x, card):
    rows = [y for y in range(image.height()) if image.pixelColor(x, y).name() != card.lower()]
    return image.height() - rows[0]


def test_a_higher_speed_is_drawn_higher_in_either_theme(person):
    theme = person.session.theme
    line = Sparkline(theme)
    line.setParent(person.window)
    line.resize(200, 40)
    line.show_values([10] * 10 + [40] * 11)
    line.show()
    for choice in ("light", "dark"):
        theme.choose(choice)
        idle(0)
        image = line.grab().toImage()
        slow, fast = (height_of_line(image, x, theme.colours.card) for x in (40, 160))
        assert 5 < slow < 15 < 30 < fast < 40
