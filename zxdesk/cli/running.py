"""run, resume and retry."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial

from zxdesk.cli import options, phrases
from zxdesk.cli.judge_options import judge_from
from zxdesk.cli.output import Exit, Result, finding_json, finding_line, tell
from zxdesk.cli.progress import RunProgress, with_progress
from zxdesk.cli.project_run import agents_from, project_path, require_projects, web_options_from
from zxdesk.cli.reading import runs_result
from zxdesk.cli.signals import stop_signal
from zxdesk.core.errors import BadInput, EnvironmentFault
from zxdesk.core.i18n import _, sentences
from zxdesk.core.paths import data_folder
from zxdesk.core.run import Run, RunStatus
from zxdesk.core.settings import Selection, Settings
from zxdesk.engine.preflight import Finding, Level
from zxdesk.engine.runner import Runner
from zxdesk.providers.keys import withhold_keys
from zxdesk.reports import labels
from zxdesk.reports.view import RunView
from zxdesk.workbench.archive_phrases import FOREIGN_MODELS
from zxdesk.workbench.batch import NewBatch, distinct_labels
from zxdesk.workbench.extending import larger, redrawn
from zxdesk.workbench.history import trials_of
from zxdesk.workbench.projects import has_projects, wants_consent
from zxdesk.workbench.questions import select
from zxdesk.workbench.runtimes import Readiness
from zxdesk.workbench.workbench import Workbench


def run(args: Namespace) -> Result:
    progress = RunProgress()
    with closing(Workbench(data_folder(), progress)) as bench:
        batch = _new_batch(args, bench)
        # Readying a sandbox can take minutes, so bad input is refused first, unless the paper may change.
        if args.skip_unrunnable:
            batch, _readiness = _with_sandboxes(args, bench, batch)
        batch, labelled = _with_models(args, bench, batch)
        for label, finding in () if args.check_only else labelled:
            if finding.level is Level.BLOCKER:
                raise BadInput(finding.message)
            if finding.level is Level.WARNING:
                tell(_about(label, str(finding.message)))
        batch, sandboxes = _with_sandboxes(args, bench, batch)
        power = batch.resolving_power()
        if args.check_only:
            return _check_result([*labelled, *((None, each) for each in (*sandboxes.findings, *power))])
        for finding in power if batch.settings.stop_margin else ():
            tell(str(finding.message))
        _warn_of_unrunnable(batch, sandboxes)
        return see_through(bench, bench.control.start(batch), progress, as_list=len(batch.targets) > 1)


def run_project(args: Namespace) -> Result:
    if args.questions or args.preset:
        raise BadInput(phrases.NOT_TOGETHER(option="DIR", other="--preset" if args.preset else "--questions"))
    args.questions = [project_path(args.folder)]
    return run(args)


def resume(args: Namespace) -> Result:
    progress = RunProgress()
    with closing(Workbench(data_folder(), progress)) as bench:
        chosen = bench.history.run(args.run)
        batch = bench.history.batch(chosen.batch)
        if args.use_my_models:
            for each in batch if args.batch or chosen.plan.awaits_decision else [chosen]:
                plan = bench.upkeep.adopt(each.id)
                for target in filter(None, (plan.target, plan.judge)):
                    tell(labels.joined(each.id, target.label, labels.whereabouts(target)))
        if args.allow_host:
            if not has_projects(chosen):
                raise BadInput(phrases.ONLY_FOR_PROJECTS(option="--allow-host"))
            for each in batch if args.batch else [chosen]:
                # A run with nothing left to do would only gain a false warning.
                if not (each.summary and each.summary.scoring_complete):
                    bench.projects.allow_host(each.id)
        go_on = bench.control.carry_on if args.to_the_end else bench.control.resume_all
        runners = go_on([each.id for each in (batch if args.batch else [chosen])])
        going = {runner.run.id for runner in runners}
        if any(each.id not in going and not each.status.is_over for each in batch):
            tell(_("Other runs of this batch are unfinished too; --batch resumes them all."))
        return see_through(bench, runners, progress, as_list=args.batch or len(runners) > 1)


def retry(args: Namespace) -> Result:
    progress = RunProgress()
    with closing(Workbench(data_folder(), progress)) as bench:
        chosen = bench.history.run(args.run)
        trials = trials_of(chosen, bench.history.paper(chosen.paper), args.id) if args.id else None
        if trials is None:
            runners = bench.control.resume_all([chosen.id])
            return see_through(bench, runners, progress, as_list=len(runners) > 1)
        runner = bench.control.retry(chosen.id, trials)
        result = see_through(bench, [runner], progress, as_list=False)
        # The result shows the answer that counts, so a failed retry of a graded one would pass unseen.
        for trial in trials:
            latest = runner.ledger.latest(trial)
            if latest and latest.reason and latest is not runner.ledger.shown(trial):
                name = runner.paper.instances[trial.position].id
                tell(str(phrases.RETRY_FAILED(id=name, cause=latest.reason, remedy=latest.reason.remedy)))
                result = replace(result, status=Exit.INCOMPLETE)
        return result


def _new_batch(args: Namespace, bench: Workbench) -> NewBatch:
    saved = [bench.models.named(name).target for name in args.saved or ()]
    targets = [*options.models_from(args), *saved, *options.answers_from(args), *agents_from(args)]
    selection, settings, judge = Selection(), Settings(), judge_from(args, bench)
    if args.again and args.extend:
        raise BadInput(phrases.NOT_TOGETHER(option="--again", other="--extend"))
    batch: list[Run] = []
    if args.again or args.extend:
        earlier = bench.history.run(args.again or args.extend)
        batch = bench.history.batch(earlier.batch)
        selection, settings = earlier.plan.selection, earlier.plan.settings
        if earlier.plan.imported and not (targets and (args.questions or not selection.files)):
            raise BadInput(FOREIGN_MODELS(run=earlier.id))
        judge = judge or (None if earlier.plan.imported else earlier.plan.judge)
        targets = targets or [each.plan.target for each in batch]
    if not targets:
        raise BadInput(phrases.NOBODY())
    withhold_keys(targets)
    if args.to_the_end or len(targets) < 2:
        settings = settings.but(stop_margin=None)
    if args.extend:
        selection = selection if args.seed is not None else larger(selection)
    selection, settings = options.selection_from(args, selection), options.settings_from(args, settings)
    if args.extend and args.seed is not None and selection == earlier.plan.selection.but(seed=args.seed):
        selection = redrawn(selection, bench.history.paper(earlier.paper), args.seed)
    if args.state == "last":
        # By the time the run is made again, another would be the last.
        args.state = bench.history.run(args.state).id
    selection = selection.but(web=web_options_from(args, selection.web))
    source = bench.projects.read(selection)
    require_projects(args, source)
    for note in source.notes:
        tell(str(note))
    paper, extends = select(source, selection), batch if args.extend else ()
    return NewBatch(targets, paper, source.name, selection, settings, args.name or "", judge, extends)


def _with_models(
    args: Namespace, bench: Workbench, batch: NewBatch
) -> tuple[NewBatch, list[tuple[str | None, Finding]]]:
    findings = _check(bench, batch)
    offered = [each.acceptable_context for model in findings for each in model if each.acceptable_context]
    if args.accept_context and offered:
        batch = batch.accepting(min(offered))
        findings = _check(bench, batch)
    with stop_signal() as cancelled:
        of_judge = bench.judging.check(batch.judge, batch.paper, cancelled, batch.targets)
    return batch, [*_labelled(batch, findings), *((None, each) for each in of_judge)]


def _with_sandboxes(args: Namespace, bench: Workbench, batch: NewBatch) -> tuple[NewBatch, Readiness]:
    def readiness(batch: NewBatch) -> Readiness:
        return with_progress(lambda on_progress, cancelled: bench.readiness(batch, cancelled, on_progress))

    found = readiness(batch)
    if args.build_images and found.to_build:
        with_progress(partial(bench.runtimes.build, found.to_build))
        found = readiness(batch)
    if args.skip_unrunnable and 0 < len(found.unrunnable) < batch.question_count:
        for cause in found.causes:
            tell(cause.text)
        batch = batch.leaving_out(found.unrunnable)
        found = readiness(batch)
    return batch, found


def _warn_of_unrunnable(batch: NewBatch, sandboxes: Readiness) -> None:
    """The run goes on where there is a rest to run, because every reply is kept until it can be executed."""
    if not sandboxes.unrunnable:
        return
    offers = [_("--build-images builds them first.")] * bool(sandboxes.to_build)
    offers += [
        _("--allow-host runs the model's code on this computer, with no sandbox.")
    ] * sandboxes.wants_consent
    if len(sandboxes.unrunnable) == batch.question_count:
        cause, *others = sandboxes.causes
        for each in others:
            tell(str(each))
        raise EnvironmentFault(phrases.NOTHING_RUNNABLE(cause=cause, remedy=sentences(cause.remedy, *offers)))
    offers.append(_("They will stay unscored until the run is resumed; --skip-unrunnable leaves them out."))
    if batch.settings.stop_margin:
        offers.append(_("While they are unscored, the batch can't be decided."))
    tell(sentences(*map(str, sandboxes.causes), *offers))


def _check(bench: Workbench, batch: NewBatch) -> list[list[Finding]]:
    with stop_signal() as cancelled:
        return bench.check(batch, cancelled)


def _labelled(batch: NewBatch, findings: list[list[Finding]]) -> list[tuple[str, Finding]]:
    return [
        (label, each)
        for label, own in zip(distinct_labels(batch.targets), findings, strict=True)
        for each in own
    ]


def _about(label: str | None, text: str) -> str:
    return f"{label}: {text}" if label else text


def _check_result(labelled: Sequence[tuple[str | None, Finding]]) -> Result:
    """A finding about the sandboxes, the judge or the paper has no label."""
    ok = all(finding.level is Level.OK for _label, finding in labelled)
    return Result(
        {"ok": ok, "findings": [{"model": label} | finding_json(finding) for label, finding in labelled]},
        [_about(label, finding_line(finding)) for label, finding in labelled],
        Exit.DONE if ok else Exit.INCOMPLETE,
    )


def see_through(
    bench: Workbench, runners: Sequence[Runner], progress: RunProgress, *, as_list: bool
) -> Result:
    with stop_signal() as stop:
        for runner in runners:
            while not runner.wait(0.05):
                if stop.is_set():
                    for each in reversed(runners):
                        each.cancel()
    progress.line.clear()
    views = [RunView(each.run, each.paper, each.ledger, each.summary()) for each in runners]
    for view in views:
        if view.run.status is RunStatus.DECIDED:
            hint = _("To ask the rest: zxdesk resume {run} --to-the-end").format(run=view.run.id)
            tell(f"{view.run.plan.label}: {hint}")
        elif view.run.status is not RunStatus.FINISHED:
            hint = _("To go on: zxdesk resume {run}").format(run=view.run.id)
            tell(f"{view.run.plan.label}: {view.run.pause_reason or labels.status(view.run.status)}\n{hint}")
        if wants_consent(view):
            hint = _("To run its code on this computer, with no sandbox: zxdesk resume {run} --allow-host")
            tell(f"{view.run.plan.label}: {hint.format(run=view.run.id)}")
    return runs_result(bench, views, as_list=as_list)
