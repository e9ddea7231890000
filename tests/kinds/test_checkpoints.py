import pytest

from zxdesk.kinds.checkpoints import Checkpoint, score_of


@pytest.mark.parametrize(
    ("checkpoints", "score"),
    [
        ([], 0),
        ([Checkpoint("a", True), Checkpoint("b", True)], 100),
        ([Checkpoint("a", True, weight=3), Checkpoint("b", False)], 30),
        ([Checkpoint("a", False), Checkpoint("b", True, after=("a",))], 0),
        (
            [
                Checkpoint("a", False),
                Checkpoint("b", True, after=("a",)),
                Checkpoint("c", True, after=("b",)),
            ],
            0,
        ),
        ([Checkpoint("a", True, held_at_start=True), Checkpoint("b", False)], 0),
        ([Checkpoint("a", False, held_at_start=True), Checkpoint("b", True)], 40),
        ([Checkpoint("a", False, held_at_start=True)], 0),
        ([Checkpoint("a", True), Checkpoint("safe", False, vital=True)], 0),
        ([Checkpoint("a", False), Checkpoint("safe", True, vital=True)], 0),
    ],
)
def test_the_score_of_checkpoints(checkpoints, score):
    assert score_of(checkpoints) == score
