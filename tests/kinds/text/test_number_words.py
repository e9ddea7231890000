import pytest

from zxdesk.kinds.text.maths.number_words import parse_number_words


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("十五", 15),
        ("一百五", 150),
        ("一百五十", 150),
        ("一百零五", 105),
        ("三百一十二", 312),
        ("两千零二十六", 2026),
        ("一万三千五百二十", 13520),
        ("一百二十万", 1_200_000),
    ],
)
def test_chinese_numbers_with_several_places(words, value):
    assert parse_number_words(words).value == value
