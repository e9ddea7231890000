"""Token counts without a tokenizer. They serve warnings and cross-checks, and are never reported as usage."""

import re

_WIDE = re.compile(r"[\u2e80-\ud7af\uff00-\uffef]")
_PIECE = re.compile(r"[^\W\d_]+|\d|[^\w\s]+|_")
_RUN = re.compile(r"\w+|[^\w\s]+")
TEMPLATE_TOKENS = 40
"""About what a chat template adds to a prompt."""


def estimate_tokens(text: str) -> int:
    narrow, wide = _WIDE.subn(" ", text)
    return round(max(len(_PIECE.findall(narrow)) * 1.1, len(narrow) / 4.5) + wide * 0.8)


def fewest_tokens(text: str) -> int:
    """Fewer than even the most frugal of the usual tokenizers needs."""
    narrow, wide = _WIDE.subn(" ", text)
    return round(len(_RUN.findall(narrow)) * 0.7 + wide * 0.4)
