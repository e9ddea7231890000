"""Running one command, and turning whatever goes wrong into a plain message and an exit status."""

import io
import logging
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

from zxdesk.cli import options, phrases
from zxdesk.cli.output import Exit, Result, prepare_streams, print_result, silence, tell
from zxdesk.cli.parser import build_parser
from zxdesk.core.errors import BadInput, Stopped, ZxDeskError
from zxdesk.core.messages import Message
from zxdesk.core.paths import data_folder
from zxdesk.providers.keys import withhold_keys
from zxdesk.reports.as_json import message_json
from zxdesk.workbench.logs import log_file, start_logging
from zxdesk.workbench.preferences import apply_language

log = logging.getLogger(__name__)


def run_command(arguments: Sequence[str]) -> int:
    _prepare()
    result = _result_of(arguments)
    try:
        print_result(result, as_json="--json" in arguments)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough.
        silence(sys.stdout)
    except OSError as error:
        silence(sys.stdout)
        tell(str(phrases.CANNOT_PRINT(detail=error.strerror or error)))
        return Exit.INCOMPLETE
    return result.status


def explain_no_display() -> int:
    _prepare()
    tell(str(phrases.NO_DISPLAY()))
    return Exit.INCOMPLETE


def _prepare() -> None:
    prepare_streams()
    start_logging(data_folder())
    apply_language(data_folder())
    withhold_keys()


def _result_of(arguments: Sequence[str]) -> Result:
    try:
        return _carry_out(arguments)
    except ZxDeskError as error:
        return _failure(error.message, Exit.BAD_INPUT if isinstance(error, BadInput) else Exit.INCOMPLETE)
    except (KeyboardInterrupt, Stopped):
        return _failure(phrases.INTERRUPTED(), Exit.INCOMPLETE)
    except Exception as error:
        log.exception("the command failed")
        return _failure(
            phrases.UNEXPECTED(detail=type(error).__name__, log=log_file(data_folder())), Exit.INCOMPLETE
        )


def _carry_out(arguments: Sequence[str]) -> Result:
    # argparse prints --help and --version itself. As a result, they obey --json and a closed pipe.
    with redirect_stdout(io.StringIO()) as printed:
        try:
            words = [options.as_text(argument) for argument in arguments]
            args = build_parser(next(iter(words), None)).parse_args(words)
        except SystemExit:
            return Result({"text": printed.getvalue()}, printed.getvalue().splitlines())
    result: Result = args.handler(args)
    return result


def _failure(message: Message, status: Exit) -> Result:
    tell(str(message))
    return Result({"error": message_json(message)}, (), status)
