import pytest

from zxdesk.catalog.files.yaml_text import load_yaml


def test_scalars_stay_as_written(write):
    text = 'a: [no, 007, 1:30, 1e3, 0.10, true, "null"]\nb: null\nc:\n1: "\\ud83d\\ude00"\n'
    assert load_yaml(write("p.yaml", text)) == {
        "a": ["no", "007", "1:30", "1e3", "0.10", "true", "null"],
        "b": None,
        "c": None,
        "1": "😀",
    }


def test_aliases_and_merges(write):
    text = "base: &base {a: x, b: y}\nmore: {b: z, <<: *base}\n"
    assert load_yaml(write("p.yaml", text))["more"] == {"a": "x", "b": "z"}


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("a: 1\nb: c: d\n", "bad_yaml", 2),
        ('a: 1\nb: "open\nc: 2\n', "bad_yaml", 2),
        ("a: 1\nb: \x07\n", "bad_yaml", 2),
        ("a: 1\nb: 2\na: 3\n", "duplicate_key", 3),
        ("a: !!python/name:os.getcwd\n", "yaml_tag", 1),
        ("a: &a [*a]\n", "yaml_alias", 1),
        ("[a]: b\n", "yaml_key", 1),
        ("[" * 100_000, "too_deep", 1),
    ],
    ids=range(8),
)
def test_errors_name_the_line(text, code, line, refusal):
    message = refusal("p.yaml", text, load_yaml)
    assert message.code == f"files.{code}"
    assert f"line {line}:" in message.text


def test_an_alias_bomb_is_measured_not_expanded(refusal):
    levels = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(20))
    assert refusal("p.yaml", "a0: &a0 x\n" + levels, load_yaml).code == "files.too_many_values"


def test_several_documents(refusal):
    assert refusal("p.yaml", "a: 1\n---\nb: 2\n", load_yaml).code == "files.yaml_documents"
