"""What the model is told. It follows the question's language, never the app's."""

from zxdesk.core.evidence import Tool
from zxdesk.kinds.shell.observations import Ran
from zxdesk.kinds.shell.task import ShellTask
from zxdesk.sandbox.job import Ending

TOOL = "run"
MOST_CALLS = 8
LONGEST_COMMAND = 20_000
LONGEST_RESULT = 4000

_TOOLS = (
    "bash, GNU coreutils, findutils, grep, sed, gawk, tar, gzip, xz, zip, unzip,"
    " jq 1.6, git 2.39, sqlite3 3.40, python3"
)
_TEXTS = {
    "en": {
        "script": "Reply with the whole script in one ```bash block. It is run as `bash script.sh`, with any"
        " arguments named above, in the working folder; the script itself is stored elsewhere. It has"
        " {seconds:g} seconds, and exits with status 0 unless the task says otherwise.",
        "investigation": "Use the `run` tool to run commands. Each starts in a new Bash shell in /work, so"
        " files are kept but variables and `cd` are not. A command has {seconds:g} seconds and no input, and"
        " you see at most {longest} characters of its output. You have {turns} replies in all. A reply that"
        " calls no tool is your final one.",
        "system": "The system is Debian 12, with no network and no root. It has {tools}.",
        "tool": "Run a Bash command in /work. Gives its output and exit status.",
        "command": "The command. It may have several lines.",
        "status": "[exit status {status}]",
        "cut": "[The middle of the output is left out.]",
        Ending.TIMED_OUT: "[Stopped: the time limit ran out.]",
        Ending.OUT_OF_MEMORY: "[Stopped: out of memory.]",
        Ending.TOO_MUCH_OUTPUT: "[Stopped: too much output.]",
        "undone": "[The command wrote too much to disk, so all of its changes were undone.]",
        "unknown_tool": "Error: the only tool is `run`. Nothing was run.",
        "bad_arguments": 'Error: the arguments must be a JSON object such as {{"command": "ls"}}.'
        " Nothing was run.",
        "bad_command": "Error: a command has at most {longest_command} characters, and no NUL."
        " Nothing was run.",
        "too_many": "Error: only {most_calls} calls are run for each reply. This one was not.",
        "unparsed": "Your tool call was not received as one, so nothing was run. Call the tool again, or give"
        " your final reply.",
        "last_turn": "[Your next reply is the last. Give your final reply now.]",
    },
    "zh": {
        "script": "请把完整的脚本写在一个 ```bash 代码块里。脚本会在工作目录中以 `bash script.sh` 的方式运行"
        "（带上题目所说的参数），脚本文件本身不在该目录中。"
        "限时 {seconds:g} 秒；题目没有另行说明时，退出码应为 0。",
        "investigation": "请用 `run` 工具执行命令。每条命令都在 /work 下一个新的 Bash 中启动：文件会保留，"
        "变量和 `cd` 不会。每条命令限时 {seconds:g} 秒，没有标准输入，输出最多显示 {longest} 个字符。"
        "你总共可以回复 {turns} 次；不调用工具的那次回复就是最终回复。",
        "system": "系统是 Debian 12，没有网络和 root 权限，装有 {tools}。",
        "tool": "在 /work 下执行一条 Bash 命令，返回输出和退出码。",
        "command": "要执行的命令，可以有多行。",
        "status": "[退出码 {status}]",
        "cut": "[输出的中间部分已省略。]",
        Ending.TIMED_OUT: "[已终止：超时。]",
        Ending.OUT_OF_MEMORY: "[已终止：内存不足。]",
        Ending.TOO_MUCH_OUTPUT: "[已终止：输出过多。]",
        "undone": "[这条命令写入的数据过多，它的所有改动都已撤销。]",
        "unknown_tool": "错误：只有 `run` 这一个工具。没有执行任何命令。",
        "bad_arguments": '错误：参数必须是 JSON 对象，例如 {{"command": "ls"}}。没有执行任何命令。',
        "bad_command": "错误：命令不能超过 {longest_command} 个字符，也不能含有 NUL。没有执行任何命令。",
        "too_many": "错误：每次回复最多执行 {most_calls} 个调用，这一个没有执行。",
        "unparsed": "你的工具调用没有被识别，因此没有执行。请重新调用工具，或给出最终回复。",
        "last_turn": "[下一次回复是最后一次，请直接给出最终回复。]",
    },
}


def said(task: ShellTask, key: str, **values: object) -> str:
    return _TEXTS[task.locale][key].format(
        seconds=task.timeout_s,
        turns=task.max_turns,
        longest=LONGEST_RESULT,
        longest_command=LONGEST_COMMAND,
        most_calls=MOST_CALLS,
        tools=_TOOLS,
        **values,
    )


def opening(task: ShellTask) -> str:
    form = said(task, "script" if task.cases else "investigation")
    return f"{task.prompt.rstrip()}\n\n{form}\n{said(task, 'system')}"


def tool(task: ShellTask) -> Tool:
    command = {"type": "string", "description": said(task, "command")}
    parameters = {"type": "object", "properties": {"command": command}, "required": ["command"]}
    return Tool(name=TOOL, description=said(task, "tool"), parameters=parameters)


def result_of(task: ShellTask, ran: Ran) -> str:
    # Some servers refuse a NUL, and tokenizers cut the prompt at it.
    output, half = ran.stdout.replace("\0", "\ufffd").removesuffix("\n"), LONGEST_RESULT // 2
    if len(output) > LONGEST_RESULT:
        output = f"{output[:half]}\n{said(task, 'cut')}\n{output[-half:]}"
    ending = said(task, "status" if ran.ending is Ending.EXITED else ran.ending, status=ran.exit_code)
    return "\n".join(filter(None, [output, ending, said(task, "undone") if ran.left_too_much else ""]))
