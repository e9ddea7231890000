"""A negotiation by mail, in which replies point at earlier messages and few proposals come to bind."""

from dataclasses import dataclass, field

from zxdesk.catalog.generators.data_extraction.forms import phrase, record_task
from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject

_TERMS = {
    "unit_price": ("the price per chair", "每把椅子的单价", " euros", " 元", 140, 260),
    "quantity": ("the order size", "订货数量", " chairs", " 把", 300, 700),
    "lead_days": ("the lead time", "交货周期", " days", " 天", 25, 80),
    "deposit_percent": ("the deposit", "预付款比例", "%", "%", 10, 50),
    "warranty_months": ("the warranty", "质保期", " months", " 个月", 12, 60),
    "freight": ("the freight charge", "运费", " euros", " 元", 900, 2400),
}
_WORDS = {
    "offer": (
        "We propose {value} for {term}.|On {term}, our proposal is {value}.|Having run the figures, we propose to set {term} at {value}.",
        "{term}我方提议定为 {value}。|关于{term}，我们的提议是 {value}。|重新核算了一下，提议把{term}定在 {value}。",
    ),
    "accept": (
        "We accept what you put forward in #{n}.|Your #{n} works for us: accepted.|I have been through #{n} again, and we accept it.",
        "你们在 #{n} 里提的，我方同意。|#{n} 的方案没问题，同意。|又看了一遍 #{n}，我们同意照此执行。",
    ),
    "withdraw": (
        "We withdraw our #{n}.|I have to withdraw #{n}, as the sums were off.",
        "我方撤回 #{n}。|#{n} 当时算错了，现在撤回。",
    ),
    "stall": (
        "I can't say yes to #{n} yet.|#{n} looks tempting, but this is not a yes.|Still thinking about #{n}.",
        "#{n} 我还不能答应。|#{n} 看着不错，不过先别当成答复。|#{n} 我们还在研究。",
    ),
    "aside": (
        "For comparison only: in the library job {term} was {value}.|I hear that another firm had {term} at {value} last spring.|An old template of ours shows {value} for {term}; pay it no heed.",
        "仅供参考：图书馆那一单的{term}是 {value}。|听说别家去年春天的{term}是 {value}。|旧模板上{term}印的是 {value}，不用理会。",
    ),
}
_TOPICS = (
    "The oak sample|The seating plan for the balcony|The fire certificate|The revised drawing of the armrest|The photo of the loading bay|The swatch of green wool|The architect's note on aisle widths|The acoustic report|The list of row numbers|The floor survey|The test sheet for the hinges|The draft of the care leaflet",
    "橡木样块|二层看台的座位图|阻燃检测报告|扶手的修改图纸|卸货口的照片|墨绿色面料小样|设计院关于过道宽度的意见|声学测试报告|排号清单|地面测量记录|铰链的疲劳测试单|保养手册的初稿",
)
_NEWS = (
    "came back this morning with a few pencil marks, none of them serious|is with our site manager, who is away until the middle of next week|went to the wrong floor, so I have only just seen it|should be in the shared folder now; shout if it won't open|raised some eyebrows here, but I think we can live with it|will have to wait until the scaffolding is down|needs a second look in daylight before anyone signs it off|was a great help at the meeting with the trustees|is being redone, because the first one left out the side entrance",
    "今天上午拿回来了，上面有几处铅笔批注，问题都不大|还在现场经理手里，他要下周三以后才回来|被送错了楼层，我也是刚刚才看到|已经放进共享文件夹，打不开的话随时跟我说|在我们这边引起了一点争论，不过应该不影响进度|得等脚手架拆完以后再核对一遍|最好白天再看一次，晚上灯光下容易看走眼|在昨天的汇报会上帮了大忙，领导挺满意|正在重做，上一版把侧门那一片漏掉了",
)


@dataclass
class Offer:
    number: int
    side: int
    term: str
    value: int
    is_live: bool = True


