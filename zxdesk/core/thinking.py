"""Telling a model's thinking from its final reply."""


def split_thinking(content: str, reasoning: str = "", *, cut_short: bool = False) -> tuple[str, str]:
    """Return (thinking, final reply)."""
    before, _, after = content.rpartition("</think>")
    final, _, unclosed = after.partition("<think>")
    inline = before.replace("<think>", "") + unclosed
    return (reasoning or inline).strip(), final.strip()
