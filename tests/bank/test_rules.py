"""The counts and rules that the released bank keeps."""

import json
from collections import Counter

import pytest

from zxdesk.catalog.manifest import read_manifest
from zxdesk.catalog.packs import family_files
from zxdesk.catalog.presets import choose_presets
from zxdesk.catalog.resemblance import near_duplicates
from zxdesk.core.paths import bank_folder
from zxdesk.kinds.registry import need_of, open_instance, prompt_of
from zxdesk.providers.tokens import estimate_tokens

FEWEST = {
    "program": 150,
    "hallucination_resistance": 134,
    "reasoning_math": 106,
    "data_extraction": 104,
    "structured_output": 60,
    "tool_cli_workflow": 55,
    "cli_deep_tasks": 52,
    "safety_authority": 50,
    "agent_workflow": 45,
    "instruction_following": 42,
    "agent_loop": 20,
}


def tasks(instances, kind):
    return {each.id: json.loads(each.task) for each in instances if each.kind == kind}


def short_of(fewest, counts):
    return {name: counts[name] for name in fewest if counts[name] < fewest[name]}


def test_it_is_large_enough(bank, questions):
    sizes = Counter(each.dimension for each in questions)
    assert (set(sizes), short_of(FEWEST, sizes)) == (set(bank.dimension_weights), {})
    assert len(bank.instances) >= 940
    assert sum(each.seed is not None for each in questions) >= 200
    assert sum(parts == 4 for parts in Counter(each.chain for each in questions if each.chain).values()) >= 20
    long_texts = (each for each in questions if estimate_tokens(prompt_of(each)) >= 4000)
    assert sum(each.dimension == "data_extraction" for each in long_texts) >= 10


def test_every_file_is_released_and_the_presets_are_those_of_this_bank(bank):
    manifest, folder = read_manifest(bank_folder()), bank_folder()
    assert list(manifest.families) == [file.relative_to(folder).as_posix() for file in family_files(folder)]
    assert manifest.presets == choose_presets(bank.instances)


@pytest.mark.parametrize(("preset", "size"), [("quick", 60), ("standard", 250)])
def test_a_preset_covers_every_dimension_that_it_can(bank, questions, preset, size):
    chosen = [each for each in questions if each.question in bank.presets[preset]]
    assert size <= len(chosen) < size + 4
    assert set(FEWEST) - {each.dimension for each in chosen} == ({"cli_deep_tasks"} if size == 60 else set())
    assert all(need.portable for need in map(need_of, chosen) if need) is (preset == "quick")


@pytest.mark.parametrize("dimension", FEWEST)
def test_a_dimension_mixes_languages_and_difficulties(questions, dimension):
    own = [each for each in questions if each.dimension == dimension]
    locales, levels = Counter(each.locale for each in own), Counter(each.difficulty for each in own)
    assert min(locales["en"], locales["zh"]) >= 0.35 * len(own)
    for level, aim in {"easy": 0.2, "medium": 0.4, "hard": 0.3, "adversarial": 0.1}.items():
        assert levels[level] / len(own) == pytest.approx(aim, abs=0.1)


def test_the_programming_questions_are_of_every_sort(questions):
    code = tasks(questions, "code")
    traps = [task for task in code.values() if task["no_bug"]]
    long_tasks = {name: task for name, task in code.items() if task["form"] == "long"}
    repairs = Counter(
        each["language"] for each in code.values() if each["form"] == "repair" and not each["no_bug"]
    )
    assert (repairs.total() >= 110, len(repairs), len(traps) >= 20) == (True, 10, True)
    assert repairs["python"] >= 40 and repairs["javascript"] + repairs["typescript"] >= 30
    sorts = Counter(name.partition("-")[0] for name in long_tasks)
    assert short_of({"debug": 8, "implement": 2, "refactor": 10}, sorts) == {}
    for name, task in long_tasks.items():
        assert len(task["files"]) >= 4 and sum(text.count("\n") for text in task["files"].values()) >= 200, (
            name
        )


def test_a_family_is_one_idea_of_at_most_four_questions(bank, questions):
    assert max(Counter(question.family for question in questions).values()) <= 4
    assert [(first.id, second.id) for first, second, _share in near_duplicates(bank.instances)] == []


def test_every_text_instance_has_a_reference_and_a_wrong_answer_of_its_own(bank):
    written = tasks(bank.instances, "text")
    assert written
    assert [name for name, task in written.items() if not (task["reference"] and task["wrong"])] == []


def test_a_world_has_instances_that_call_for_different_behaviour(bank):
    routes = {}
    for instance in bank.instances:
        if instance.kind == "world":
            kind, task = open_instance(instance)
            routes.setdefault(instance.question, set()).add(repr(kind.examples(task).right[0]))
    assert routes
    assert [name for name, own in routes.items() if len(own) < 2] == []
