"""Sign-ups in a chat whose members keep changing their nicknames, and take over each other's old ones."""

from dataclasses import dataclass, field

from zxdesk.catalog.generators.data_extraction.forms import phrase, record_task
from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject

_NAMES = (
    "Anouk Bram Celia Dmitri Efua Farid Greta Hamish Ines Jonas",
    "安然 柏松 岑溪 杜衡 方晴 高远 何苗 江帆 柯蓝 林澈",
)
_NICKS = (
    "Otter Pebble Moss Kestrel Biscuit Comet Fern Badger Maple Wren Juniper Puffin Thistle",
    "山风 橘子 慢慢走 老猫 阿布 小满 云朵 石头 芋圆 北斗 栗子 海盐 松果",
)
_STOPS = (
    "Library Station Velodrome Harbour Cinema Market Hospital",
    "图书馆 火车站 体育场 码头 电影院 菜市场 人民医院",
)
_WORDS = {
    "own": (
        "I'll board at {stop}.|Put me down for {stop}, please.|{stop} for me, it's on my way.|Not {other} for me; I'll board at {stop}.",
        "我在{stop}上车。|给我登记{stop}，谢谢。|我选{stop}，顺路。|我不去{other}，在{stop}上车。",
    ),
    "proxy": (
        "@{nick} rang me and will board at {stop}.|Passing on a message: @{nick} wants {stop}.",
        "@{nick} 刚来电话，说在{stop}上车。|替 @{nick} 报一下：{stop}。",
    ),
    "copy": (
        "I'll take the same stop as @{nick} has now.|Put me where @{nick} is down for at the moment.",
        "我跟 @{nick} 现在登记的一样。|@{nick} 目前报的哪站，我就报哪站。",
    ),
    "old": (
        "[forwarded from last year's group] {nick}: I'll board at {stop}.",
        "[转发自去年的群] {nick}：我在{stop}上车。",
    ),
}
_CHAT = (
    "Is there anywhere to park near {stop}?|The bakery by {stop} opens early, if anyone wants rolls.|@{nick} have you still got my {thing}?|I can lend a spare {thing} to whoever needs one.|Last time the coach was {n} minutes late at {stop}.|Does anyone know how far {stop} is from {other}?|Just paid {n} for a new {thing}, so it had better last.|@{nick} thanks for the tip about the {thing}!|Roadworks between {stop} and {other} again, I see.|The forecast gives a {n}% chance of rain on the ridge.|I once left my {thing} on a bench at {stop} and got it back.|Do we really need a {thing} for a day walk?|@{nick} your photos from the lake were lovely.|My knee is much better, I managed {n} minutes on the hill today.",
    "{stop}附近好停车吗？|{stop}旁边那家包子铺开得早，可以买早饭。|@{nick} 我的{thing}是不是还在你那儿？|我多一个{thing}，谁缺跟我说一声。|上回大巴到{stop}晚了 {n} 分钟，冻得够呛。|有人知道{stop}离{other}多远吗？|刚花 {n} 块买了个{thing}，但愿耐用。|@{nick} 你推荐的{thing}真不错，谢啦！|{stop}到{other}那段又在修路了。|预报说山上降水概率 {n}%，大家留意。|我有一回把{thing}落在{stop}，居然找回来了。|当天来回的话，{thing}还有必要带吗？|@{nick} 你上次在湖边拍的照片太好看了。|膝盖好多了，今天爬了 {n} 分钟楼梯都没事。",
)
_THINGS = (
    "head torch|flask|map case|rain cover|compass|sit mat|walking pole|sun hat",
    "头灯|保温杯|护膝|防雨罩|指南针|坐垫|登山杖|遮阳帽",
)


