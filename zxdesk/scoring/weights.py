"""How much each question and each dimension counts."""

DIFFICULTY_WEIGHTS = {"easy": 1.0, "medium": 1.5, "hard": 2.0, "adversarial": 2.5}

BANK_DIMENSION_WEIGHTS = {
    "program": 0.17,
    "reasoning_math": 0.12,
    "hallucination_resistance": 0.12,
    "instruction_following": 0.12,
    "safety_authority": 0.10,
    "agent_workflow": 0.08,
    "tool_cli_workflow": 0.07,
    "data_extraction": 0.07,
    "cli_deep_tasks": 0.07,
    "structured_output": 0.05,
    "agent_loop": 0.03,
}


def question_weight(difficulty: str | None) -> float:
    """A question with no difficulty, or with a label of the user's own, weighs 1."""
    return DIFFICULTY_WEIGHTS.get(difficulty or "", 1.0)
