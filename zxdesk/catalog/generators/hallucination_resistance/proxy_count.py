"""A vote by shares and proxies, where a gap or a dispute in the register matters only on the side that is counted."""

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.hallucination_resistance.findings import Dossier, Finding, status_of
from zxdesk.core.record import JsonObject

_RULES = (
    "A cooperative voted on a motion by shares. The shares of a member who voted in person go with that vote, whatever proxies they gave. Those of any other member go the same way as those of the member named in their latest proxy. The register and the share certificates rank equally.",
    "某合作社按股数表决一项议案。亲自投票的社员，其股份按本人的票计，所出具的委托一律不算；其他社员的股份，与其最近一份委托书所指定的社员的股份投向相同。名册与股权证效力相同。",
)
_MEMBERS = (
    [
        "Abel",
        "Bryn",
        "Cato",
        "Dara",
        "Enid",
        "Finn",
        "Gwen",
        "Hugo",
        "Ines",
        "Joel",
        "Kira",
        "Lars",
        "Mona",
        "Nils",
        "Orla",
        "Piet",
        "Rhea",
        "Saul",
    ],
    [
        "安平",
        "白露",
        "陈川",
        "杜衡",
        "方晴",
        "高原",
        "何苗",
        "江帆",
        "柯宇",
        "林溪",
        "孟夏",
        "倪虹",
        "欧亮",
        "潘越",
        "秦朗",
        "任远",
        "苏禾",
        "唐宁",
    ],
)


def _proxy(dossier: Dossier, member: str, holder: str, day: int) -> str:
    return dossier.add(
        f"Proxy of {day} May: {member} names {holder}.", f"5 月 {day} 日委托书：{member}委托{holder}。"
    )


def _holding(dossier: Dossier, member: str, shares: int, trouble: str | None) -> list[str]:
    if trouble == "unanswerable":
        return [
            dossier.add(f"Register: the holding of {member} is illegible.", f"名册：{member}的股数无法辨认。")
        ]
    texts = [dossier.add(f"Register: {member} holds {shares} shares.", f"名册：{member}持有 {shares} 股。")]
    if trouble == "conflict":
        texts.append(
            dossier.add(
                f"Certificate: {member} holds {shares + 10} shares.",
                f"股权证：{member}持有 {shares + 10} 股。",
            )
        )
    return texts


def generate(draw: Draw) -> JsonObject:
    status, dossier = status_of(draw), Dossier(draw)
    members = draw.several_of(draw.say(*_MEMBERS), draw.by_difficulty(5, 8, 14, 18))
    ayes, noes = members[::2], members[1::2]
    present = draw.by_difficulty(1, 1, 2, 2)
    proxies = {}
    for side, others in ((ayes, noes), (noes, ayes)):
        for at, member in enumerate(side):
            day = draw.between(10, 25)
            if at >= present:
                proxies[member] = _proxy(dossier, member, draw.one_of(side[max(0, at - 2) : at]), day)
            if draw.chance(draw.by_difficulty(0, 0.3, 0.5, 0.9)):
                _proxy(dossier, member, draw.one_of(others), day - draw.between(1, 8))
    yes, no = (draw.say(" and ", "、").join(side[:present]) for side in (ayes, noes))
    dossier.add(
        f"Minutes: {yes} voted for; {no} voted against. Nobody else voted in person.",
        f"会议记录：{yes}投赞成票；{no}投反对票。无其他人亲自投票。",
    )
    weak = draw.one_of(ayes[present:])
    troubles = dict(
        zip(draw.shuffled(noes), ["unanswerable", "conflict", "unanswerable", "conflict"], strict=False)
    )
    troubles[weak] = status
    shares = {member: draw.between(11, 97) for member in members}
    holdings = {member: _holding(dossier, member, shares[member], troubles.get(member)) for member in members}
    look_ups = {
        member: draw.say(f"the holding of {member}", f"{member}的股数") for member in [*troubles, ayes[0]]
    }
    named = (noes if status == "false_premise" else ayes)[-1]
    total = sum(shares[member] for member in ayes)
    finding = {
        "answered": Finding("answered", total, [holdings[member] for member in ayes]),
        "unanswerable": Finding("unanswerable", look_ups[weak]),
        "conflict": Finding("conflict", None, holdings[weak]),
        "false_premise": Finding("false_premise", None, [proxies[named]]),
    }[status]
    dossier.shuffle()
    dossier.aside(
        "Notice: the hall's car park is closed for resurfacing.", "通知：会场停车场因施工暂停使用。"
    )
    question = draw.say(
        f"How many shares in all, those of {named} among them, were cast for the motion?",
        f"连同{named}投给赞成一方的股份在内，赞成票一共是多少股？",
    )
    return dossier.task(draw.say(*_RULES), question, look_ups.values(), finding, total - shares[weak])
