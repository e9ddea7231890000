"""Places where a reply leaves code out and says so."""

from zxdesk.core.patterns import deferred

_LONGEST = 200
_COMMENT = deferred(r"(?:#|//|--|\{?/\*|<!--|\*|\.\.\.|…)+\s*(.*?)\s*(?:\*/\}?|-->)?")
_DOTS = r"(?:\.{3}|…+)"
_PARTS = r"(?:code|file|class|module|methods?|functions?|implementation|imports|logic|content|styles|tests)"
_LEFT_OUT = deferred(
    rf"^{_DOTS}$|^\W*(?:the )?(?:rest|remainder) of (?:the |your )?(?:\w+ )?{_PARTS}\W*(?:$|is\b|goes"
    r"|here|remain|stay|un)"
    rf"|^\W*(?:\(?keep |all |the )*(?:existing|previous|other|remaining|original|rest)\b(?: \w+){{0,3}}\W*"
    r"(?:(?:is|are|remains?|stays?) )?(?:unchanged|the same|as before|as is|omitted|goes here)\W*$"
    rf"|^\W*(?:existing|previous|other|remaining|unchanged) {_PARTS}(?: here)?\W*$"
    r"|^\W*(?:unchanged|same as (?:before|above|the original)|no changes?(?: here| needed)?)\W*$"
    r"|omitted for brevity"
    r"|(?:其[余他它]|剩[余下]|以[下上]|原有)的?(?:代码|部分|方法|函数|内容|逻辑"
    r"|实现)?均?(?:保持)?(?:不变|省略|同上|略)"
    r"|此处省略|^\W*(?:省略|同上|保持不变|略)\W*$"
)


def elisions(text: str, original: str = "") -> tuple[str, ...]:
    """The lines that stand for missing code. A line that the original has too is not one."""
    had = {line.strip() for line in original.split("\n")}
    found = []
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    for before, line in zip(["", *lines], lines, strict=False):
        if len(line) > _LONGEST or line in had:
            continue
        if line in ("...", "…"):
            # After a signature, it is Python's own way to write an abstract method.
            if not before.endswith((":", '"""')):
                found.append(line)
        elif (comment := _COMMENT.fullmatch(line)) and _LEFT_OUT.search(comment[1].lower() or line[-3:]):
            found.append(line)
    return tuple(found)
