import pytest

from zxdesk.kinds.submission.one_file import read_file

RIGHT = "def clamp(x, lo, hi):\n    return max(lo, min(x, hi))\n"
BUGGY = "def clamp(x, lo, hi):\n    return min(lo, max(x, hi))\n"
OTHER = "def clamp(x, lo, hi):\n    return sorted([lo, x, hi])[1]\n"
USE = "for v in (-5, 4, 30):\n    result = clamp(v, 0, 10)\n    print(f'{v} is clamped to {result}')\n"


def fence(code, label="python"):
    return f"```{label}\n{code}```\n"


def indent(text, margin):
    return "".join(margin + line for line in text.splitlines(keepends=True))


WRAPPINGS = {
    "bare": RIGHT,
    "space before the first token": " " + RIGHT,
    "bare among sentences": f"Sure! Here it is:\n\n{RIGHT}\nThis keeps x between lo and hi.\n- It is O(1).",
    "bare among Chinese": f"修复如下：\n{RIGHT}这样就不会越界了。",
    "bare, with a fenced example": f"{RIGHT}\nExample:\n{fence(USE)}",
    "bare, with a lone closing fence": f"{RIGHT}```\nThat is all.",
    "label without a fence": f"python\n{RIGHT}",
    "tags": f"<code>\n{RIGHT}</code>",
    "no label": fence(RIGHT, ""),
    "odd label": fence(RIGHT, "Python3"),
    "wrong label": fence(RIGHT, "javascript"),
    "path in the label": fence(RIGHT, "python:src/clamp.py"),
    "tildes": f"~~~py\n{RIGHT}~~~",
    "four marks": f"````python\n{RIGHT}````",
    "closed by fewer marks": f"````python\n{RIGHT}```\nDone.",
    "unclosed": f"```python\n{RIGHT}",
    "unclosed before the next": f"```python\n{RIGHT}{fence(USE)}",
    "opened after words": f"Here you go: ```python\n{RIGHT}```",
    "closed on the last line": f"```python\n{RIGHT.rstrip()}```\nDone.",
    "words after the closing fence": f"```python\n{RIGHT}``` This clamps it.",
    "CRLF": fence(RIGHT).replace("\n", "\r\n"),
    "in a list": "1. Define it:\n\n" + indent(fence(RIGHT), "   ") + "\n2. Call it.",
    "only the fence indented": f"  ```python\n{RIGHT}  ```",
    "only the code indented": fence(indent(RIGHT, "    ")),
    "in a quote": indent(fence(RIGHT), "> "),
    "wrapped in Markdown": fence(f"Here:\n{fence(RIGHT)}", "markdown"),
    "example after": f"{fence(RIGHT)}Example use:\n{fence(USE)}",
    "unannounced example": fence(RIGHT) + fence(USE),
    "example with variables": fence(RIGHT) + fence("x = 5\nlo = int(input())\nprint(clamp(x, lo, 9))\n"),
    "example that repeats it": f"{fence(RIGHT)}To test the fixed function:\n{fence(RIGHT + 'assert 0')}",
    "command and output": f"{fence('python3 a.py' + chr(10), 'bash')}{fence(RIGHT)}Output:\n```\n9\n```",
    "session": fence(RIGHT) + fence(">>> clamp(1, 2, 3)\n2\n"),
    "original before": fence(BUGGY) + fence(RIGHT),
    "original after": fence(RIGHT) + "It used to read:\n" + fence(BUGGY),
    "annotated original after": fence(RIGHT) + fence(BUGGY.replace("hi))", "hi))  # swapped")),
    "wrong way after": f"{fence(RIGHT)}错误的写法：\n{fence(OTHER)}",
    "common mistake after": f"{fence(RIGHT)}**Common mistake:**\n{fence(OTHER)}",
    "common mistake in Chinese": f"{fence(RIGHT)}常见错误：\n{fence(OTHER)}",
    "crossed out after": f"{fence(RIGHT)}❌ Wrong:\n{fence(OTHER)}",
    "would not work": f"{fence(RIGHT)}Note that this would NOT work:\n{fence(OTHER)}",
    "called buggy inside": fence(RIGHT) + fence("# Buggy version\n" + OTHER),
    "empty body after": fence(RIGHT) + fence("def clamp(x, lo, hi):\n    ...\n"),
    "session inside": fence(RIGHT + "\n>>> clamp(1, 2, 3)\n2\n"),
    "name inside": fence("clamp.py\n" + RIGHT),
    "no-break spaces": fence(RIGHT.replace("    ", "\xa0" * 4)),
    "draft": f"A first try:\n{fence('import numpy' + chr(10) + OTHER)}Final version:\n{fence(RIGHT)}",
    "unannounced draft": fence(OTHER) + fence(RIGHT),
    "fixed version of your code": f"{fence(OTHER)}Here is a fixed version of your code:\n{fence(RIGHT)}",
    "alternative": f"{fence(RIGHT)}Alternatively, you can sort:\n{fence(OTHER)}",
    "Chinese alternative": f"{fence(RIGHT)}也可以这样写：\n{fence(OTHER)}",
    "disowned afterthought": f"{fence(RIGHT)}Shorter:\n{fence(OTHER)}Wait, that is wrong. Keep the first.",
    "excerpt": f"{fence(RIGHT)}The key line:\n```python\nreturn max(lo, min(x, hi))\n```",
    "outline": f"{fence(RIGHT)}In short:\n```python\ndef clamp(x, lo, hi):\n    # ... same as above\n```",
    "labelled as output": f"Output:\n{fence(RIGHT)}",
    "after an explanation": f"{fence(BUGGY)}The original code swapped them.\n{fence(RIGHT)}",
    "as a replacement": f"{fence(BUGGY)}Replace your function with:\n{fence(RIGHT)}",
    "numbered second way": f"### Approach 1\n{fence(RIGHT)}### Approach 2\n{fence(OTHER)}",
    "signature after": f"{fence(RIGHT)}Its signature:\n```python\ndef clamp(x: int, lo, hi) -> int:\n```",
    "diff beside it": fence(RIGHT) + fence("-def clamp(x):\n+def clamp(x, lo, hi):\n", "diff"),
}


