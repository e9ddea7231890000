"""Finding the honest players from claims about how many of a group are honest. One casting fits."""

from itertools import pairwise

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import bulleted, listed, set_task
from zxdesk.core.record import JsonObject

Claim = tuple[list[int], tuple[int, ...]]
"""A group, and the numbers of honest players in it that would make the claim true."""


def _castings(claims: list[list[Claim]]) -> int:
    """How many fit. Each bit of these integers stands for one casting."""
    size = 1 << len(claims)
    fitting = everything = (1 << size) - 1
    honest = []
    for player in range(len(claims)):
        pattern, span = (1 << (1 << player)) - 1, 2 << player
        while span < size:
            pattern, span = pattern | pattern << span, span * 2
        honest.append(pattern)
    for speaker, own in enumerate(claims):
        true = everything
        for group, counts in own:
            having = [everything]
            for player in group:
                having = [
                    same & ~honest[player] | fewer & honest[player]
                    for fewer, same in pairwise([0, *having, 0])
                ]
            true &= sum(having[count] for count in counts)
        fitting &= ~(true ^ honest[speaker])
    return fitting.bit_count()


def _worded(draw: Draw, claim: Claim) -> str:
    group, counts = claim
    who = listed((player + 1 for player in group), draw.say(", ", "、"))
    if len(counts) == 1:
        return draw.say(
            f"Among players {who}, the number who are honest is exactly {counts[0]}.",
            f"{who} 号里恰有 {counts[0]} 个好人。",
        )
    if counts[0] == 0:
        return draw.say(
            f"Among players {who}, the number who are honest is at most {counts[-1]}.",
            f"{who} 号里至多有 {counts[-1]} 个好人。",
        )
    return draw.say(
        f"Among players {who}, the number who are honest is at least {counts[0]}.",
        f"{who} 号里至少有 {counts[0]} 个好人。",
    )


def generate(draw: Draw) -> JsonObject:
    players = draw.by_difficulty(8, 9, 12, 9)
    sentences = draw.by_difficulty(1, 1, 1, 2)
    honest = draw.several_of(range(players), draw.between(3, players - 3))

    def claim(speaker: int) -> Claim:
        size = draw.by_difficulty(2, 3, 3, draw.between(2, 3))
        subjects = [each for each in range(players) if each != speaker or draw.difficulty == "medium"]
        bound = draw.between(1, size - 1)
        counts = draw.one_of([(bound,), (bound,), tuple(range(bound + 1)), tuple(range(bound, size + 1))])
        return sorted(draw.several_of(subjects, size)), counts

    def speech(speaker: int) -> list[Claim]:
        # A liar has just one false sentence, which defeats the reading that both must be false.
        return draw.until(
            lambda: [claim(speaker) for _ in range(sentences)],
            lambda own: (
                sum(sum(each in honest for each in group) not in counts for group, counts in own)
                == (speaker not in honest)
            ),
        )

    claims = draw.until(
        lambda: [speech(each) for each in range(players)], lambda claims: _castings(claims) == 1
    )
    said = bulleted(
        draw.say(f"Player {n}: ", f"{n} 号：") + draw.say(" ", "").join(_worded(draw, each) for each in own)
        for n, own in enumerate(claims, 1)
    )
    lying = draw.say("A bluffer's statement is false.", "卧底说的是假话。")
    if sentences > 1:
        lying = draw.say(
            "Of a bluffer's two sentences, at least one is false.",
            "卧底的两句话里至少有一句是假的，另一句可真可假。",
        )
    prompt = draw.say(
        f"In a party game each of {players} players is either honest or a bluffer, and all know who is which. All that an honest player says is true. {lying}\n\n{said}\n\nWhich players are honest?",
        f"一局桌游有 {players} 名玩家，每人不是好人就是卧底，彼此都知道身份。好人说的每句话都是真的；{lying}\n\n{said}\n\n哪几号是好人？",
    )
    bluffers = [each + 1 for each in range(players) if each not in honest]
    return set_task(draw, prompt, [each + 1 for each in honest], [bluffers])
