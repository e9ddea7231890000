"""The whole prompt. A trap's is made exactly as a repair's is."""

from zxdesk.kinds.code.examples import fenced, listing
from zxdesk.kinds.code.languages import DIALECTS
from zxdesk.kinds.code.task import CodeTask

_RUNS_ON = {
    "en": "Hidden tests will run the code on {version}, with the standard library only.",
    "zh": "代码将在 {version} 下接受隐藏测试，只能使用标准库。",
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
    "code block. Files that you leave out stay as they are. Do not give diffs, or leave parts out.",
    "zh": "请按上面的格式给出每个修改或新增文件的完整内容：先写一行 ### 加文件路径，再写一个代码块。"
    "未给出的文件保持不变。不要给出 diff，也不要省略任何部分。",
}
_COMPLETE = "Complete this Python function, with the standard library only. Give it whole, in a code block."


def message_of(task: CodeTask) -> str:
    if task.asserts:
        return f"{_COMPLETE}\n\n{fenced(task.prompt, 'python')}" if task.asserts.stub else task.prompt
    runs_on = _RUNS_ON[task.locale].format(version=DIALECTS[task.language].version)
    how = (_LONG if task.form == "long" else _REPAIR)[task.locale]
    return "\n\n".join([task.prompt.strip(), listing(task, task.files), runs_on, how])
