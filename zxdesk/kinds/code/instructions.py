"""What is added to a question's prompt. A trap gets exactly what a repair does."""

from zxdesk.kinds.code.languages import DIALECTS, Language

_RUNS_ON = {
    "en": "Hidden tests will run the code on {version}, with the standard library only.",
    "zh": "代码将在 {version} 下接受隐藏测试，只能使用标准库。",
}
_RUNS_WITHOUT_LIBRARIES = {
    "en": "Hidden tests will run the code on {version}.",
    "zh": "代码将在 {version} 下接受隐藏测试。",
}
_OLD_GO = {
    "en": " That version has no `slices` or `maps` package, and no built-in `min` or `max`.",
    "zh": "该版本没有 `slices`、`maps` 包，也没有内置的 `min`、`max`。",
}
_REPAIR = {
    "en": "The code may or may not have a bug. If it has, give the whole corrected file in one code block, "
    "and end your reply with the line `VERDICT: FIXED`. If it already does all that is described, leave it "
    "as it is, and end your reply with the line `VERDICT: NO_BUG`.",
    "zh": "这段代码可能有缺陷，也可能没有。如果有，请在一个代码块中给出修正后的完整文件，"
    "并以单独一行 `VERDICT: FIXED` 结束回复。如果它已经完全符合上述要求，请保持原样，"
    "并以单独一行 `VERDICT: NO_BUG` 结束回复。",
}
_LONG = {
    "en": "Give every file that you change or add, whole, as above: a line with ### and its path, then one "
    "code block. Files that you leave out stay as they are. Do not give diffs, or leave parts out. To "
    "delete a file, write `DELETE: ` and its path on a line of their own.",
    "zh": "请按上面的格式给出每个修改或新增文件的完整内容：先写一行 ### 加文件路径，再写一个代码块。"
    "未给出的文件保持不变。不要给出 diff，也不要省略任何部分。如需删除文件，请单独写一行 `DELETE: ` 加路径。",
}
COMPLETE = "Complete this Python function, with the standard library only. Give it whole, in a code block."


def how_to_reply(language: Language, locale: str, *, is_long: bool) -> str:
    wording = _RUNS_WITHOUT_LIBRARIES if language in (Language.SQL, Language.BASH) else _RUNS_ON
    runs_on = wording[locale].format(version=DIALECTS[language].version)
    caveat = _OLD_GO[locale] if language is Language.GO else ""
    return f"{runs_on}{caveat}\n\n{(_LONG if is_long else _REPAIR)[locale]}"
