import pytest

from zxdesk.kinds.code.languages import Language
from zxdesk.kinds.code.remarks import without_remarks


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("python", 'def f():\n    """gone\n    gone"""\n    return "# kept", """kept"""  # gone'),
        ("typescript", "f('// kept', `/* kept */`, /\\// /* gone */); // gone"),
        ("go", "f('\"', `// kept`) // gone"),
        ("rust", "fn f<'a>(kept: &'a str) { /* gone\n gone */ } // it's gone"),
        ("c", '#include <kept.h>\nputs("// kept"); // gone'),
        ("sql", "SELECT '-- kept' /* gone */ -- gone"),
        ("bash", "#!/kept\necho ${#kept} '# kept' # gone"),
    ],
)
def test_comments_go_and_strings_and_lines_stay(language, source):
    left = without_remarks(source, Language(language))
    assert "gone" not in left
    assert (left.count("kept"), left.count("\n")) == (source.count("kept"), source.count("\n"))
