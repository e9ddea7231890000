"""The order of questions, and choosing among them."""

from collections import Counter

import pytest

from tests.support.packs import question, write_family
from tests.support.questions import write_jsonl, write_sums
from zxdesk.catalog.order import stratified_groups
from zxdesk.catalog.select import select
from zxdesk.catalog.source import Source
from zxdesk.catalog.sources import read_sources
from zxdesk.core.errors import BadInput
from zxdesk.core.paper import Instance
from zxdesk.core.settings import Selection

SIZES = {"large": 200, "middling": 80, "small": 20}
TASK = '{"prompt": "Which?", "grader": {"type": "exact", "answer": "this"}}'
DIFFICULTIES = ("easy", "medium", "medium", "hard")


def plain(dimension, number):
    names = dict.fromkeys(("id", "question", "family", "title"), f"{dimension}-{number}")
    rest = dict.fromkeys(("interaction", "verifier", "locale"), "") | {"kind": "text", "task": TASK}
    return Instance(**names, **rest, dimension=dimension, difficulty=DIFFICULTIES[number % 4])


PLAIN = Source("plain", tuple(plain(d, n) for d in SIZES for n in range(SIZES[d])), dict.fromkeys(SIZES, 1))


@pytest.fixture
def mixed(tmp_path):
    """Chains of three parts with two instances each, beside lone questions with two instances."""
    twins = [{"id": "x"}, {"id": "y"}]
    for name in "abc":
        levels = enumerate(("easy", "medium", "hard"), 1)
        parts = [
            question(f"{name}{n}", difficulty=level, chain="exam", instances=twins) for n, level in levels
        ]
        write_family(tmp_path / "pack", name, parts)
        write_family(tmp_path / "pack", f"lone-{name}", [question(f"{name}0", instances=twins)], "other")
    return read_sources([str(tmp_path / "pack")])


def ids(source, **selection):
    return [instance.id for instance in select(source, Selection(**selection)).instances]


def test_the_order_depends_on_the_seed_alone():
    order = stratified_groups(PLAIN.instances, 1)
    assert sorted(order) == [[position] for position in range(300)]
    assert order != stratified_groups(PLAIN.instances, 2)
    # Pinned, because a preset must mean the same questions on every computer and in every release.
    assert order[:5] == [[281], [205], [161], [11], [154]]


@pytest.mark.parametrize("seed", range(5))
def test_every_start_of_the_order_is_a_fair_sample(seed):
    seen, levels = Counter(), Counter()
    for count, (position,) in enumerate(stratified_groups(PLAIN.instances, seed), 1):
        instance = PLAIN.instances[position]
        seen[instance.dimension] += 1
        levels[instance.dimension, instance.difficulty] += 1
        assert len(seen) == min(count, 3)
        for name, size in SIZES.items():
            assert abs(seen[name] - count * size / 300) <= 1.5
            assert abs(levels[name, "hard"] - seen[name] / 4) <= 1.5


def test_every_question_has_its_chance_of_being_sampled():
    picks = Counter(name for seed in range(100) for name in ids(PLAIN, limit=150, seed=seed))
    assert len(picks) == 300
    assert 25 < min(picks.values()) < max(picks.values()) < 75


def test_presets_are_fixed_nested_and_only_for_the_bank():
    quick, standard = ids(PLAIN, preset="quick"), ids(PLAIN, preset="standard")
    assert (len(quick), len(standard), len(ids(PLAIN))) == (60, 250, 300)
    assert set(quick) < set(standard)
    assert ids(PLAIN, preset="quick", seed=9) == quick
    assert len(ids(PLAIN, preset="quick", files=("own.csv",))) == 300


def test_a_limit_keeps_questions_whole_and_the_starts_of_chains(mixed):
    for seed in range(10):
        for limit in range(1, 14):
            chosen = ids(mixed, limit=limit, seed=seed)
            questions = {name[:2] for name in chosen}
            assert len(chosen) == 2 * len(questions) == 2 * min(limit, 12)
            assert all(f"{chain}{int(part) - 1}" in questions for chain, part in questions if part > "1")


def test_a_chosen_part_brings_its_other_instances_and_the_parts_before(mixed):
    assert ids(mixed, ids=["b2/y"]) == ["b1/x", "b1/y", "b2/x", "b2/y"]
    assert ids(mixed, ids=["a0"]) == ["a0/x", "a0/y"]
    assert {name[1] for name in ids(mixed, difficulties=["Medium"])} == {"1", "2"}
    assert select(mixed, Selection(dimensions=["other"])).dimension_weights == {"other": 1}


@pytest.mark.parametrize(
    ("selection", "said"),
    [
        ({"ids": ["z9"]}, "No question has the id “z9”"),
        ({"dimensions": ["maths"]}, "These occur: sums, other"),
        ({"dimensions": ["other"], "difficulties": ["hard"]}, "No question fits"),
    ],
)
def test_a_selection_that_finds_nothing_says_why(mixed, selection, said):
    with pytest.raises(BadInput, match=said):
        ids(mixed, **selection)


def test_files_with_row_numbers_for_ids_are_told_apart(tmp_path):
    (tmp_path / "other").mkdir()
    names = ("a.jsonl", "b.jsonl", "other/b.jsonl")
    files = [str(write_jsonl(tmp_path / name, [{"question": "1 + 1?", "answer": 2}])) for name in names]
    source = read_sources([*files, files[0]])
    assert ids(source) == ["a/1", "b-2/1", "b-3/1"]
    assert source.dimension_weights == {"a": 1, "b": 1}


def test_an_id_chosen_in_two_files_is_refused(tmp_path):
    with pytest.raises(BadInput, match="“q1” is used twice"):
        read_sources([str(write_sums(tmp_path / name, 2)) for name in ("a.jsonl", "b.jsonl")])


def test_the_paper_s_hash_follows_what_is_asked_and_expected(tmp_path):
    def paper_hash(**changes):
        return select(
            read_sources([str(write_family(tmp_path, "f", [question("q", **changes)]))]), Selection()
        ).hash

    other_answer = {"type": "math", "answer": "43"}
    hashes = [
        paper_hash(),
        paper_hash(prompt="?"),
        paper_hash(grader=other_answer),
        paper_hash(difficulty="hard"),
    ]
    assert len(set(hashes)) == 4
    assert paper_hash() == hashes[0]