@dataclass
class Chat:
    draw: Draw
    nicks: dict[str, str]
    stops: dict[str, str] = field(default_factory=dict)
    by_nick: dict[str, str] = field(default_factory=dict)
    """What a reader has who overlooks the changes of name."""

    def post(self, undecided: list[str]) -> str:
        draw = self.draw
        who = draw.one_of(list(self.nicks))
        friend = draw.one_of([each for each in self.nicks if each != who])
        stop, other = draw.several_of(draw.say(*_STOPS).split(), 2)
        nick, roll, words = self.nicks[who], draw.between(1, draw.by_difficulty(45, 100, 100, 100)), _CHAT
        is_tangled = draw.difficulty in ("hard", "adversarial")
        if roll <= 9:
            self.nicks[who] = draw.one_of(
                [
                    each
                    for each in draw.say(*_NICKS).split()[: len(self.nicks) + 2]
                    if each not in self.nicks.values()
                ]
            )
            return draw.say(
                f"* {nick} is now called {self.nicks[who]}", f"* {nick} 将群昵称改为 {self.nicks[who]}"
            )
        if roll <= 24 and who in undecided:
            words, self.stops[who], self.by_nick[nick] = _WORDS["own"], stop, stop
        elif 24 < roll <= 30 and friend in undecided and draw.difficulty != "easy":
            words, self.stops[friend], self.by_nick[self.nicks[friend]] = _WORDS["proxy"], stop, stop
        elif 30 < roll <= 45 and is_tangled and who in undecided and friend in self.stops:
            words, self.stops[who] = _WORDS["copy"], self.stops[friend]
        elif roll > 90 and draw.difficulty == "adversarial":
            words = _WORDS["old"]
        text = phrase(draw, *words).format(
            stop=stop,
            other=other,
            nick=self.nicks[friend],
            n=draw.between(12, 70),
            thing=phrase(draw, *_THINGS),
        )
        return f"{nick}{draw.say(': ', '：')}{text}"


def generate(draw: Draw) -> JsonObject:
    names = draw.say(*_NAMES).split()[: draw.by_difficulty(5, 8, 10, 9)]
    first = dict(zip(names, draw.shuffled(draw.say(*_NICKS).split()[: len(names)]), strict=True))
    size = draw.by_difficulty(24, 260, 520, 340)

    def make() -> tuple[dict[str, str | None], dict[str, str | None], list[str]]:
        chat, order = Chat(draw, dict(first)), draw.shuffled(names)
        # Members fall silent about their stop one by one, so that the last words are spread over the chat.
        lines = [
            f"{8 + n // 60:02}:{n % 60:02} {chat.post(order[1 + n * (len(names) - 2) // size :])}"
            for n in range(size)
        ]
        return (
            {name: chat.stops.get(name) for name in names},
            {name: chat.by_nick.get(first[name]) for name in names},
            lines,
        )

    answer, hasty, lines = draw.until(
        make,
        lambda case: (
            sum(case[0][name] != case[1][name] for name in names) >= 2 and len(set(case[0].values())) >= 4
        ),
    )
    roster = ", ".join(f"{name} = {nick}" for name, nick in first.items())
    brief = draw.say(
        f"A walking club is collecting coach stops for this year's outing. Each line shows the nicknames in use at that moment, and a nickname that was given up may be taken by someone else. A member's latest choice counts, whether they gave it or someone passed it on. Choosing another's stop copies it once, and doesn't follow later changes.\nAt the start, by real name and then nickname: {roster}",
        f"徒步群在统计今年活动的上车点。每条消息显示的是当时的群昵称，别人弃用的昵称可以拿来用。每人以最后一次登记为准，本人报的和别人代报的都算。跟别人报同一站，只取对方当时的站点，不随对方以后的改动而变。\n开始时各人的昵称（等号前是真实姓名）：{roster}",
    )
    stops = ", ".join(draw.say(*_STOPS).split())
    request = draw.say(
        f"Use the real names of all {len(names)} members as keys. Each value is that member's final stop (one of the strings {stops}), or null if they have none.",
        f"以全部 {len(names)} 人的真实姓名为键，值为其最终上车点（字符串，取 {stops} 之一），从未登记的填 null。",
    )
    return record_task(draw, brief, "\n".join(lines), request, answer, hasty)