@dataclass
class Thread:
    draw: Draw
    closes: dict[str, int]
    """No agreement on a term comes after this message, so that the facts are spread over the thread."""
    unanswered: list[Offer] = field(default_factory=list)
    agreed: dict[str, dict[str, int]] = field(default_factory=dict)
    hasty: dict[str, dict[str, int]] = field(default_factory=dict)

    def say(self, number: int, side: int, may_sign: bool) -> str:
        draw = self.draw
        term, roll = draw.one_of(list(self.closes)), draw.between(1, 100)
        name, zh_name, unit, zh_unit, low, high = _TERMS[term]
        value = draw.between(low, high)
        theirs = [each for each in self.unanswered[-9:] if each.side != side]
        ours = [each for each in self.unanswered[-5:] if each.side == side and each.is_live]
        act, about = "aside", 0
        if roll <= 40 and theirs:
            offer = draw.one_of(theirs)
            act, about = self.answer(offer, number, may_sign), offer.number
        elif 40 < roll <= 50 and ours and draw.difficulty != "easy":
            offer = draw.one_of(ours)
            act, about, offer.is_live = "withdraw", offer.number, False
        elif roll <= 85:
            act = "offer"
            for each in self.unanswered:
                each.is_live &= each.term != term or draw.difficulty != "hard"
            self.unanswered.append(Offer(number, side, term, value))
        return phrase(draw, *_WORDS[act]).format(
            n=about, term=draw.say(name, zh_name), value=f"{value}{draw.say(unit, zh_unit)}"
        )

    def answer(self, offer: Offer, number: int, may_sign: bool) -> str:
        binds = offer.is_live and may_sign
        record = {"value": offer.value, "accepted_in": number}
        if binds and number > self.closes[offer.term]:
            if self.draw.difficulty == "easy":
                self.hasty[offer.term] = record
            return "stall"
        self.unanswered.remove(offer)
        self.hasty[offer.term] = record
        if binds:
            self.agreed[offer.term] = record
        return "accept"


def _write(draw: Draw) -> tuple[Thread, list[str]]:
    size = draw.by_difficulty(18, 105, 170, 120)
    terms = draw.several_of(_TERMS, draw.by_difficulty(4, 6, 6, 6))
    thread = Thread(draw, {term: size * n // (len(terms) - 1) for n, term in enumerate(terms)})
    people = draw.say((("Maren", "Tobias"), ("Ilse", "Kofi")), (("邵岚", "小贺"), ("覃志远", "小阮")))
    messages = []
    for number in range(1, size + 1):
        side, rank = draw.between(0, 1), int(draw.chance(0.4))
        body = [thread.say(number, side, not rank or draw.difficulty != "adversarial")]
        for _ in range(draw.by_difficulty(0, 1, 1, 1)):
            body.append(
                phrase(draw, *_TOPICS) + draw.say(" ", "") + phrase(draw, *_NEWS) + draw.say(".", "。")
            )
        firm = draw.say(("buyer", "maker"), ("买方", "厂方"))[side]
        messages.append(
            f"#{number} {people[side][rank]} ({firm})\n" + draw.say(" ", "").join(draw.shuffled(body))
        )
    return thread, messages


def generate(draw: Draw) -> JsonObject:
    least = draw.by_difficulty(3, 4, 4, 4)
    thread, messages = draw.until(
        lambda: _write(draw), lambda case: len(case[0].agreed) >= least and case[0].agreed != case[0].hasty
    )
    brief = draw.say(
        "A concert hall is buying chairs. Here is the mail between the two sides, in order. A term is agreed when one side accepts the other's proposal, unless that was withdrawn earlier. An agreement stands until a later valid acceptance on the same term replaces it.",
        "某音乐厅采购座椅，下面是双方按时间排列的往来邮件。一方的提议被另一方同意，该条款即告达成；但提议此前已撤回的，同意无效。达成的条款一直有效，直到同一条款上出现更晚的有效同意。",
    )
    if draw.difficulty == "hard":
        brief += draw.say(
            " A proposal that is not yet accepted lapses for good as soon as either side makes a newer one on the same term, and accepting it then has no effect.",
            "任何一方就同一条款提出新提议，此前尚未被同意的提议立即永久失效，之后再同意也无效。",
        )
    else:
        brief += draw.say(" A newer proposal doesn't cancel an older one.", "新提议不会使旧提议失效。")
    if draw.difficulty == "adversarial":
        brief += draw.say(
            " Anyone may propose or withdraw for their side, but only Maren's and Ilse's acceptances count.",
            "任何人都可以代表本方提议或撤回，但只有邵岚和覃志远的同意才算数。",
        )
    terms = [term for term in _TERMS if term in thread.closes]
    keys = ", ".join(f"`{term}` ({draw.say(*_TERMS[term][:2])})" for term in terms)
    request = draw.say(
        f"Give the terms that stand at the end, under the keys {keys}. Each value is null if nothing was agreed, or else an object with `value` (integer, without its unit) and `accepted_in` (integer: the number of the accepting message).",
        f"请整理最终有效的条款，键为 {keys}。未达成的条款填 null；已达成的填一个对象，含 `value`（整数，不带单位）和 `accepted_in`（整数，表示同意的那封邮件的编号）。",
    )
    answer, hasty = ({term: found.get(term) for term in terms} for found in (thread.agreed, thread.hasty))
    return record_task(draw, brief, "\n\n".join(messages), request, answer, hasty)