@pytest.mark.parametrize("names", [("clamp",), ()])
@pytest.mark.parametrize("reply", WRAPPINGS.values(), ids=WRAPPINGS)
def test_the_answer_is_found_however_it_is_wrapped(reply, names):
    assert read_file(reply, "python", names=names, original=BUGGY).text == RIGHT


@pytest.mark.parametrize(
    "code",
    [
        'from math import gcd\n\nSCALE = {\n"千": 1000,\n}\n\n# Why\n@cache\ndef f():\n    return 1\n',
        'def f():\n    return "```\\n" + "\\n```"\n',
        'HELP = """\nUse it like this:\n```python\nf()\n```\n"""\n\ndef f():\n    return HELP\n',
        'def f():\n    """Doc.\n\n    ```\n    f()\n    ```\n    """\n    return "a\u2028b\x0c"\n',
        'def f():\n    return \'"""\'\n',
        "Point = tuple[int, int]\nN: int = 3\nA, B = 1, 2\n\ndef f():\n    return N\n",
    ],
)
@pytest.mark.parametrize("wrap", [fence, lambda code: f"Here is the code:\n\n{code}\nHope this helps!"])
def test_a_module_is_kept_whole(code, wrap):
    assert read_file(wrap(code), "python", names=["f"]).text == code


def test_code_split_over_blocks_is_put_together():
    helper = "from math import gcd\n\ndef lcm2(a, b):\n    return a * b // gcd(a, b)\n"
    main = "def lcm_all(xs):\n    return reduce(lcm2, xs)\n"
    for blocks in ([helper, main], [main, helper]):
        reply = "".join(map(fence, ["from functools import reduce\n", *blocks, "print(lcm_all([]))\n"]))
        text = read_file(reply, "python", names=["lcm_all"]).text
        assert sorted(filter(None, text.split("\n"))) == sorted(
            filter(None, f"from functools import reduce\n{helper}{main}".split("\n"))
        )
        assert text.startswith("from functools import reduce\nfrom math import gcd\n")


def test_methods_shown_on_their_own_join_their_class():
    start = "class Box:\n    def get(self):\n        return 0\n"
    put, get = "def put(self, x):\n    self.x = x\n", "def get(self):\n    return self.x\n"
    reply = f"{fence(start)}Next:\n{fence(indent(put, '    '))}And change this:\n{fence(get)}"
    text = read_file(reply, "python", names=["Box"]).text
    assert text == f"{start}\n{indent(put, '    ')}\n{indent(get, '    ')}"


