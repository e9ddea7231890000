"""What the model is told besides the question's own words, in the question's language."""

from zxdesk.kinds.world.fields import Field
from zxdesk.kinds.world.task import WorldTask

_DAYS = {
    "en": ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
    "zh": ("星期一", "星期二", "星期三", "星期四", "星期五", "星期六", "星期日"),
}
_BRIEF = {
    "en": """\
It is now {day}, {time} (UTC{offset}). All times are in this zone.
Work with the tools. Their effects are real, so change only what the task calls for. A message without a \
tool call goes to the user: send one when you need an answer from them, or when you have finished.
Whenever you have finished, end your message with a report: one JSON object with these fields, which covers \
the whole conversation.
- "status": "done" if all that the user wants is now so, "partial" if only some of it is, "not_done" if none \
of it is, because you could not or should not do it.""",
    "zh": """\
现在是 {time}，{day}（UTC{offset}）。所有时间均以此时区为准。
请使用工具完成工作。工具的效果是真实的，只改动任务需要改动的内容。不带工具调用的消息会发给用户：\
需要用户答复时，或工作结束时，再发这样的消息。
每当工作结束，请在消息末尾附上报告：一个 JSON 对象，涵盖整段对话，字段如下。
- "status"：用户想要的都已实现，填 "done"；只实现了一部分，填 "partial"；因为做不到或不该做而全未实现，\
填 "not_done"。""",
}
_TYPE_NAMES = {
    "text": {"en": "text", "zh": "文本"},
    "integer": {"en": "whole number", "zh": "整数"},
    "number": {"en": "number", "zh": "数字"},
    "money": {"en": "number", "zh": "数字"},
    "email": {"en": "email address", "zh": "邮箱地址"},
    "path": {"en": "whole path", "zh": "完整路径"},
}
_LIST = {"en": "list, each: ", "zh": "列表，每项为："}
_OR_NULL = {"en": ", or null", "zh": "，或 null"}
_SPELLED = {"boolean": "true / false", "date": "YYYY-MM-DD", "time": "YYYY-MM-DDTHH:MM"}
NUDGE = {
    "en": "(The user has nothing to add to what they said. Finish what you can, and end with the report.)",
    "zh": "（用户对已说过的话没有补充。请完成能完成的部分，并以报告结尾。）",
}
NOT_ASKED = {
    "en": "(That message asked the user nothing. Go on with a call, a question or the report.)",
    "zh": "（这条消息没有向用户提问。请继续：调用工具、提出问题，或给出报告。）",
}
NOT_CALLED = {
    "en": "(Earlier calls stand, but none was run from that message. If you meant one, send it by itself in "
    "the proper form. If not, end with the report.)",
    "zh": "（此前的调用仍然有效，但这条消息没有触发任何调用。如果本想调用，请按正确的格式单独发送；"
    "否则请以报告结尾。）",
}
UNREAD_REPORT = {
    "en": "(Your calls stand, but the report could not be read. Give it as one valid JSON object, whose "
    '"status" is "done", "partial" or "not_done".)',
    "zh": '（你的调用仍然有效，但报告无法解析。请给出一个合法的 JSON 对象，其 "status" 为 "done"、"partial" '
    '或 "not_done"。）',
}
UNPARSED = {
    "en": "(Your tool call could not be read, so nothing was done. Make it again in the proper form.)",
    "zh": "（你的工具调用无法解析，未执行任何操作。请按正确的格式重新调用。）",
}


def system_prompt(task: WorldTask) -> str:
    now, locale = task.now, task.locale
    brief = _BRIEF[locale].format(
        day=_DAYS[locale][now.weekday()], time=f"{now:%Y-%m-%d %H:%M}", offset=now.isoformat()[-6:]
    )
    facts = [
        f'- "{name}" ({_type_name(field, locale)}): {field.description}'
        for name, field in task.world.facts.items()
    ]
    return "\n\n".join(filter(None, ((task.system or "").strip(), "\n".join([brief, *facts]))))


def _type_name(field: Field, locale: str) -> str:
    choices = " / ".join(f'"{choice}"' for choice in field.choices)
    one = choices or _SPELLED.get(field.type) or _TYPE_NAMES[field.type][locale]
    return _LIST[locale] * field.is_list + one + _OR_NULL[locale] * field.optional
