"""The options that describe a run (who, what and how), and the records made from them."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import ValidationError

from zxdesk.cli import phrases
from zxdesk.core.errors import BadInput
from zxdesk.core.i18n import _
from zxdesk.core.paths import data_folder
from zxdesk.core.record import Record
from zxdesk.core.settings import Preset, SandboxChoice, Selection, Settings, Thinking, ToolProtocol
from zxdesk.core.targets import (
    BASELINES,
    AnswersTarget,
    Api,
    BaselineTarget,
    GgufTarget,
    KvCache,
    Prices,
    ServerTarget,
    Target,
)
from zxdesk.core.text import well_formed
from zxdesk.providers.gguf.model_file import first_part
from zxdesk.providers.validation import checked, parse_body, parse_headers, usual_api
from zxdesk.workbench.library import Library
from zxdesk.workbench.studio.creating import bundled_projects

R = TypeVar("R", bound=Record)

_MANY: dict[str, Any] = {"action": "extend", "nargs": "+"}
_OPTION_NAMES = {
    "time_limit_s": "time-limit",
    "stall_timeout_s": "stall-timeout",
    "stop_margin": "stop-when-decided",
}


def add_model_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(_("a model on a server")).add_argument
    add("--url", **_MANY, help=_("the server's address; several are replicas of one model"))
    add("--model", **_MANY, metavar="NAME", help=_("the model's name; several make a batch"))
    add("--api", choices=[api.value for api in Api], help=_("the protocol (default: openai)"))
    add("--api-key-env", metavar="VAR", help=_("the environment variable that holds the API key"))
    add(
        "--header",
        action="append",
        metavar="'NAME: VALUE'",
        help=_("an extra header; {key} stands for the key"),
    )
    add("--body", metavar="JSON", help=_("extra fields for each request"))
    add("--prices", nargs=2, type=float, metavar=("IN", "OUT"), help=_("prices for a million tokens"))
    add("--unlisted", action="store_true", help=_("use the name even if the server doesn't list it"))
    add = parser.add_argument_group(_("a model file")).add_argument
    add("--gguf", **_MANY, metavar="FILE", help=_("serve each file in turn with llama.cpp"))
    add("--gpu-layers", type=int, metavar="N", help=_("layers on the GPU (default: as many as fit)"))
    add("--kv-cache", choices=get_args(KvCache), help=_("precision of the KV cache (default: f16)"))
    add(
        "--context",
        type=int,
        metavar="N",
        help=_("context for a file or for Ollama (default: what is needed)"),
    )


def add_answer_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(_("other sources of answers")).add_argument
    add("--saved", **_MANY, metavar="NAME", help=_("a model saved with `zxdesk models add` or in the window"))
    add("--answers", **_MANY, metavar="FILE", help=_("grade saved replies"))
    add("--baseline", **_MANY, choices=BASELINES, help=_("built-in answers, never ranked"))


def add_selection_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(_("questions")).add_argument
    add("--questions", **_MANY, metavar="PATH", help=_("question files or packs, instead of the bank"))
    add("--preset", choices=get_args(Preset), help=_("how much of the bank (default: full)"))
    add("--dimension", **_MANY, metavar="D", help=_("only these dimensions"))
    add("--difficulty", **_MANY, metavar="D", help=_("only these difficulties"))
    add("--id", **_MANY, help=_("only these questions"))
    add("--limit", type=int, metavar="N", help=_("a fair sample of this many questions"))
    add(
        "--seed",
        type=int,
        metavar="N",
        help=_("decides the order, the sample and the generated questions (default: 1)"),
    )


def add_settings_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(_("budgets and sampling")).add_argument
    add("--concurrency", type=int, metavar="N", help=_("questions at a time, 1 to 64 (default: 4)"))
    add("--repeats", type=int, metavar="N", help=_("times to ask each question, 1 to 10 (default: 1)"))
    add(
        "--max-tokens",
        type=int,
        metavar="N",
        help=_("tokens for a reply, thinking included (default: 16384)"),
    )
    add(
        "--accept-context",
        action="store_true",
        help=_("take a smaller context of the server's as the budget"),
    )
    add("--time-limit", dest="time_limit_s", type=float, metavar="SECONDS", help=_("for each question"))
    add(
        "--stall-timeout",
        dest="stall_timeout_s",
        type=float,
        metavar="SECONDS",
        help=_("longest silence (default: 300)"),
    )
    add("--thinking", choices=get_args(Thinking), help=_("switch thinking, or set its effort"))
    add("--thinking-cap", type=int, metavar="N", help=_("tokens of thinking, after which a reply is ended"))
    add("--temperature", type=float, metavar="T", help=_("default: 0"))
    add("--top-p", type=float, metavar="P", help=_("default: 1"))
    add("--top-k", type=int, metavar="K", help=_("default: 0, which is off"))
    add("--min-p", type=float, metavar="P", help=_("default: 0"))
    add("--sampling-seed", type=int, metavar="N", help=_("default: the same as --seed"))
    add("--system", metavar="TEXT", help=_("a system prompt for every question"))


def add_stopping_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(_("several models")).add_mutually_exclusive_group().add_argument
    add(
        "--stop-when-decided",
        dest="stop_margin",
        type=float,
        metavar="MARGIN",
        help=_("stop once one model is better, or they are within this many points"),
    )
    add("--to-the-end", action="store_true", help=_("with --again or --extend: don't stop when decided"))


def add_execution_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(_("code and tools")).add_argument
    add("--sandbox", choices=get_args(SandboxChoice), help=_("where the model's code runs (default: auto)"))
    add("--build-images", action="store_true", help=_("first build the Docker images that are missing"))
    add("--skip-unrunnable", action="store_true", help=_("leave out the questions that no sandbox can run"))
    add("--tools", choices=get_args(ToolProtocol), help=_("how the model calls tools (default: native)"))


def models_from(args: Namespace) -> list[Target]:
    if bool(args.url) != bool(args.model):
        given, missing = ("--url", "--model") if args.url else ("--model", "--url")
        raise BadInput(phrases.NEEDS_OPTION(option=given, other=missing))
    prices = prices_from(args.prices, "--prices")
    served = [
        _changed(
            ServerTarget(model=model, urls=tuple(args.url), api=args.api or usual_api(args.url[0])),
            key_env=args.api_key_env,
            headers=parse_headers(args.header or ()),
            body=parse_body(args.body or ""),
            context=args.context,
            unlisted=args.unlisted,
            prices=prices,
        )
        for model in args.model or ()
    ]
    options = {"gpu_layers": args.gpu_layers, "kv_cache": args.kv_cache, "context": args.context}
    files = [
        _changed(GgufTarget(path=path), **options)
        for path in dict.fromkeys(map(first_part_of, args.gguf or ()))
    ]
    return [*map(checked, served), *files]


def answers_from(args: Namespace) -> list[Target]:
    return [
        *(AnswersTarget(path=absolute(path)) for path in args.answers or ()),
        *(BaselineTarget(name=name) for name in args.baseline or ()),
    ]


def selection_from(args: Namespace, base: Selection) -> Selection:
    if args.questions and args.preset:
        raise BadInput(phrases.NOT_TOGETHER(option="--questions", other="--preset"))
    if args.questions or args.preset:
        base = Selection(
            files=tuple(map(question_path, args.questions or ())), limit=base.limit, seed=base.seed
        )
    if args.dimension or args.difficulty or args.id or args.limit or args.seed is not None:
        base = base.but(left_out=())
    filters = {"dimensions": args.dimension, "difficulties": args.difficulty, "ids": args.id}
    return _changed(base, preset=args.preset, limit=args.limit, seed=args.seed, **filters)


def settings_from(args: Namespace, base: Settings) -> Settings:
    given = {name: getattr(args, name, None) for name in Settings.model_fields}
    # Reused answers were sampled with the earlier run's seed.
    return _changed(_changed(base, sampling_seed=None if args.extend else args.seed), **given)


def prices_from(given: Sequence[float] | None, option: str) -> Prices | None:
    try:
        return Prices(input=given[0], output=given[1]) if given else None
    except ValidationError as error:
        raise BadInput(phrases.BAD_VALUE(option=option, detail=error.errors()[0]["msg"])) from None


def _changed(record: R, **options: object) -> R:
    """The record with the options that were given, which its own rules check."""
    try:
        return record.but(**{name: value for name, value in options.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        field = str(first["loc"][0])
        option = "--" + _OPTION_NAMES.get(field, field.replace("_", "-"))
        raise BadInput(phrases.BAD_VALUE(option=option, detail=first["msg"])) from None


def question_path(path_or_pack: str) -> str:
    """Where no file has that name, it may be one of the user's packs, or else a bundled web project."""
    path = Library(data_folder()).locate(path_or_pack)
    return absolute(path if os.path.lexists(path) else str(bundled_projects().get(path, path)))


def absolute(path: str) -> str:
    """A run is resumed, or made again, from any folder."""
    # Path.expanduser raises on a name such as `~draft.csv`.
    return as_text(str(Path(os.path.expanduser(path)).absolute()))  # noqa: PTH111


def as_text(argument: str) -> str:
    """Python passes undecodable bytes on as surrogates, which can be neither stored nor sent."""
    if well_formed(argument) != argument:
        raise BadInput(phrases.NOT_TEXT(text=argument))
    return argument


def first_part_of(path: str) -> str:
    return str(first_part(Path(absolute(path))))
