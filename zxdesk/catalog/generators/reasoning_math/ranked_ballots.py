"""An exam, in Chinese, on a ranked vote with transfers, and on the fewest extra ballots that would overturn it."""

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import Item, exam_part, listed
from zxdesk.core.record import JsonObject

Ballots = list[tuple[int, list[int]]]
_PLANS = (1, 2, 3, 4, 5)


class Count:
    def __init__(self, ballots: Ballots) -> None:
        self._ballots = ballots
        self._tallies: dict[tuple[int, ...], dict[int, int]] = {}

    def tally(self, plans: tuple[int, ...]) -> dict[int, int]:
        if plans not in self._tallies:
            votes = self._tallies[plans] = dict.fromkeys(plans, 0)
            for size, ranking in self._ballots:
                if choice := next((plan for plan in ranking if plan in plans), None):
                    votes[choice] += size
        return dict(self._tallies[plans])

    def rounds(
        self, plans: tuple[int, ...] = _PLANS, favoured: int = 0, extra: int = 0
    ) -> list[dict[int, int]]:
        """The last holds the winner alone."""
        votes = self.tally(plans)
        if favoured in votes:
            votes[favoured] += extra
        out = min(reversed(plans), key=votes.__getitem__)
        rest = tuple(plan for plan in plans if plan != out)
        return [votes, *(self.rounds(rest, favoured, extra) if rest else ())]

    def fewest_to_win(self, plan: int) -> int:
        """Each step adds just what lets the plan survive the round in which it fell."""
        extra = 0
        while plan not in (rounds := self.rounds(favoured=plan, extra=extra))[-1]:
            votes = [each for each in rounds if plan in each][-1]
            extra += (
                min(size + (other < plan) for other, size in votes.items() if other != plan) - votes[plan]
            )
        return extra


def generate(draw: Draw) -> JsonObject:
    def make() -> Ballots:
        firsts = draw.shuffled([*_PLANS, *_PLANS, *draw.several_of(_PLANS, 3)])
        return [
            (
                draw.between(23, 140),
                [first, *draw.several_of([plan for plan in _PLANS if plan != first], draw.between(1, 3))],
            )
            for first in firsts
        ]

    def is_good(ballots: Ballots) -> bool:
        rounds = Count(ballots).rounds()
        is_upset = max(_PLANS, key=rounds[0].__getitem__) not in rounds[-1]
        return is_upset and len({tuple(ranking) for _, ranking in ballots}) == len(ballots)

    ballots = draw.until(make, is_good)
    count, total = Count(ballots), sum(size for size, _ in ballots)
    rounds = count.rounds()
    withdrawn = draw.one_of(list(rounds[-2]))
    recount = count.rounds(tuple(plan for plan in _PLANS if plan != withdrawn))
    losers = [plan for plan in _PLANS if plan not in rounds[-2]]
    table = "\n".join(f"{size} 张：{listed(ranking, ' > ')}" for size, ranking in ballots)
    first, second, final, refinal = (
        tuple(each.values()) for each in (rounds[0], rounds[1], rounds[-2], recount[-2])
    )
    in_order = "按方案编号从小到大列出票数。"
    return [
        exam_part(
            f"小区用排序投票从五个改造方案（编号 1 到 5）中选一个。选票按喜好从高到低写方案编号，可以不写全。收到的选票如下：\n\n{table}\n\n"
            "每一轮，每张票算给它所写的方案中尚未淘汰且最靠前的那个；所写方案都已淘汰的票作废。每轮淘汰得票最少的一个方案，并列最少时淘汰其中编号最大的。如此进行到只剩一个方案，该方案当选。",
            Item("round_one", f"第一轮五个方案各得多少票？{in_order}", first, first[::-1]),
            Item(
                "round_two",
                f"第二轮剩下的四个方案各得多少票？{in_order}",
                second,
                tuple(rounds[0][plan] for plan in rounds[1]),
            ),
        ),
        exam_part(
            "继续计票，直到只剩两个方案的那一轮。",
            Item("final_votes", f"这一轮两个方案各得多少票？{in_order}", final, final[::-1]),
            Item("spent_ballots", "这一轮计票时，累计已有多少张票作废？", total - sum(final), 0),
        ),
        exam_part(
            f"假设 {withdrawn} 号方案在计票前撤回，视为一开始就已淘汰，用原来的选票从头重新计票。",
            Item(
                "recount_first",
                f"重新计票的第一轮，四个方案各得多少票？{in_order}",
                tuple(recount[0].values()),
                second,
            ),
            Item("recount_final", f"只剩两个方案的那一轮，它们各得多少票？{in_order}", refinal, final),
        ),
        exam_part(
            "撤回的事没有发生，五个方案都参加。现在允许在计票前补交选票，补交的票上只写同一个方案。下面各小题互相独立，都在原来的选票上补交。",
            *(
                Item(
                    f"extra_for_{plan}",
                    f"至少补交多少张只写 {plan} 号的票，{plan} 号方案才能当选？",
                    count.fewest_to_win(plan),
                    max(first) - rounds[0][plan] + 1,
                )
                for plan in losers
            ),
        ),
    ][draw.part]
