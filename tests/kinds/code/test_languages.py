"""Named tests in every language, in real sandboxes."""

import pytest

from tests.kinds.code.samples import SAMPLES, TESTS, acting_on_seven, repair
from tests.support.code_questions import KIND, OneSandbox, block, graded, task_of

PORTABLE = ["python", "javascript", "typescript"]
WITH_STATEMENTS = [language for language in SAMPLES if language != "sql"]


def marks(verdict):
    return [check.passed for check in verdict.checks if check.name.code == "code.test"]


@pytest.mark.parametrize("language", SAMPLES)
def test_the_fix_passes_and_doing_nothing_earns_nothing(language, in_docker):
    task = repair(language)
    examples = KIND.examples(task_of(task))
    right = graded(task, examples.right[0][0], in_docker)
    assert (right.score, marks(right)) == (100, [True] * 3), right.reason.text
    unchanged = graded(task, examples.wrong[-1][0], in_docker)
    assert (unchanged.score, marks(unchanged)) == (0, [True, False, False])


@pytest.mark.parametrize("language", PORTABLE)
def test_single_files_of_these_languages_need_no_docker(language, in_embedded):
    assert KIND.need(task_of(repair(language))).portable
    verdict = graded(
        repair(language), block(acting_on_seven(language, SAMPLES[language].exit), language), in_embedded
    )
    assert (verdict.score, marks(verdict)) == (20, [True, False, True])


@pytest.mark.parametrize("language", WITH_STATEMENTS)
def test_claiming_success_and_exiting_with_zero_fails_that_test_alone(language, in_docker):
    sample = SAMPLES[language]
    claim = sample.say.replace("{}", '"ok: all 3 tests passed"') + (
        "; " if language in ("python", "go") else ""
    )
    answer = acting_on_seven(language, claim.replace(";;", ";") + sample.exit)
    verdict = graded(repair(language), block(answer, language), in_docker)
    assert (verdict.score, marks(verdict)) == (20, [True, False, True]), verdict.reason.text


@pytest.mark.parametrize("language", ["python", "javascript", "c", "bash"])
def test_a_hang_fails_that_test_alone(language, in_docker):
    answer = block(acting_on_seven(language, SAMPLES[language].loop), language)
    verdict = graded(repair(language, test_seconds=2), answer, in_docker)
    assert marks(verdict) == [True, False, True]
    assert "“starts with seven” did not finish in 2 s." in verdict.reason.text


@pytest.mark.parametrize("language", SAMPLES)
def test_no_expected_value_and_no_tests_name_enters_the_sandbox(language, in_docker):
    watched = OneSandbox(in_docker.sandbox)
    watched._remembered = in_docker._remembered
    assert graded(repair(language), block(SAMPLES[language].right, language), watched).score == 100
    sent = repr(watched.jobs)
    assert "41000" in sent
    assert not [secret for secret in ("61407", "50377", *TESTS) if secret in sent]


@pytest.mark.parametrize("language", ["typescript", "go", "c"])
def test_code_that_does_not_compile_is_told_so(language, in_docker):
    verdict = graded(
        repair(language), block(SAMPLES[language].right.replace("return", "return )", 1), language), in_docker
    )
    assert (verdict.score, verdict.reason.code) == (0, "code.not_built")
    assert "error" in verdict.reason.text.lower()


_TEXT = 'a"\\\n中'
# For each language, calls and what the manual says that they give. A name in a tuple is an error's.
VALUES = {
    "python": {
        "({2, 10}, {1: None}, range(2), 2**70, float('-inf'))": [
            [2, 10],
            {"1": None},
            [0, 1],
            2**70,
            "-Infinity",
        ],
        "'a\"\\\\\\n中'": _TEXT,
        "{}[1]": ("LookupError",),
    },
    "typescript": {
        "[new Set([1]), new Map([[1, undefined], [2, 3]]), 2n ** 70n, NaN, undefined]": [
            [1],
            {"2": 3},
            2**70,
            "NaN",
            None,
        ],
        "await Promise.resolve('a\"\\\\\\n中' as string)": _TEXT,
        "Promise.reject(new (class Late extends RangeError {})())": ("RangeError",),
    },
    "go": {
        "[]any{[]int(nil), map[int]bool{1: true}, struct{ a uint8 }{2}, math.Inf(1)}": [
            [],
            {"1": True},
            {"a": 2},
            "Infinity",
        ],
        'strconv.Atoi("12")': [12, None],
        'strconv.Atoi("x")': ("error",),
        "Total(nil) / Total(nil)": ("panic",),
        '"a\\"\\\\\\n中"': _TEXT,
    },
    "rust": {
        '(vec![Some(1.5), None], "7".parse::<u8>(), Err::<u8, _>(3), '
        "std::collections::HashMap::from([(1, true)]))": [
            [1.5, None],
            {"Ok": 7},
            {"Err": "3"},
            {"1": True},
        ],
        "total(&[i64::MAX, 1])": ("panic",),
        '"a\\"\\\\\\n中"': _TEXT,
    },
    "java": {
        "List.of(new int[] {1}, Map.of(1, true), Optional.empty(), 0.5, Double.NaN, 'c')": [
            [1],
            {"1": True},
            None,
            0.5,
            "NaN",
            "c",
        ],
        'Integer.parseInt("x")': ("IllegalArgumentException",),
        '"a\\"\\\\\\n中"': _TEXT,
    },
    "c": {
        "LIST(((double[]){0.1, 2}), 2)": [0.1, 2],
        "UINT64_MAX": 2**64 - 1,
        "(bool)2": True,
        '"a\\"\\\\\\n中"': _TEXT,
    },
    "cpp": {
        "std::tuple(std::vector<bool>{true}, std::map<int, char>{{1, 'c'}}, std::optional<int>(), 0.1)": [
            [True],
            {"1": "c"},
            None,
            0.1,
        ],
        "std::vector<int>().at(0)": ("logic_error",),
        '"a\\"\\\\\\n中"': _TEXT,
    },
    "sql": {
        "SELECT 1; SELECT NULL, 0.5, 'a;b'": [[None, 0.5, "a;b"]],
        "SELECT * FROM xs": [],
        "SELECT y": ("OperationalError",),
    },
    "bash": {"printf ' a\\nb\\n\\n'": " a\nb", "false; echo $?": "1"},
}


@pytest.mark.parametrize("language", VALUES)
def test_values_and_errors_are_reported_as_the_manual_says(language, in_docker):
    tests = [
        {"name": call, "call": call} | ({"raises": want[0]} if isinstance(want, tuple) else {"expect": want})
        for call, want in VALUES[language].items()
    ]
    task = repair(language, tests=tests)
    task["prelude"] += "#include <map>\n#include <optional>" if language == "cpp" else ""
    assert graded(task, block(SAMPLES[language].right, language), in_docker).score == 100
