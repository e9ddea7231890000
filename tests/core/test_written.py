import pytest

from zxdesk.catalog.files.yaml_text import parse_yaml
from zxdesk.core.written import typed


def read(text):
    return typed(parse_yaml("data.yaml", text).documents[0])


def test_only_unquoted_numbers_and_booleans_get_a_type():
    data = read('{a: [1, "1", -2.50, 007, True, "true", no, ~], b: 12345678901234567891}')
    assert repr(data) == repr(
        {"a": [1, "1", -2.5, "007", True, "true", "no", None], "b": 12345678901234567891}
    )


@pytest.mark.parametrize("digits", ["0.12345678901234567891", "1e999", "1e-999", "1e99999999999999999999"])
def test_a_number_that_would_be_rounded_is_refused(digits):
    with pytest.raises(ValueError, match="quotes"):
        read(f"[{digits}]")
