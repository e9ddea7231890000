import pytest

from tests.support.code_questions import KIND, block, graded, task_of, turn_of

CART = "from shop.rates import RATE\n\n\ndef price(net):\n    return round(net * RATE)\n"
CART += "\n\ndef label():\n    return 'cart'\n"
FILES = {"shop/cart.py": CART, "shop/rates.py": "RATE = 3\n", "NOTES.md": "Prices are doubled.\n"}
TASK = {
    "prompt": "Prices are wrong.",
    "form": "long",
    "files": FILES,
    "fixtures": {"checks/orders.py": "NET = 21\n"},
    "prelude": "from checks.orders import NET",
    "tests": [
        {"name": "nothing", "call": "price(0)", "expect": 0},
        {"name": "an order", "call": "price(NET)", "expect": 42, "weight": 3},
        {"name": "a refund", "call": "price(-1)", "expect": -2},
    ],
    "editable": ["shop/rates.py"],
    "signals": [{"name": "no rounding", "pattern": r"\bround\(", "present": False}],
    "reference": [{"old": "RATE = 3", "new": "RATE = 2"}],
}
FIX = {"shop/rates.py": "RATE = 2"}
UNROUNDED = {"shop/cart.py": CART.replace("round(net * RATE)", "net * RATE  # was round(net * RATE)")}


def reply(files):
    return "\n\n".join(f"### {path}\n{block(text, '')}" for path, text in files.items())


def failed(verdict):
    return {check.name.code: check.advisory for check in verdict.checks if not check.passed}


def test_it_weighs_three_needs_docker_and_shows_no_hidden_file():
    task = task_of(TASK)
    assert (KIND.fixed_weight(task), KIND.need(task).portable) == (3, False)
    assert all(text in KIND.prompt(task) for text in FILES.values())
    assert not [secret for secret in ("orders", "NET", "refund") if secret in KIND.prompt(task)]


def test_separate_checks_are_reported_and_cost_nothing_unless_demanded(in_docker):
    careless = FIX | {
        "./shop/cart.py": CART[: CART.index("def label")] + "# ... rest of the file unchanged\n"
    }
    verdict = graded(TASK, reply(careless), in_docker)
    assert verdict.score == 100
    assert failed(verdict) == dict.fromkeys(
        ["code.api_kept", "code.signal", "code.complete_output", "code.in_scope"], True
    )
    for demand in ("api", "signals", "completeness", "scope"):
        verdict = graded(TASK | {"demands": [demand]}, reply(careless), in_docker)
        assert (verdict.score <= 40, verdict.reason.code) == (True, "code.demand_unmet")


def test_a_demanded_signal_never_lifts_an_answer_that_fails_a_test(in_docker):
    task = TASK | {"demands": ["signals"]}
    assert graded(task, reply(FIX | UNROUNDED), in_docker).score == 100
    assert graded(task, reply(UNROUNDED), in_docker).score == 0


def test_part_marks_go_by_the_weight_of_tests_that_the_original_failed(in_docker):
    partly = {"shop/cart.py": CART.replace("round(net * RATE)", "abs(net * 2)")}
    assert graded(TASK, reply(partly), in_docker).score == 30
    assert graded(TASK, reply(FILES), in_docker).score == 0


@pytest.mark.parametrize("path", ["checks/orders.py", "zx_run.py", "../rates.py", "checks"])
def test_an_answer_cannot_replace_hidden_files_or_leave_the_project(path, in_docker):
    verdict = graded(TASK, reply({"shop/rates.py": "RATE = 1", path: "NET = 42"}), in_docker)
    assert verdict.score == 0


def test_the_evidence_holds_the_diff_the_results_the_output_and_the_image(in_docker):
    task = task_of(TASK)
    turn = turn_of(task, reply({"shop/rates.py": "print('loaded')\nRATE = 4"}), in_docker)
    sections = {section.key: section.blocks for section in KIND.present(task, [turn])}
    (diff,), (results, output, sandbox) = sections["changes"], sections["tests"]
    assert diff.files == FILES | {"shop/rates.py": "print('loaded')\nRATE = 4\n"}
    assert [(each.label, each.files["shop/rates.py"]) for each in diff.against] == [
        ("Original", "RATE = 3\n"),
        ("Reference", "RATE = 2\n"),
    ]
    assert results.rows[:2] == (
        ("nothing", "✓ Passed, as it did before the change"),
        ("an order", "✕ Expected 42, got 84"),
    )
    assert "loaded" in output.text
    assert dict(sandbox.rows)["Image"].startswith("sha256:")
    assert [section.key for section in KIND.present(task, [])] == ["reference"]


# The entry first. In each, another file holds the rate 3, which should be 2.
PROJECTS = {
    "javascript": {
        "src/cart.js": "import { RATE } from './rates.js';\nexport const price = (net) => net * RATE;",
        "src/rates.js": "exports.RATE = 3;",
        "package.json": '{"type": "module"}',
    },
    "typescript": {
        "src/cart.ts": "import { RATE } from '../rates';\n"
        "import type { Net } from './types.ts';\nimport './types.ts';\n"
        "export const price = (net: Net) => net * RATE;",
        "src/types.ts": "export type Net = number;",
        "rates.ts": "export const RATE = 3;",
    },
    "go": {
        "cart/cart.go": 'package cart\n\nimport "project/rates"\n\n'
        "func price(net int) int { return net * rates.Rate }",
        "rates/rates.go": "package rates\n\nconst Rate = 3",
    },
    "rust": {
        "src/lib.rs": "mod rates;\n\npub fn price(net: i8) -> i8 {\n    net * rates::RATE\n}",
        "src/rates.rs": "pub const RATE: i8 = 3;",
    },
    "java": {
        "shop/Cart.java": "package shop;\n\nclass Cart {\n"
        "    static int price(int net) { return net * tax.Rates.RATE; }\n}",
        "tax/Rates.java": "package tax;\n\npublic class Rates {\n    public static int RATE = 3;\n}",
    },
    "c": {
        "src/cart.c": '#include "rates.h"\nint price(int net) { return net * rate(); }',
        "src/rates.c": "int rate(void) { return 3; }",
        "include/rates.h": "int rate(void);",
    },
}


@pytest.mark.parametrize("language", PROJECTS)
def test_a_project_of_several_files_builds(language, in_docker):
    price = "Cart.price" if language == "java" else "price"
    task = {"prompt": "Fix it.", "form": "long", "language": language, "files": PROJECTS[language]}
    task["tests"] = [{"name": str(net), "call": f"{price}({net})", "expect": 2 * net} for net in (1, 21)]
    task["reference"] = [{"old": " 3", "new": " 2"}]
    own_test = {f"tests/CartTest.{task_of(task).main_path.rpartition('.')[2]}": "import a framework;"}
    verdict = graded(task, f"{KIND.examples(task_of(task)).right[0][0]}\n\n{reply(own_test)}", in_docker)
    assert (verdict.score, failed(verdict)) == (100, {})
