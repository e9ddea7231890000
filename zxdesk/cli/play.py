"""bank play: a person, or a script on standard input, takes the model's seat."""

import shlex
import sys
import threading
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, suppress

from zxdesk.cli import options, phrases
from zxdesk.cli.output import Exit, Result, checks_table, plain, table, tell
from zxdesk.core.blocks import TableBlock
from zxdesk.core.errors import BadInput, EnvironmentFault, ZxDeskError
from zxdesk.core.evidence import Reply, Tool
from zxdesk.core.i18n import _
from zxdesk.core.patterns import deferred
from zxdesk.core.text import excerpt, well_formed
from zxdesk.reports import labels
from zxdesk.reports.plain import plain_blocks
from zxdesk.workbench.phrases import NO_SUCH_QUESTION
from zxdesk.workbench.play import Play, Position, Sandboxes, speaker
from zxdesk.workbench.questions import read_sources
from zxdesk.workbench.tool_forms import arguments_from, parameters_of, signature

_COMMAND = deferred(r"/([\w.-]+)(?:\s+(.*))?")
_OWN_COMMANDS = ("/help", "/undo", "/quit")
_END_OF_REPLY = "."


def play(args: Namespace) -> Result:
    source = read_sources([options.question_path(args.questions)] if args.questions else [])
    instance = next((each for each in source.instances if args.id in (each.id, each.question)), None)
    if instance is None:
        raise BadInput(NO_SUCH_QUESTION(name=source.name, id=args.id))
    with closing(Sandboxes()) as sandboxes:
        game = Play(instance, source.instances, sandboxes, args.sandbox or "auto")
        position = _Sitting(game, to_stderr=getattr(args, "json", False)).play_out()
    verdict = position.verdict
    document = {
        "id": instance.id,
        "finished": verdict is not None,
        "outcome": "pending",
        "score": None,
        "turns": len(position.turns),
        "messages": [
            each.model_dump(exclude={"passback"}, exclude_defaults=True) for each in position.messages
        ],
        "tools": [tool.model_dump() for tool in position.tools],
        "evidence": [section.model_dump() for section in position.sections],
    }
    if verdict is None:
        return Result(document, [_("The question is not finished, so there is no verdict.")], Exit.INCOMPLETE)
    checks = [check.model_dump() | {"name": check.name.text} for check in verdict.checks]
    document |= verdict.model_dump() | {"reason": str(verdict.reason), "checks": checks}
    lines = [*(_evidence_lines(position) if args.evidence else ()), ""]
    brief = [
        each.but(expected=excerpt(each.expected, 48), got=excerpt(each.got, 48)) for each in verdict.checks
    ]
    lines += [f"{labels.points(verdict.score)}  {verdict.reason}", *checks_table(brief)]
    return Result(document, lines, Exit.INCOMPLETE if verdict.score is None else Exit.DONE)


class _Input:
    def __init__(self) -> None:
        self.is_a_person = bool(sys.stdin and sys.stdin.isatty())
        self.number = 0
        self.put_back: str | None = None

    def line(self, prompt: str) -> str | None:
        """None at the end."""
        if self.put_back is not None:
            line, self.put_back = self.put_back, None
            return line
        if self.is_a_person:
            tell(prompt, end="")
        try:
            line = sys.stdin.readline() if sys.stdin else ""
        except UnicodeDecodeError as error:
            raise BadInput(phrases.NOT_TEXT(text=error.object[:40].decode("ascii", "replace"))) from None
        self.number += 1
        return well_formed(line).removeprefix("\ufeff").rstrip("\r\n") if line else None


