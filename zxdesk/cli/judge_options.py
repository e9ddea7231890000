"""The options that name a judge."""

from argparse import ArgumentParser, Namespace

from zxdesk.cli import options, phrases
from zxdesk.core.errors import BadInput
from zxdesk.core.i18n import _
from zxdesk.core.targets import Api, GgufTarget, JudgeTarget, ServerTarget
from zxdesk.judge.phrases import NOT_A_MODEL
from zxdesk.providers.validation import checked, usual_api
from zxdesk.workbench.workbench import Workbench

_OF_A_SERVER = ("url", "model", "api", "api_key_env", "prices")


def add_judge_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(_("a judge, for rubrics and wording")).add_argument
    add("--judge-url", metavar="URL", help=_("the address of the judge's server"))
    add("--judge-model", metavar="NAME", help=_("the judge's name on that server"))
    add("--judge-api", choices=[api.value for api in Api], help=_("the protocol (default: openai)"))
    add("--judge-api-key-env", metavar="VAR", help=_("the environment variable that holds the API key"))
    add("--judge-prices", nargs=2, type=float, metavar=("IN", "OUT"), help=_("prices for a million tokens"))
    add("--judge-saved", metavar="NAME", help=_("a saved model as the judge"))
    add("--judge-gguf", metavar="FILE", help=_("a model file as the judge"))


def judge_from(args: Namespace, bench: Workbench) -> JudgeTarget | None:
    given = [name for name in (*_OF_A_SERVER, "saved", "gguf") if getattr(args, f"judge_{name}") is not None]
    if not given:
        return None
    if len(given) > 1 and given[-1] not in _OF_A_SERVER:
        raise BadInput(phrases.NOT_TOGETHER(option=_option(given[-1]), other=_option(given[0])))
    if given == ["gguf"]:
        return GgufTarget(path=options.first_part_of(args.judge_gguf))
    if given == ["saved"]:
        target = bench.models.named(args.judge_saved).target
        if not isinstance(target, JudgeTarget):
            raise BadInput(NOT_A_MODEL(name=args.judge_saved))
        return target
    for needed in ("url", "model"):
        if needed not in given:
            raise BadInput(phrases.NEEDS_OPTION(option=_option(given[0]), other=_option(needed)))
    api = args.judge_api or usual_api(args.judge_url)
    return checked(
        ServerTarget(
            model=args.judge_model,
            urls=(args.judge_url,),
            api=api,
            key_env=args.judge_api_key_env,
            prices=options.prices_from(args.judge_prices, "--judge-prices"),
        )
    )


def _option(name: str) -> str:
    return "--judge-" + name.replace("_", "-")
