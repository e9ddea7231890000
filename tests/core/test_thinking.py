import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zxdesk.core import thinking
from zxdesk.core.thinking import split_thinking

HARMONY = (
    "<|channel|>analysis<|message|>Maybe 3.<|end|>"
    "<|start|>assistant<|channel|>final<|message|>It is 4.<|return|>"
)


@pytest.mark.parametrize(
    "content",
    [
        "<think>Maybe 3.</think>It is 4.",
        "\n<thinking>\nMaybe 3.\n</thinking>\n\nIt is 4.",
        "◁think▷Maybe 3.◁/think▷It is 4.",
        "[THINK]Maybe 3.[/THINK]It is 4.</s>",
        "<reasoning>Maybe 3.</reasoning>It is 4.",
        "Maybe 3.\n</think>\n\nIt is 4.",
        "<think>Maybe 3.</think>It is 4.</think>",
        "<think>Maybe 3.</think>It is 4.<|im_end|>\n<|im_start|>user\nAnd 5?",
        "It is 4.<think>Maybe 3.",
        HARMONY,
    ],
)
def test_inline_thinking_is_set_apart(content):
    assert split_thinking(content) == ("Maybe 3.", "It is 4.")


def test_channels_whose_special_tokens_were_dropped():
    assert split_thinking("analysisWe try 3.assistantfinalIt is 4.") == ("We try 3.", "It is 4.")


@pytest.mark.parametrize("opening", ["<think>", "◁think▷", "[THINK]", "<|channel|>analysis<|message|>"])
def test_an_unclosed_block_leaves_no_reply(opening):
    assert split_thinking(f"{opening}The answer is 4") == ("The answer is 4", "")


@pytest.mark.parametrize(
    ("rest", "final"), [("Three.", "Three."), ("\n" * 300 + "Three.", "Three.")], ids=[0, 1]
)
def test_all_before_the_last_lone_closing_tag_is_thinking(rest, final):
    assert split_thinking(f"<think>One.</think>Two.</think>{rest}") == ("One.\n\nTwo.", final)


@pytest.mark.parametrize(
    "content", ["Models write `<think>` first.", "<a><reasoning>Why</reasoning></a>", "Not <s>3</s>"]
)
def test_tags_that_are_part_of_the_answer_stay(content):
    assert split_thinking(content) == ("", content)


@pytest.mark.parametrize("content", ["It is 4.", "<think>Maybe 3.</think>It is 4.", "Maybe 3.\n\nIt is 4."])
def test_thinking_in_both_fields_is_shown_once(content):
    assert split_thinking(content, "Maybe 3.") == ("Maybe 3.", "It is 4.")


def test_different_thinking_in_each_field_is_all_kept():
    assert split_thinking("<think>Two.</think>4", "One.") == ("One.\n\nTwo.", "4")


@pytest.mark.parametrize(
    "content", ["So the answer is 4. But", "So the answer is 4.", "So the answer is 4. But if"]
)
def test_an_untagged_copy_of_cut_thinking_is_no_reply(content):
    assert split_thinking(content, "So the answer is 4. But", cut_short=True)[1] == ""


def test_a_finished_reply_may_equal_its_reasoning():
    assert split_thinking("4", "4") == ("4", "4")


@pytest.mark.parametrize("content", ["<think>Maybe 3.</think>It is 4.", HARMONY])
def test_no_part_of_a_stream_shows_thinking_as_the_reply(content):
    assert not any("Maybe" in split_thinking(content[:end])[1] for end in range(len(content)))


@pytest.mark.parametrize("piece", ["<think>", "</think>", "<think>a</think>", "<|channel|>analysis", "`<"])
def test_a_flood_of_tags_is_split(piece):
    assert split_thinking(piece * 100_000 + "</think>4")[1] == "4"


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(["<think>", "</think>", "[THINK]", "<|end|>", "a", " ", "\n"])), st.booleans()
)
def test_no_tag_is_left_in_the_reply(pieces, cut_short):
    final = split_thinking("".join(pieces), cut_short=cut_short)[1]
    assert set(final) <= set("a \n")


@pytest.mark.parametrize(
    "thinking", ["", "<think>Maybe 3.</think>", "Maybe 3.\n</think>\n", '<think>{"t": "</think>"}?</think>']
)
@pytest.mark.parametrize("frame", ["{}", "```json\n{}\n```"])
@pytest.mark.parametrize(
    "document",
    [
        '{"t": "<think>x</think>"}',
        '{\n  "</think>": [1.5e3, null, "a \\" [THINK]"]\n}',
        '["<|im_end|>", "<|message|>", "assistantfinal"]',
        '"x<think>y"',
    ],
)
def test_tags_in_json_strings_are_data(thinking, frame, document):
    reply = frame.format(document)
    assert split_thinking(thinking + reply)[1] == reply
    assert split_thinking(f"{thinking}{reply}<|im_end|>")[1] == reply


@pytest.mark.parametrize("thinking", ['<think>Try {"a": "x', 'Try ["x', '{"a": 2}', '<think>"Two"', '"Two'])
def test_a_draft_does_not_hide_the_closing_tag(thinking):
    assert split_thinking(thinking + '</think>{"a": 1}')[1] == '{"a": 1}'


@pytest.mark.parametrize("piece", ["[", '["', '{"a": "</think>', '>"', '[\\"', '\n "', '["a" ', "> "])
def test_a_flood_of_json_is_split(piece):
    assert split_thinking(piece * 100_000 + '\n</think>"4"')[1] == '"4"'


@pytest.mark.parametrize("shift", range(-12, 3))
def test_a_tag_counts_wherever_the_search_takes_a_breath(shift):
    filler = "x" * (thinking._STRETCH + shift)
    assert split_thinking(f"{filler}</think>It is 4.") == (filler, "It is 4.")
    assert split_thinking(f"{filler}`</think>` is a tag.") == ("", f"{filler}`</think>` is a tag.")
