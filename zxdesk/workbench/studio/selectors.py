"""What a spec looks for in the page by name, and whether a model could have known that name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from zxdesk.core.patterns import deferred
from zxdesk.workbench.studio.spec_strings import HOLE, Literal, literals

_SELECTING = {
    "locator",
    "frameLocator",
    "$",
    "$$",
    "$eval",
    "$$eval",
    "waitForSelector",
    "closest",
    "matches",
}
_SELECTING |= {"querySelector", "querySelectorAll"}
# On a locator, the same names take a value or nothing.
_SELECTING_ON_PAGE = {
    "click",
    "dblclick",
    "hover",
    "fill",
    "type",
    "press",
    "check",
    "uncheck",
    "focus",
    "tap",
}
_SELECTING_ON_PAGE |= {"selectOption", "textContent", "innerText", "innerHTML", "inputValue", "getAttribute"}
_SELECTING_ON_PAGE |= {"isVisible", "isHidden", "isChecked", "dispatchEvent", "setInputFiles"}
_NAMING = {"getElementById": "#", "toHaveId": "#", "getElementsByClassName": ".", "getByTestId": ""}
_NAMING |= {"toHaveClass": ".", "toContainClass": "."}
_BY_TEXT = {"getByText", "getByLabel", "getByPlaceholder", "getByAltText", "getByTitle"}
_TITLING = {"test", "describe", "step", "skip", "only", "fixme", "require", "goto"}
_MAKING = {"className=", "id=", "innerHTML=", "innerHTML+=", "outerHTML="}
_MAKING_CALLS = {"add", "setAttribute", "insertAdjacentHTML", "setContent"}

_WORD = rf"[^\W\d][\w{HOLE}-]*"
_NAME = deferred(rf"(?<!\\)([#.])(-?{_WORD})")
_LIKE_A_SELECTOR = deferred(rf"(?!#[0-9a-fA-F]{{3,8}}$)[#.]{_WORD}")
_ATTRIBUTE = deferred(r"""\[\s*([\w-]+)\s*(?:([~|^$*]?)=\s*["']?([^\]"']*)["']?\s*[is]?\s*)?\]""")
_TEXT = deferred(
    r""":(?:has-text|text|text-is)\(\s*(["'])(.*?)\1\s*\)|\btext\s*=\s*(["']?)(.*?)\3\s*(?:>>|$)"""
)
_UNREAD = deferred(r"""(["']).*?\1|(?:xpath=|^\(?\.{0,2}//).*""")
_CHOSEN_VALUES = {"id": "#", "class": ".", "name": "", "aria-label": "", "placeholder": "", "title": ""}


@dataclass(frozen=True)
class Selector:
    name: str
    sign: str
    """`#`, `.`, or nothing for an attribute, a test id or a text."""
    line: int
    is_text: bool = False

    def __str__(self) -> str:
        return self.sign + self.name if self.sign else f"“{self.name}”"

    def is_mentioned_in(self, text: str) -> bool:
        if self.is_text:
            return _plain(self.name) in _plain(text)
        # "cell-1 to cell-9" and "cell-N" tell of cell-5 too, and "user-{name}" of user-ada.
        whole = re.sub(r"\d+", lambda digits: r"(?:\d+|[nNiIxX]\b)", re.escape(self.name)) + r"(?!-?\w)"
        starts = (self.name[: cut.end()] for cut in re.finditer(r"[-_]|\D(?=\d+$)", self.name))
        forms = "|".join([whole, *(re.escape(start) + r"(?:\$?\{|<\w|\[\w|\*)" for start in starts)])
        return re.search(rf"(?<![\w-])(?:{forms})", text, re.ASCII) is not None


def selectors_in(spec: str, reference: str) -> list[Selector]:
    """`reference` is the finished code. What isn't surely a selector counts only if that code has it."""
    found = list(literals(spec))
    made = "\n".join(each.text for each in found if each.after in _MAKING or each.call.name in _MAKING_CALLS)
    typed = "\n".join(
        each.text
        for each in found
        if each.call.name in ("fill", "type", "pressSequentially", "insertText") and not _is_selector(each)
    )
    selectors: dict[tuple[str, str], Selector] = {}
    for literal in found:
        for selector, is_sure in _selectors_of(literal):
            is_tests_own = selector.is_mentioned_in(typed if selector.is_text else made)
            if HOLE not in selector.name and not is_tests_own and (is_sure or _has(reference, selector)):
                selectors.setdefault((selector.sign, selector.name), selector)
    return list(selectors.values())


def _has(reference: str, selector: Selector) -> bool:
    if not selector.is_text:
        return selector.is_mentioned_in(reference)
    # Whole, as a label is written. Digits and signs alone are values that the page works out.
    whole = rf"""[>"'`]\s*{re.escape(selector.name)}\s*[<"'`]"""
    return any(map(str.isalpha, selector.name)) and re.search(whole, reference) is not None


def _is_selector(literal: Literal) -> bool:
    call = literal.call
    is_on_page = call.name in _SELECTING_ON_PAGE and re.search(r"(?i)page|frame", call.receiver) is not None
    return literal.position == 0 and (call.name in _SELECTING or is_on_page)


def _selectors_of(literal: Literal) -> Iterator[tuple[Selector, bool]]:
    """Each with whether it is surely one."""
    name, line = literal.call.name, literal.line
    if name in _NAMING or (name, literal.call.receiver) == ("contains", "classList"):
        words = re.findall(_WORD, re.sub(r"\\.|\[.*?\]", " ", literal.text)) if literal.position == 0 else []
        yield from ((Selector(word, _NAMING.get(name, "."), line), not literal.is_pattern) for word in words)
    elif literal.is_pattern or name in _TITLING:
        return
    elif name in _BY_TEXT or literal.after == "hasText:" or (name, literal.after) == ("getByRole", "name:"):
        yield Selector(literal.text.strip(), "", line, is_text=True), False
    elif _is_selector(literal):
        yield from _parts(literal.text, line, is_sure=True)
    elif (
        _LIKE_A_SELECTOR.match(literal.text) and not name.startswith("to") and name not in _SELECTING_ON_PAGE
    ):
        # Kept in a constant, or handed to a helper.
        yield from _parts(literal.text, line, is_sure=False)


def _parts(selector: str, line: int, is_sure: bool) -> Iterator[tuple[Selector, bool]]:
    for _quote, inside, _other_quote, bare in _TEXT.findall(selector):
        yield Selector((inside or bare).strip(), "", line, is_text=True), False
    for attribute, operator, value in _ATTRIBUTE.findall(selector):
        is_test_id = attribute in ("data-testid", "data-test-id")
        if (attribute in _CHOSEN_VALUES or is_test_id) and value:
            is_text = bool(operator) or attribute in ("aria-label", "placeholder", "title")
            yield Selector(value, _CHOSEN_VALUES.get(attribute, ""), line, is_text), is_sure and not is_text
        elif attribute.startswith("data-") and not is_test_id:
            yield Selector(attribute, "", line), is_sure
    for sign, name in _NAME.findall(_UNREAD.sub(" ", _ATTRIBUTE.sub(" ", _TEXT.sub(" ", selector)))):
        yield Selector(name, sign, line), is_sure


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())
