"""The gold answer of every bank question with an `ANSWER:` line is computed a second time, by program.

`test_gold_<dimension>.py` holds a solver for each family. A solver is given only the prompt, and reads
its data from there wherever the prompt has a table or a list. Rules stated in prose are restated in code.
"""

import re
from dataclasses import dataclass
from pathlib import Path

import pytest
from ruamel.yaml import YAML

BANK = Path(__file__).parents[2] / "bank"


@dataclass(frozen=True)
class Case:
    id: str
    family: str
    prompt: str
    answer: str
    reference: str
    wrong: tuple[str, ...]

    def __str__(self) -> str:
        return self.id


def cases(dimension: str = "*") -> list[Case]:
    found = []
    for path in sorted(BANK.glob(f"{dimension}/*.yaml")):
        text = path.read_text(encoding="utf-8")
        if "answer_line" not in text:
            continue
        file = YAML(typ="safe", pure=True).load(text)
        for question in (q for q in file["questions"] if q["kind"] == "text"):
            for instance in question.get("instances", [{}]):
                fields = question | instance
                if not fields.get("answer_line"):
                    continue
                found.append(
                    Case(
                        id=f"{question['id']}/{instance['id']}" if instance else question["id"],
                        family=file["family"],
                        prompt=fields["prompt"],
                        answer=fields["grader"]["answer"],
                        reference=fields["reference"],
                        wrong=tuple(fields["wrong"]),
                    )
                )
    return found


def check(case: Case, solvers: dict[str, object]) -> None:
    """Compare a gold with what `solve_<family>`, found among a module's names, makes of the prompt."""
    name = "solve_" + case.family.replace("-", "_")
    solver = solvers.get(name)
    assert callable(solver), f"{case.id} has no second computation: write {name}()"
    assert str(solver(case.prompt)) == case.answer


def numbers(text: str) -> list[int]:
    return [int(n) for n in re.findall(r"\d+", text)]


def grab(pattern: str, text: str) -> list[int]:
    """The whole numbers that the pattern's groups capture, with line wrapping ignored."""
    match = re.search(pattern, " ".join(text.split()))
    assert match, f"the prompt no longer matches {pattern!r}"
    return [int(group.replace(",", "")) for group in match.groups()]


def says(prompt: str, *phrases: str) -> None:
    """Tie a fact that a solver restates to the words that give it."""
    for phrase in phrases:
        assert phrase in " ".join(prompt.split())


def rows(text: str, first_cell: str) -> list[list[str]]:
    """The cells of the table rows whose first cell matches a pattern."""
    split = [[cell.strip() for cell in line.strip("|").split("|")] for line in text.splitlines()]
    return [cells for cells in split if len(cells) > 1 and re.fullmatch(first_cell, cells[0])]


def options(prompt: str) -> dict[str, str]:
    return dict(re.findall(r"(?m)^([A-J])\. (.*)", prompt))


def letters_where(prompt: str, holds) -> str:
    """The gold of a question with several right options, from a test of each option's text."""
    return ",".join(letter for letter, text in options(prompt).items() if holds(text))


def fenced(text: str, language: str) -> str:
    return text.split(f"```{language}\n")[1].split("```")[0]


def only(candidates):
    (candidate,) = candidates
    return candidate


def test_every_dimension_has_its_solvers():
    for dimension in {path.parent.name for path in BANK.glob("*/*.yaml")}:
        assert not cases(dimension) or Path(__file__).with_name(f"test_gold_{dimension}.py").exists()


@pytest.mark.parametrize("case", cases(), ids=str)
def test_only_the_reference_ends_with_the_gold(case):
    line = f"ANSWER: {case.answer}"
    assert "`ANSWER: <" in case.prompt.splitlines()[-1]
    assert case.reference.splitlines()[-1] == line
    assert case.wrong
    assert all(reply.splitlines()[-1] != line for reply in case.wrong)
