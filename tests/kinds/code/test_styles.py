"""Right answers in styles that the question's author didn't think of."""

import pytest

from tests.kinds.code.samples import SAMPLES, repair
from tests.support.code_questions import block, graded, task_of
from zxdesk.core.evidence import Reply
from zxdesk.kinds.code.handed_in import handed_in

JS = "function total(xs) { return xs[0] + xs[1]; }\n"
C = "int total(const int *xs) { return xs[0] + xs[1]; }\n"
GO = "func Total(xs []int) int { return xs[0] + xs[1] }\n"
MODULES = {
    "its own place": "import { fileURLToPath } from 'node:url';\nimport { createRequire } from 'module';\n"
    "const require = createRequire(import.meta.url);\nconst __filename = fileURLToPath(import.meta.url);\n"
    f"export {JS}if (process.argv[1] === __filename) process.exit(0);",
    "top-level await": f"const got = await total([1, 2]);\nconsole.log(got.toFixed());\nexport {JS}",
    "no indents": "async function total(xs) {\nconst a = await xs[0];\nconst b = 0;\nreturn a + xs[1];\n}",
}
BESIDE_A_PRELUDE = {
    "an older POSIX": ("c", "", "", f"#define _POSIX_C_SOURCE 199309L\n#include <stdio.h>\n{C}"),
    "a helper in C": ("c", "static int pick(void) { return 1; }", "pick();", f"void pick(int a) {{}}\n{C}"),
    "a helper in Go": ("go", "func max(a int) {}", "max(1)", f"package sums\nfunc max() {{}}\n{GO}"),
    "a package's name": ("go", "", "sort.Ints(nil)", f"package sums\nfunc sort() {{}}\n{GO}"),
}
IMPORTS = {
    "python": ("from collections import (\n    deque,\n)\n", "deque()"),
    "rust": ("use std::collections::{HashMap, HashSet};\n", "let _: HashSet<u8> = HashSet::new();"),
    "cpp": ("#include <deque>\n", "std::deque<int> unused;"),
}


def one_test(language, setup="", **changes):
    task = repair(language, **changes)
    return task | {"tests": [each | {"setup": setup} for each in task["tests"][1:]]}


@pytest.mark.parametrize("style", MODULES)
def test_what_only_an_es_module_may_do(style, in_each):
    task, reply = one_test("javascript"), block(MODULES[style], "js")
    assert graded(task, reply, in_each).score == 100


@pytest.mark.parametrize("style", BESIDE_A_PRELUDE)
def test_the_answer_cannot_know_what_the_tests_define(style, in_docker):
    language, prelude, setup, answer = BESIDE_A_PRELUDE[style]
    task = one_test(language, setup, prelude=prelude)
    assert graded(task, block(answer, language), in_docker).score == 100


@pytest.mark.parametrize("language", IMPORTS)
def test_it_may_drop_an_import_that_a_test_uses(language, in_docker):
    sample, (imports, setup) = SAMPLES[language], IMPORTS[language]
    files = {sample.path: imports + sample.right.replace(*sample.bug)}
    task = one_test(language, setup, files=files, reference={sample.path: imports + sample.right})
    assert graded(task, block(sample.right, language), in_docker).score == 100


@pytest.mark.parametrize(
    ("reply", "no_bug"),
    [
        ("The code looks correct as written.", True),
        ("I found no issues with this implementation.", True),
        ("代码正确，无需改动。", True),
        ("VERDICT - NO_BUG", True),
        ("I found no issues with the import. The slice skips an item.", False),
        ("The code looks correct, but it skips an item.", False),
        ("The code looks correct at first glance. It skips an item.", False),
    ],
)
def test_no_bug_in_other_words(reply, no_bug):
    assert handed_in(task_of(repair("python")), Reply(content=reply)).no_bug is no_bug
