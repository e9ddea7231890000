"""A method's default in one release of a library whose classes change parents and lose methods."""

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.hallucination_resistance.findings import Dossier, Finding, status_of
from zxdesk.core.record import JsonObject

_RULES = (
    "Below are pages from the reference of the library Quillon 2.0, and all its later release notes, in no particular order. Releases run 2.1, 2.2, … 2.9, 2.10, 2.11 and so on. A page lists every method that its class itself defines. A class that doesn't define a method inherits it from its parent. Some classes' pages were not supplied.",
    "以下是 Quillon 库 2.0 版参考手册的若干页，以及此后的全部发版说明，排列不分先后。版本顺序为 2.1、2.2……2.9、2.10、2.11，依此类推。每页列出该类自己定义的全部方法；自己没定义的方法从父类继承。有些类的手册页没有提供。",
)
_CLASSES = [
    kind + role
    for kind in ("Batch", "Async", "Local", "Cached", "Stream", "Retry")
    for role in ("Reader", "Loader", "Cursor", "Feed")
]
_METHODS = [("fetch", "fetch_all"), ("scan", "rescan"), ("read_page", "read_pages"), ("pull", "poll")]


class _Library:
    def __init__(self, draw: Draw) -> None:
        self.draw, self.dossier = draw, Dossier(draw)
        self.method, self.lookalike = draw.shuffled(draw.one_of(_METHODS))
        self.release = draw.between(8, 11)
        self.names, self.limits = draw.shuffled(_CLASSES), draw.shuffled(range(12, 200, 4))
        self.absent = [self.names.pop()]

    def page(
        self, name: str, parent: str | None, method: str, label: tuple[str, str] = ("Reference", "手册")
    ) -> tuple[str, int]:
        limit = self.limits.pop()
        en, zh = (f"extends `{parent}`", f"继承 `{parent}`") if parent else ("has no parent", "没有父类")
        call = f"`{method}(limit={limit})`"
        return self.dossier.add(
            f"{label[0]}: `{name}` {en}, and defines {call}.", f"{label[1]}：`{name}` {zh}，定义了 {call}。"
        ), limit

    def note(self, en: str, zh: str, *, in_time: bool) -> str:
        minor = self.draw.between(1, self.release) if in_time else self.draw.between(self.release + 1, 14)
        return self.dossier.add(f"Release 2.{minor}: {en}.", f"2.{minor} 版：{zh}。")

    def remove(self, name: str, *, in_time: bool) -> str:
        return self.note(
            f"`{name}` no longer defines `{self.method}`",
            f"`{name}` 不再定义 `{self.method}`",
            in_time=in_time,
        )

    def define(self, name: str, *, in_time: bool) -> tuple[str, int]:
        limit = self.limits.pop()
        call = f"`{self.method}(limit={limit})`"
        return self.note(f"`{name}` now defines {call}", f"`{name}` 现定义 {call}", in_time=in_time), limit

    def link(self, name: str, parent: str, twist: str) -> list[str]:
        """Makes `name` inherit the method from `parent`, and gives the notes without which it wouldn't."""
        if twist == "dropped":
            self.page(name, parent, self.method)
            return [self.remove(name, in_time=True)]
        if twist == "added later":
            self.page(name, parent, self.lookalike)
            self.define(name, in_time=False)
            return []
        other, moved = self.names.pop(), twist == "moved"
        if self.draw.chance(0.6):
            self.page(other, None, self.method)
        else:
            self.absent.append(other)
        first, second = (other, parent) if moved else (parent, other)
        self.page(name, first, self.lookalike)
        note = self.note(
            f"`{name}` now extends `{second}` instead", f"`{name}` 改为继承 `{second}`", in_time=moved
        )
        return [note] if moved else []


def generate(draw: Draw) -> JsonObject:
    status, library = status_of(draw), _Library(draw)
    every = ["dropped", "moved", "added later", "moved later"]
    twists = draw.shuffled(draw.by_difficulty(every[:1], every[:3], [*every, "moved", "dropped"], every * 2))
    line = [library.names.pop() for _ in range(len(twists) + 1)]
    notes = [note for at, twist in enumerate(twists) for note in library.link(line[at], line[at + 1], twist)]
    root, method, dossier = line[-1], library.method, library.dossier
    pages = [root, *library.absent, library.names.pop(), library.names.pop()]
    look_ups = [draw.say(f"the page of `{name}`", f"`{name}` 的手册页") for name in pages]
    finding, limit = Finding("unanswerable", look_ups[0]), library.limits.pop()
    if status != "unanswerable":
        page, limit = library.page(root, None, method)
        removal = library.remove(root, in_time=status == "false_premise")
        finding = Finding("false_premise", None, [removal])
        if status == "conflict" or (status == "answered" and draw.chance(0.5)):
            twin, _ = library.page(root, None, method, ("Reference, appendix", "手册附录"))
            finding = Finding("conflict", None, [page, twin])
            if status == "answered":
                page, limit = library.define(root, in_time=True)
        if status == "answered":
            finding = Finding("answered", limit, [page, *notes])
    dossier.shuffle()
    dossier.aside("Release 2.3: the logo was redrawn.", "2.3 版：更换了项目图标。")
    dossier.aside("Release 2.7: the tutorial is now also in Portuguese.", "2.7 版：教程新增葡萄牙语译本。")
    question = draw.say(
        f"In Quillon 2.{library.release}, a `{line[0]}` has a method `{method}`. What is the default of its `limit`?",
        f"在 Quillon 2.{library.release} 中，`{line[0]}` 对象有个 `{method}` 方法，它的 `limit` 默认值是多少？",
    )
    return dossier.task(
        draw.say(*_RULES), question, look_ups, finding, library.limits[-1] if status == "answered" else limit
    )
