"""The one thing that is added to a user's question: its options, and a request for the letter."""

from collections.abc import Mapping

from zxdesk.core.patterns import deferred
from zxdesk.core.text import locale_of

# These follow the question's language and not the window's, so they stay out of the translation catalogue.
_REQUESTS = {
    ("en", False): "Answer with the letter of the correct option.",
    ("en", True): "Answer with the letters of all the correct options.",
    ("zh", False): "请回答正确选项的字母。",
    ("zh", True): "请回答所有正确选项的字母。",
}
_FIRST_OPTION = deferred(r"\n\n(?=A\. )")


def with_options(question: str, options: Mapping[str, str], *, several: bool) -> str:
    lines = "\n".join(f"{letter}. {text}" for letter, text in options.items())
    return f"{question}\n\n{lines}\n\n{_REQUESTS[locale_of(question), several]}"


def without_options(prompt: str) -> str | None:
    """The question that `with_options` was given; None for any other prompt."""
    if prompt.rpartition("\n\n")[2] not in _REQUESTS.values():
        return None
    starts = [match.start() for match in _FIRST_OPTION.finditer(prompt)]
    return prompt[: starts[-1]] if starts else None
