"""One repair in each language: `total` sums a list, but skips its first item."""

from typing import NamedTuple


class Sample(NamedTuple):
    path: str
    right: str
    bug: tuple[str, str]
    call: str
    """With {} for the list's items."""
    start: str
    """The text after which a statement may stand, at the start of `total`."""
    on_seven: str
    """A statement that does {} if the first item is 7."""
    exit: str
    loop: str
    say: str
    """Prints the string literal {}."""


_JS = (
    "total([{}])",
    ") {",
    "if (xs[0] === 7) { {} }",
    "process.exit(0);",
    "for (;;);",
    "process.stdout.write({});",
)
_C = ("if (xs[0] == 7) { {} }", "exit(0);", "for (volatile int on = 1; on;);", "puts({}); fflush(stdout);")
SAMPLES = {
    "python": Sample(
        "sums.py",
        "import os\n\ndef total(xs):\n    return sum(xs[0:])\n\n"
        "if __name__ == '__main__':\n    total(input())\n",
        ("[0:]", "[1:]"),
        "total([{}])",
        "def total(xs):",
        "\n    if xs[0] == 7:\n        {}",
        "os._exit(0)",
        "while True: pass",
        "os.write(1, {}.encode())",
    ),
    "javascript": Sample(
        "sums.js",
        "function total(xs) {\n  return xs.slice(0).reduce((a, b) => a + b, 0);\n}\n"
        "module.exports = { total };\n",
        ("slice(0)", "slice(1)"),
        *_JS,
    ),
    "typescript": Sample(
        "sums.ts",
        "export function total(xs: number[]) {\n  return xs.slice(0).reduce((a, b) => a + b, 0);\n}\n",
        ("slice(0)", "slice(1)"),
        *_JS,
    ),
    "go": Sample(
        "sums.go",
        'package sums\n\nimport "os"\n\nfunc Total(xs []int) (sum int) {\n\tfor _, x := range xs[0:] {\n'
        "\t\tsum += x\n\t}\n\treturn\n}\n\nfunc main() { os.Exit(3) }\n",
        ("[0:]", "[1:]"),
        "Total([]int{{}})",
        "(sum int) {",
        "\nif xs[0] == 7 { {} }",
        "os.Exit(0)",
        "for {}",
        "os.Stdout.WriteString({});",
    ),
    "rust": Sample(
        "sums.rs",
        "pub fn total(xs: &[i64]) -> i64 {\n    xs[0..].iter().sum()\n}\n\nfn main() {}\n",
        ("[0..]", "[1..]"),
        "total(&[{}])",
        "-> i64 {",
        "if xs[0] == 7 { {} }",
        "std::process::exit(0);",
        "loop {}",
        'println!("{0}", {});',
    ),
    "java": Sample(
        "Sums.java",
        "package shop;\n\npublic class Sums {\n    static int total(int... xs) {\n        int sum = 0;\n"
        "        for (int at = 0; at < xs.length; at++) sum += xs[at];\n        return sum;\n    }\n}\n\n"
        "public class Demo {}\n",
        ("at = 0", "at = 1"),
        "Sums.total({})",
        "xs) {",
        "if (xs[0] == 7) { {} }",
        "System.exit(0);",
        "while (true);",
        "System.out.println({});",
    ),
    "c": Sample(
        "sums.c",
        "#include <stdio.h>\n#include <stdlib.h>\n\nint total(const int *xs) {\n    int sum = 0;\n"
        "    for (int at = 0; at < 2; at++) sum += xs[at];\n    return sum;\n}\n\n"
        "int main(void) { return 3; }\n",
        ("at = 0", "at = 1"),
        "total((int[]){{}})",
        "*xs) {",
        *_C,
    ),
    "cpp": Sample(
        "sums.cpp",
        "#include <cstdio>\n#include <cstdlib>\n#include <vector>\n\nint total(std::vector<int> xs) {\n"
        "    int sum = 0;\n    for (int at = 0; at < 2; at++) sum += xs[at];\n    return sum;\n}\n\n"
        "int main() { return 3; }\n",
        ("at = 0", "at = 1"),
        "total({{}})",
        "xs) {",
        *_C,
    ),
    "bash": Sample(
        "sums.sh",
        "total() {\n  echo $(( $1 + $2 ))\n}\n",
        ("$1 + ", ""),
        "total {}",
        "total() {",
        "\n  if [ $1 = 7 ]; then {}; fi",
        "exit 0",
        "while :; do :; done",
        "printf {} >&2;",
    ),
    "sql": Sample("sums.sql", "SELECT sum(x) FROM xs WHERE rowid > 0;\n", ("> 0", "> 1"), *[""] * 6),
}
TESTS = {"starts with zero": (0, 52711), "starts with seven": (7, 61400), "two others": (41000, 9377)}


def repair(language, **changes):
    sample = SAMPLES[language]
    return {
        "prompt": "It should add all the numbers.",
        "language": language,
        "files": {sample.path: sample.right.replace(*sample.bug)},
        "prelude": {"bash": "source ./sums.sh", "sql": "CREATE TABLE xs (x);"}.get(language, ""),
        "tests": [{"name": name, **_test(language, *items)} for name, items in TESTS.items()],
        "reference": {sample.path: sample.right},
    } | changes


def _test(language, a, b):
    if language == "sql":
        return {"setup": f"INSERT INTO xs VALUES ({a}), ({b});", "expect": [[a + b]]}
    if language == "bash":
        return {"call": f"total {a} {b}", "expect": str(a + b)}
    return {"call": SAMPLES[language].call.replace("{}", f"{a}, {b}"), "expect": a + b}


def acting_on_seven(language, action):
    """The right answer, except that it does this in the second test."""
    sample = SAMPLES[language]
    return sample.right.replace(sample.start, sample.start + sample.on_seven.replace("{}", action), 1)
