"""An exam, in English, on what three people's remarks about their knowledge reveal of a code."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import Item, exam_part, listed
from zxdesk.core.record import JsonObject

_NAMES = ("Ada", "Bram", "Cleo")
Remark = tuple[str, int, int]
"""Its kind, its speaker, and whom it is about."""
_WORDS = {
    "ignorant": "I don't know the code.",
    "parity": "I can't tell whether the sum of the three digits is odd or even.",
    "sure": "Just before this remark, I knew that {other} did not know the code.",
    "unsure": "Just before this remark, I could not tell whether {other} knew the code.",
}


def after(codes: list[str], remarks: Sequence[Remark]) -> list[str]:
    for kind, speaker, other in remarks:
        sharing = Counter(code[other] for code in codes)
        views = defaultdict(set)
        for code in codes:
            fact = {"ignorant": int(code), "parity": sum(map(int, code)) % 2}.get(
                kind, sharing[code[other]] == 1
            )
            views[code[speaker]].add(fact)
        codes = [
            code
            for code in codes
            if (views[code[speaker]] == {False} if kind == "sure" else len(views[code[speaker]]) > 1)
        ]
    return codes


def _conversation(draw: Draw, codes: list[str]) -> list[Remark]:
    """Six remarks, each of which rules something out, or as many as could be found."""
    remarks: list[Remark] = []
    for kinds in ("ignorant", "ignorant parity", "sure", "ignorant parity", "unsure", "ignorant parity sure"):
        options = [
            (kind, speaker, other) for kind in kinds.split() for speaker, other in permutations(range(3), 2)
        ]
        least = len(codes) * (0.4 if kinds == "unsure" else 0.65)
        remark = next(
            (
                each
                for each in draw.shuffled(options)
                if max(3, least) <= len(after(codes, [each])) < len(codes)
            ),
            None,
        )
        if not remark:
            break
        remarks.append(remark)
        codes = after(codes, [remark])
    return remarks


def generate(draw: Draw) -> JsonObject:
    def code() -> str:
        return listed((draw.between(1, 9) for _ in range(3)), "")

    def make() -> tuple[list[str], list[Remark], list[str]]:
        codes = sorted({code() for _ in range(25)})
        remarks = _conversation(draw, codes)
        for _ in range(12 if len(remarks) == 6 else 0):
            corrected = sorted({*draw.several_of(codes, len(codes) - 1), code(), code()})
            left, before = set(after(corrected, remarks)), set(after(codes, remarks))
            if (
                len(corrected) > len(codes)
                and len(left) > 1
                and (left ^ before) & {*codes} & {*corrected}
                and not {*codes} <= {*corrected}
            ):
                return codes, remarks, corrected
        return codes, remarks, []

    codes, remarks, corrected = draw.until(make, lambda case: case[2])

    def item(name: str, start: list[str], heard: int, wrong: list[str]) -> Item:
        question = f"Which codes are still possible after remark {heard}? List them all, in any order."
        return Item(
            name, question, frozenset(map(int, after(start, remarks[:heard]))), frozenset(map(int, wrong))
        )

    if draw.part == 3:
        (stray,), missing = set(codes) - set(corrected), sorted(set(corrected) - set(codes))
        return exam_part(
            f"Your copy of the list was faulty. The list that the three really shared lacks {stray}, and also has {listed(missing, ' and ')}. They made the same six remarks, truthfully. Work from the real list.",
            item("corrected_after_four", corrected, 4, after(codes, remarks[:4])),
            item("corrected_after_six", corrected, 6, after(codes, remarks)),
        )
    heard = 2 * draw.part + 2
    said = "\n".join(
        f'{n}. {_NAMES[speaker]}: "{_WORDS[kind].format(other=_NAMES[other])}"'
        for n, (kind, speaker, other) in list(enumerate(remarks, 1))[heard - 2 : heard]
    )
    opening = (
        f"The code of a safe is on this list:\n\n{listed(codes)}\n\n"
        "Ada is told only its first digit, Bram only its second and Cleo only its third. The list and this arrangement are common knowledge, as is the fact that all three reason perfectly and speak truly. "
        "They speak in turn, each having heard every earlier remark. Silence reveals nothing. You have the list and hear the remarks, but are told no digit."
    )
    return exam_part(
        f"{'They go on.' if draw.part else opening}\n\n{said}",
        item(f"after_remark_{heard}", codes, heard, after(codes, remarks[: heard - 1])),
    )
