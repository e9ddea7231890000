"""Step 3: budgets, sampling, and what carries out and judges the answers."""

from collections.abc import Sequence
from typing import get_args

from PySide6.QtGui import QShowEvent

from zxdesk.core.i18n import _
from zxdesk.core.settings import (
    MAX_CONCURRENCY,
    MAX_REPEATS,
    MAX_SEED,
    SandboxChoice,
    Settings,
    Thinking,
    ToolProtocol,
)
from zxdesk.core.targets import JudgeTarget, SavedModel
from zxdesk.reports import labels
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, STRETCH, Card, button, column, label, row, scrolled
from zxdesk.ui.widgets.fields import Choice, Form, Number, text_box
from zxdesk.ui.wizard.step import Step
from zxdesk.ui.wizard.stopping_card import StoppingCard


class BudgetsStep(Step):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._loading = LatestJob(session.jobs, self)
        self._judges: list[JudgeTarget | None] = [None]
        self._judge = Choice[int]({0: _("None")})
        self._judge.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.stopping = StoppingCard(session)
        self.numbers: dict[str, Number] = {}
        self._thinking = Choice[Thinking]({mode: labels.thinking(mode) for mode in get_args(Thinking)})
        self._system = text_box(_("None"))
        self.sandbox = Choice[SandboxChoice](
            {"auto": _("Automatic"), "docker": "Docker", "embedded": _("Embedded")}
        )
        self.tools = Choice[ToolProtocol]({"native": _("Native"), "text": _("As text")})
        budgets, sampling, none = Form(), Form(), _("none")

        def add(form: Form, setting: str, name: str, field: Number, help_text: str = "") -> None:
            self.numbers[setting] = field
            form.add(name, field, help_text)

        add(
            budgets,
            "max_tokens",
            _("Token budget"),
            Number(1, 10_000_000),
            _("For each reply, thinking included."),
        )
        budgets.add(_("Thinking"), self._thinking, _("Checked against what comes back."))
        add(
            budgets,
            "thinking_cap",
            _("Thinking cap"),
            Number(0, 10_000_000, unset=none),
            _("Tokens, after which a reply is ended."),
        )
        add(
            budgets,
            "time_limit_s",
            _("Time limit"),
            Number(0, 1e6, 2, unset=none),
            _("Seconds for a question, from its first token."),
        )
        add(
            budgets,
            "accepted_context",
            _("Accepted context"),
            Number(0, 1e8, unset=none),
            _("A reply that fills it is scored."),
        )
        add(budgets, "repeats", _("Repeats"), Number(1, MAX_REPEATS), _("Times to ask each question."))
        add(
            budgets,
            "concurrency",
            _("At a time"),
            Number(1, MAX_CONCURRENCY),
            _("Never more than the server's slots."),
        )
        add(
            budgets,
            "stall_timeout_s",
            _("Stall time-out"),
            Number(0.01, 1e6, 2),
            _("Seconds of silence. Never costs a point."),
        )
        add(
            sampling,
            "temperature",
            _("Temperature"),
            Number(0, 2, 3),
            _("0 is greedy."),
        )
        add(sampling, "top_p", "Top-p", Number(0.001, 1, 3), _("1 is off."))
        add(sampling, "top_k", "Top-k", Number(0, 1e6), _("0 is off."))
        add(sampling, "min_p", "Min-p", Number(0, 1, 3), _("0 is off."))
        add(sampling, "sampling_seed", _("Seed"), Number(0, MAX_SEED), _("Plus 1 a repeat."))
        sampling.add(_("System prompt"), self._system)

        doing = Form()
        doing.add(_("Sandbox"), self.sandbox, _("Automatic prefers Docker."))
        doing.add(_("Tool calls"), self.tools, _("Text is for models without them."))

        cards = row(gap=GAP)
        judging = Form()
        judging.add(_("Judge"), self._judge)
        optional = label(_("Optional. It marks rubric questions, and reviews wording."), "quiet", wrap=True)
        cards.addLayout(
            column(
                Card(column(label(_("Budgets"), "heading"), budgets, STRETCH)),
                Card(column(judging, optional)),
                gap=GAP,
            ),
            4,
        )
        cards.addLayout(
            column(
                Card(column(label(_("Sampling"), "heading"), sampling, STRETCH)),
                Card(column(label(_("Code and tools"), "heading"), doing)),
                gap=GAP,
            ),
            3,
        )
        advice = label(_("The defaults suit most runs, and are the same for every model."), "quiet")
        reset = button(_("Restore the defaults"), lambda: self.put(Settings()), "link")
        self.setLayout(
            column(scrolled(column(self.stopping, cards, row(advice, reset, STRETCH), STRETCH, gap=GAP)))
        )

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        # A model may have been added since.
        self.offer_judges(self.judge)

    def offer_judges(self, chosen: JudgeTarget | None) -> None:
        def show(saved: Sequence[SavedModel], chosen: JudgeTarget | None) -> None:
            models = [each.target for each in saved if isinstance(each.target, JudgeTarget)]
            self._judges = [None, *models, *([chosen] if chosen and chosen not in models else [])]
            names = (
                labels.joined(each.label, labels.whereabouts(each)) if each else _("None")
                for each in self._judges
            )
            self._judge.offer(dict(enumerate(names)))
            self._judge.put(self._judges.index(chosen))

        show((), chosen)
        self._loading.run(
            lambda cancelled: self._session.bench.models.all(), lambda saved: show(saved, self.judge)
        )

    @property
    def judge(self) -> JudgeTarget | None:
        return self._judges[self._judge.get()]

    @property
    def settings(self) -> Settings:
        numbers = {setting: field.get() for setting, field in self.numbers.items()}
        return Settings(
            **numbers,
            sandbox=self.sandbox.get(),
            tools=self.tools.get(),
            stop_margin=self.stopping.margin,
            thinking=self._thinking.get(),
            system=self._system.toPlainText().strip() or None,
        )

    def put(self, settings: Settings) -> None:
        for setting, field in self.numbers.items():
            field.put(getattr(settings, setting))
        self._thinking.put(settings.thinking)
        self.sandbox.put(settings.sandbox)
        self.tools.put(settings.tools)
        self.stopping.put(settings.stop_margin)
        self._system.setPlainText(settings.system or "")