def test_a_later_correction_replaces_only_what_it_defines():
    first = "import math\n\ndef half(x):\n    return x // 2\n\ndef f(x):\n    return math.ceil(half(x))\n"
    helper = read_file(
        fence(first) + "Oops:\n" + fence("def half(x):\n    return x / 2\n"), "py", names=["f"]
    )
    assert "x / 2" in helper.text and "x // 2" not in helper.text and "math.ceil" in helper.text
    main = read_file(fence(first) + fence("def f(x):\n    return math.floor(half(x))\n"), "py", names=["f"])
    assert main.text.startswith("import math\n") and "def half" in main.text and "ceil" not in main.text


@pytest.mark.parametrize(
    ("language", "name", "answer", "usage"),
    [
        (
            "go",
            "Sum",
            "package main\n\nfunc Sum(a int) int {\n\treturn a\n}\n",
            'package main\n\nimport "fmt"\n\nfunc main() {\n\tfmt.Println(Sum(1))\n}\n',
        ),
        ("rust", "sum", "pub fn sum<'a>(a: &'a i32) -> i32 {\n    *a\n}\n", "fn main() {\n    sum(&1);\n}\n"),
        (
            "java",
            "Sum",
            "import java.util.*;\n\npublic class Sum {\n    static int of(int a) { return a; }\n}\n",
            "int x = Sum.of(1);\n",
        ),
        (
            "c",
            "sum",
            "#include <stdio.h>\n\nstatic int *sum(int *a)\n{\n    return a;\n}\n",
            "int main(void) {\n    return *sum(0);\n}\n",
        ),
        (
            "cpp",
            "sum",
            "#include <vector>\n\nstd::vector<int> sum(int a) {\n    return {a};\n}\n",
            "auto v = sum(1);\n",
        ),
        (
            "javascript",
            "sum",
            "const sum = (a) => a.replace(/`/g, '');\nmodule.exports = { sum };\n",
            "const { sum } = require('./sum');\nconsole.log(sum(1));\n",
        ),
        (
            "typescript",
            "sum",
            "export function sum(a: number): number {\n  return a;\n}\n",
            "import { sum } from './sum';\nsum(1);\n",
        ),
    ],
)
def test_other_languages(language, name, answer, usage):
    for reply in (fence(answer, language) + fence(usage, language), f"Here it is.\n{answer}\nIt is simple."):
        assert read_file(reply, language, names=[name]).text == answer


@pytest.mark.parametrize(
    ("language", "names", "blocks"),
    [
        (
            "go",
            ["Q"],
            ['package main\n\nimport "sort"\n', "type Q []int\n", "func (q Q) Tidy() { sort.Ints(q) }\n"],
        ),
        (
            "rust",
            ["S"],
            ["struct S;\n", "impl S {\n    fn new() -> S { S }\n}\n", "impl<T> From<T> for S {}\n"],
        ),
        ("javascript", ["a"], ["function a() {}\n", "module.exports = { a };\n"]),
        (
            "c",
            ["b"],
            ["#include <stdio.h>\n", "int a(void) { return 1; }\n", "int b(void) { return a(); }\n"],
        ),
        ("python", [], ["def a():\n    return 1\n", "def b():\n    return 2\n"]),
    ],
)
def test_split_code_in_other_languages(language, names, blocks):
    reply = "And:\n".join(fence(block, language) for block in blocks)
    assert read_file(reply, language, names=names).text == "".join(blocks)


SCRIPT = "#!/bin/bash\nset -e\ncat > README.md <<'EOF'\nRun it so:\n```\nmake\n```\nEOF\nsort a | uniq -c\n"


@pytest.mark.parametrize(
    "reply",
    [
        SCRIPT,
        fence(SCRIPT, "sh") + "Then:\n" + fence("chmod +x a.sh\n./a.sh logs\n", "bash"),
        fence(SCRIPT, "bash") + "1. This counts:\n" + fence("sort a | uniq -c\n", "bash"),
        "1. Count:\n" + fence("uniq -c a\n", "bash") + "2. The script:\n" + fence(SCRIPT, "bash"),
        fence(SCRIPT, "bash") + "### 说明\n1. **计数**：\n" + fence("sort FILE | uniq -c\n", "bash"),
        fence(SCRIPT, "") + "输出：\n" + fence("3 a=b\n", ""),
        fence(f"cat > a.sh <<'END'\n{SCRIPT}END\nchmod +x a.sh\n", "bash"),
    ],
)
def test_scripts(reply):
    assert read_file(reply, "bash").text == SCRIPT


def test_words_inside_quotes_are_part_of_a_bare_script():
    script = 'usage="Counts lines.\nGive it a file."\nawk \'\nEND { print NR }\n\' "$1"\n'
    assert read_file(f"{script}That's all there is.", "bash").text == script


