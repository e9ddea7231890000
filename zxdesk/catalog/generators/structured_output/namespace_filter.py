"""The part of an XML document that lies in one namespace, where prefixes are bound again and again."""

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.structured_output.documents import Data, document_task, fenced, level
from zxdesk.core.record import JsonObject

_WANTED, _OTHER, _NEW = "urn:example:stock", "urn:example:draft", "urn:example:export"
_BOX = f"{{{_NEW}}}box"


def _boxes(
    draw: Draw, ids: list[int], scope: dict[str, str], depth: int
) -> tuple[list[str], list[Data], list[Data]]:
    """Lines of XML, the boxes to keep, and those kept by someone who trusts the prefix."""
    lines: list[str] = []
    kept: list[Data] = []
    trusted: list[Data] = []
    for _ in range(draw.between(2, 3)):
        if not ids:
            break
        name, prefix = f"b{ids.pop()}", draw.one_of(["", "s", "d"])
        declared = {}
        if draw.chance(0.5):
            bound = draw.one_of(["", "s", "d"] if level(draw) else [""])
            lookalikes = ["urn:example:Stock", f"{_WANTED}/", _WANTED] if level(draw) == 3 else []
            declared[bound] = draw.one_of(
                [_WANTED, _OTHER, *lookalikes, *([""] if level(draw) and not bound else [])]
            )
        inner = scope | declared
        tag = f"{prefix}:box" if prefix else "box"
        text = f'{tag} id="{name}"' + "".join(
            f' xmlns{":" * bool(p)}{p}="{uri}"' for p, uri in declared.items()
        )
        box: Data = {"@id": name}
        if level(draw) > 1:
            owner, kg = draw.one_of(["", "s", "d"]), draw.between(2, 60)
            text += f' {owner}{":" * bool(owner)}kg="{kg}"'
            box |= {"@kg": kg} if owner and inner[owner] == _WANTED else {}
        body, below, guessed = (
            _boxes(draw, ids, inner, depth - 1) if depth and draw.chance(0.7) else ([], [], [])
        )
        lines += [f"<{text}>", *(f"  {line}" for line in body), f"</{tag}>"] if body else [f"<{text}/>"]
        kept += [box | ({_BOX: below} if below else {})] if inner[prefix] == _WANTED else below
        trusted += [box | ({_BOX: guessed} if guessed else {})] if prefix == "s" else guessed
    return lines, kept, trusted


def generate(draw: Draw) -> JsonObject:
    size = draw.by_difficulty(8, 14, 28, 18)
    scope = {"": _WANTED, "s": _WANTED, "d": _OTHER}
    lines, kept, trusted = draw.until(
        lambda: _boxes(draw, draw.several_of(range(10, 100), size), scope, draw.by_difficulty(1, 2, 4, 3)),
        lambda case: (
            "".join(case[0]).count(" id=") == size
            and case[1] != case[2]
            and 3 <= str(case[1]).count("@id") <= size - 3
        ),
    )
    request = draw.say(
        f"Write a new XML document, all of whose elements are in the namespace `{_NEW}`. Its root is `export`, with "
        f"no attributes. Copy just the `box` elements whose namespace is exactly `{_WANTED}`, in document order, each "
        "inside its nearest copied ancestor, or inside the root if it has none. A copy is named `box` and keeps its `id`.",
        f"请另写一份 XML，所有元素都位于命名空间 `{_NEW}`。根元素为 `export`，不带属性。只复制命名空间恰为 `{_WANTED}` 的 "
        "`box` 元素，保持文档顺序，各自放在最近的、同样被复制的祖先之内，没有这样的祖先就放在根元素下。副本仍叫 `box`，保留 `id`。",
    )
    if level(draw) > 1:
        request += draw.say(
            f" Where its `kg` attribute is itself in the namespace `{_WANTED}`, the copy has it too, as plain `kg` "
            "without a prefix. Otherwise the copy has no `kg`.",
            f"若原元素的 `kg` 属性本身位于命名空间 `{_WANTED}`，副本也带上它，写成不带前缀的 `kg`；否则副本不写 `kg`。",
        )
    root = f'<depot xmlns="{_WANTED}" xmlns:s="{_WANTED}" xmlns:d="{_OTHER}">'
    paragraphs = [
        draw.say("Several programs have added to this packing list:", "这份装箱单先后被几个程序改写过："),
        fenced("xml", [root, *(f"  {line}" for line in lines), "</depot>"]),
        request,
    ]
    gold, wrong = ({f"{{{_NEW}}}export": {_BOX: boxes}} for boxes in (kept, trusted))
    return document_task(paragraphs, "xml", gold, [wrong])
