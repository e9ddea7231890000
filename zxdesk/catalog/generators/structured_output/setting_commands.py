"""A history of commands replayed into TOML, where host names hold dots and paths hold backslashes."""

from copy import deepcopy

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.structured_output.documents import Data, bullets, document_task, fenced, level
from zxdesk.core.record import JsonObject

_RULES = [
    (
        "`set HOST KEY VALUE` sets a key of that host. `port` is an integer, `tls` a boolean (on or off), and `dir` "
        "and `build` are strings, kept character for character.",
        "`set 主机 键 值` 设置该主机的一个键。`port` 是整数，`tls` 是布尔值（on 或 off），`dir` 和 `build` 是字符串，须逐字符保留。",
    ),
    (
        "`unset HOST KEY` removes the key, if it is there. `fill A B` gives B each key of A that B lacks.",
        "`unset 主机 键` 删除该键（没有则不变）。`fill A B` 把 A 有而 B 没有的键复制给 B。",
    ),
    (
        "`swap A B KEY` exchanges that key between the hosts; if only one has it, it moves to the other.",
        "`swap A B 键` 交换两台主机的该键；只有一方有时，就移给另一方。",
    ),
    (
        "`undo` takes back the latest command that changed something and has not been taken back. It never "
        "takes back an `undo`.",
        "`undo` 撤销最近一条确实改变了配置、且尚未被撤销的命令；`undo` 本身不会被撤销。",
    ),
]


def _command(draw: Draw, hosts: Data, verb: str) -> str:
    """Draw a command's arguments, and carry it out."""
    one, other = draw.several_of(hosts, 2)
    key = draw.one_of(["port", "tls", "dir", "build"])
    if verb == "set":
        values: Data = {
            "port": draw.between(8001, 8099),
            "tls": draw.chance(0.5),
            "dir": draw.one_of([r"C:\new\tmp", r"D:\users\o'neil", r"\\nas\bin", r"E:\run#2\u1"]),
            "build": draw.one_of(["1.10", "0042", "2031-05-06", "inf", "1_000"]),
        }
        hosts[one][key] = values[key]
        return f"set {one} {key} {('on' if values[key] else 'off') if key == 'tls' else values[key]}"
    if verb == "unset":
        hosts[one].pop(key, None)
        return f"unset {one} {key}"
    if verb == "fill":
        hosts[other] = hosts[one] | hosts[other]
        return f"fill {one} {other}"
    taken = [(to, hosts[at].pop(key)) for at, to in ((one, other), (other, one)) if key in hosts[at]]
    for to, value in taken:
        hosts[to][key] = value
    return f"swap {one} {other} {key}"


def generate(draw: Draw) -> JsonObject:
    names = [f"{name}.example.com" for name in draw.several_of(["db", "cdn", "api", "mx", "git"], 3)]
    verbs = ["set", "set", "unset", "fill", "swap", "swap", "undo", "undo", "undo"][
        : draw.by_difficulty(2, 4, 6, 9)
    ]

    def make() -> tuple[list[str], Data, bool]:
        hosts: Data = {name: {} for name in names}
        lines: list[str] = []
        history: list[Data] = []
        was_idle = undo_skips = False
        for number in range(draw.by_difficulty(9, 18, 36, 28)):
            verb = "set" if number < 8 else draw.one_of(verbs)
            if verb == "undo":
                lines.append(verb)
                hosts = history.pop() if history else hosts
                undo_skips |= was_idle
                continue
            before = deepcopy(hosts)
            lines.append(_command(draw, hosts, verb))
            was_idle = hosts == before
            history += [] if was_idle else [before]
        has_path = any("dir" in keys for keys in hosts.values())
        return lines, hosts, all(hosts.values()) and has_path and (undo_skips or level(draw) < 3)

    lines, hosts, _ = draw.until(make, lambda case: case[2])
    paragraphs = [
        draw.say(
            "A settings file was lost, but the commands that built it, from nothing, were logged.",
            "一份配置文件丢了，好在从空配置开始执行过的命令都有日志。",
        ),
        bullets(draw.say(*rule) for rule in _RULES[: level(draw) + 1]),
        fenced("text", lines),
        draw.say(
            "Write the final settings as TOML. The only top-level table is `hosts`. Directly inside it, each host has "
            "a table whose key is the full host name, and which holds just the keys that the host ends up with.",
            "请把最终配置写成 TOML。顶层只有表 `hosts`；它的下一层是每台主机各一张表，键为完整的主机名，表内只写该主机最终拥有的键。",
        ),
    ]
    unquoted = {name.split(".")[0]: {"example": {"com": keys}} for name, keys in hosts.items()}
    return document_task(paragraphs, "toml", {"hosts": hosts}, [{"hosts": unquoted}], checkpoints=True)