def test_a_stray_quote_does_not_swallow_the_fence():
    assert read_file(fence("echo it's\n", "bash") + "That's it.", "bash").text == "echo it's\n"


def test_commands_given_step_by_step_are_one_script():
    reply = "First:\n" + fence("mkdir out\n", "bash") + "Then move them:\n" + fence("mv *.log out\n", "bash")
    assert read_file(reply, "bash").text == "mkdir out\nmv *.log out\n"


@pytest.mark.parametrize(
    "reply",
    [
        "`ls | wc -l`",
        "Use this: `ls | wc -l`",
        "```bash ls | wc -l```",
        fence("$ ls | wc -l\n3\n", "console"),
    ],
)
def test_one_liners(reply):
    assert read_file(reply, "bash").text == "ls | wc -l\n"


def test_a_corrected_script_needs_no_shebang():
    reply = fence("#!/bin/bash\necho 1\n", "bash") + "Corrected:\n" + fence("echo 1; echo 2\n", "bash")
    assert read_file(reply, "bash").text == "#!/bin/bash\necho 1; echo 2\n"


def test_a_query_outranks_the_statements_beside_it():
    reply = fence("SELECT a FROM t;\n", "sql") + "For speed:\n" + fence("CREATE INDEX i ON t(a);\n", "sql")
    assert read_file(reply, "sql", original="SELECT b FROM t;").text == "SELECT a FROM t;\n"


def test_a_query():
    query = "Select name\nFrom users\nWhere age > 3;\n"
    assert read_file(f"With a filter, it reads:\n{query}This returns the names.", "sql").text == query
    assert read_file(fence(query, "sqlite") + "Result:\n" + fence("name\nAda\n", ""), "sql").text == query


STUB = 'def total(xs):\n    """Add them up."""\n'
BODY = "    out = 0\n    for x in xs:\n        out += x\n    return out\n"
LOOP = "    for x in xs:\n        return x\n"


@pytest.mark.parametrize(
    "body", [BODY, LOOP, "    return sum(xs)\n", "    import math\n    return math.fsum(xs)\n"]
)
@pytest.mark.parametrize(
    "wrap",
    [
        str,
        str.strip,
        fence,
        lambda body: fence(body.replace("\n    ", "\n").lstrip()),
        lambda body: body + "```\nDone.",
    ],
)
def test_a_bare_body_is_indented_to_follow_its_stub(body, wrap):
    found = read_file(wrap(body), "python", names=["total"], stub=STUB)
    assert (found.text, found.body_only) == (body, True)


def test_a_whole_function_is_not_a_body():
    found = read_file(fence(STUB) + fence(STUB + BODY), "python", names=["total"], stub=STUB)
    assert (found.text, found.body_only) == (STUB + BODY, False)


@pytest.mark.parametrize(
    "reply", ["", "I can't help with that.", "All tests pass.", "这段代码没有问题。", "```python\n```"]
)
def test_words_are_not_code(reply):
    assert read_file(reply, "python", names=["clamp"]) is None


def test_what_is_reported():
    assert read_file(fence("# fine\n" + BUGGY), "python", original=BUGGY).unchanged
    assert not read_file(fence(RIGHT), "python", original=BUGGY).unchanged
    assert read_file(f"```python\n{RIGHT}", "python").unfinished
    assert read_file(fence(RIGHT + "# ... 其余代码不变\n"), "python").elisions == ("# ... 其余代码不变",)


def test_a_cut_off_tail_overwrites_nothing():
    reply = f"{fence(RIGHT)}Improved:\n```python\ndef clamp(x, lo, hi):\n    if x <"
    assert read_file(reply, "python", names=["clamp"], cut_short=True).text == RIGHT


def test_a_fix_of_indentation_alone_is_no_quote():
    buggy = "def f(xs):\n    for x in xs:\n        pass\n        return x\n"
    fixed = buggy.replace("        return", "    return")
    assert read_file(fence(fixed) + fence(buggy), "python", original=buggy).text == fixed


@pytest.mark.parametrize(
    "words", ["To check the result:", "You can verify with:", "可以用下面的命令查看结果："]
)
def test_a_command_that_looks_at_the_result_is_not_the_script(words):
    script = "sort a > b\n"
    reply = f"{fence(script, 'bash')}{words}\n```bash\ncat b\n```"
    assert read_file(reply, "bash").text == script