class _Sitting:
    def __init__(self, game: Play, *, to_stderr: bool) -> None:
        self._game, self._input, self._to_stderr = game, _Input(), to_stderr
        self._cancelled = threading.Event()
        self._positions = [game.start(self._cancelled)]

    @property
    def _now(self) -> Position:
        return self._positions[-1]

    def play_out(self) -> Position:
        self._show(self._game.instance.title)
        if self._game.earlier_parts:
            self._show(_("The earlier parts count as answered with their references."))
        self._show_news()
        self._show_help()
        while self._now.verdict is None and (line := self._input.line("> ")) is not None:
            if line.strip() == "/quit":
                break
            try:
                self._act_on(line)
            except (BadInput, EnvironmentFault) as error:
                self._complain(error)
        return self._now

    def _act_on(self, line: str) -> None:
        if line.strip() == "/help":
            self._show_help()
        elif line.strip() == "/undo":
            self._positions = self._positions[:-1] or self._positions
            self._show_news()
        elif line.strip():
            reply = self._call_in(line) or self._reply_from(line)
            if not self._input.is_a_person:
                said = [reply.final, *(f"/{call.name} {call.arguments}" for call in reply.tool_calls)]
                self._show("", f"[{_('You')}]", *filter(None, said))
            self._positions.append(self._game.move(self._now, reply, self._cancelled))
            self._show_news()

    def _complain(self, error: ZxDeskError) -> None:
        """A person can try again. The rest of a script would go astray."""
        message = error.message
        if self._input.is_a_person:
            tell(str(message))
        elif isinstance(error, BadInput):
            raise BadInput(
                phrases.AT_INPUT_LINE(line=self._input.number, cause=message, remedy=message.remedy)
            )
        else:
            raise error

    def _call_in(self, line: str) -> Reply | None:
        tools = {tool.name: tool for tool in self._now.tools}
        if not (tools and (command := _COMMAND.fullmatch(line.strip()))):
            return self._json_call_in(line)
        name, rest = command[1], command[2] or ""
        if name not in tools:
            raise BadInput(phrases.NO_SUCH_TOOL(name=name, names=", ".join(tools)))
        only, *others = [each.name for each in parameters_of(tools[name])] or [""]
        if only and rest and not others and not rest.startswith((f"{only}=", "{")):
            return self._now.calling(name, arguments_from(tools[name], {only: rest}))
        if rest.startswith("{"):
            return self._now.calling(name, rest)
        typed = self._fill_in(tools[name]) if self._input.is_a_person and not rest else _pairs(rest)
        return self._now.calling(name, arguments_from(tools[name], typed))

    def _json_call_in(self, line: str) -> Reply | None:
        reply = (
            self._now.saying(line)
            if line.startswith(("{", "[")) and line.rstrip().endswith(("}", "]"))
            else None
        )
        return reply if reply and reply.tool_calls else None

    def _fill_in(self, tool: Tool) -> dict[str, str]:
        typed: dict[str, str] = {}
        for parameter in parameters_of(tool):
            about = labels.joined(parameter.form, None if parameter.required else _("optional"))
            if parameter.description:
                tell(f"  {parameter.description}")
            while parameter.name not in typed:
                text = self._input.line(f"  {parameter.name} ({about}): ") or ""
                try:
                    arguments_from(tool, {parameter.name: text})
                    typed[parameter.name] = text
                except BadInput as error:
                    tell(f"  {error.message.text}")
        return typed

    def _reply_from(self, first: str) -> Reply:
        lines: list[str] = []
        line: str | None = first
        while line is not None and line != _END_OF_REPLY:
            lines.append(line)
            line = self._input.line("… ")
            is_in_listing = sum(each.lstrip().startswith("```") for each in lines) % 2
            if line is not None and not is_in_listing and self._is_a_command(line):
                self._input.put_back = line
                break
        return self._now.saying("\n".join(lines))

    def _is_a_command(self, line: str) -> bool:
        """Without tools, every line belongs to the answer."""
        command = _COMMAND.fullmatch(line.rstrip()) if self._now.tools else None
        return bool(
            command and (line in _OWN_COMMANDS or any(command[1] == each.name for each in self._now.tools))
        )

    def _show_news(self) -> None:
        for message in self._now.latest if self._now.turns else self._now.messages:
            self._show("", f"[{speaker(message)}]", message.content)

    def _show_help(self) -> None:
        if self._now.tools:
            listed = (
                line
                for tool in self._now.tools
                for line in (f"/{signature(tool)}", f"    {tool.description}")
            )
            self._show("", f"[{_('Tools')}]", *listed)
        if not self._input.is_a_person:
            return
        self._show("")
        if self._now.tools:
            self._show(_("Call a tool with /TOOL for a form, /TOOL NAME=VALUE…, or /TOOL and its JSON."))
        self._show(_("End a reply with a line that holds only a full stop. Also: /undo, /help, /quit."))

    def _show(self, *lines: str) -> None:
        for line in lines:
            if self._to_stderr:
                tell(line)
            else:
                # A reader that has gone is dealt with when the result is printed.
                with suppress(OSError):
                    print(plain(line), flush=True)


def _pairs(text: str) -> dict[str, str]:
    try:
        pairs = [word.split("=", 1) for word in shlex.split(text)]
        return {name: value or '""' for name, value in pairs}
    except ValueError:
        raise BadInput(phrases.BAD_CALL(text=excerpt(text, 60))) from None


def _evidence_lines(position: Position) -> Iterator[str]:
    for section in position.sections:
        yield from ("", f"-- {section.title} --")
        for block in plain_blocks(section.blocks):
            yield from [f"[{block.label}]"] if block.label else []
            yield from table(block.rows) if isinstance(block, TableBlock) else [block.text]
