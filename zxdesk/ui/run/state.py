"""A run as the page sees it: what was stored when it was loaded, with the live news laid over it."""

from collections.abc import Iterable, Iterator

from zxdesk.core.attempt import Attempt, Trial
from zxdesk.core.messages import Message
from zxdesk.core.run import Run, RunStatus
from zxdesk.core.summary import Mark, Summary
from zxdesk.reports.view import RunView
from zxdesk.ui.live import Bridge, LiveRun, Stream


class RunState:
    def __init__(self, view: RunView, bridge: Bridge) -> None:
        self.view = view
        self._bridge = bridge
        self._live: LiveRun | None = None

    @property
    def run(self) -> Run:
        return self.view.run

    @property
    def live(self) -> LiveRun | None:
        """A sitting that has ended stays here until the run is loaded again."""
        self._live = self._bridge.runs.get(self.run.id, self._live)
        return self._live

    @property
    def is_ours(self) -> bool:
        """Whether it is running in this window, as opposed to not at all or in another process."""
        return self.run.id in self._bridge.runs

    @property
    def status(self) -> RunStatus:
        return self.live.status if self.live else self.run.status

    @property
    def pause_reason(self) -> Message | None:
        if self.live:
            return self.live.reason
        return self.run.pause_reason or self._bridge.last_reasons.get(self.run.id)

    @property
    def summary(self) -> Summary:
        return (self.live and self.live.summary) or self.view.summary

    def shown(self, trial: Trial) -> Attempt | None:
        live = self.live
        return live.settled[trial] if live and trial in live.settled else self.view.ledger.shown(trial)

    def stream(self, trial: Trial) -> Stream | None:
        return self.live.streams.get(trial) if self.live else None

    def mark(self, trial: Trial) -> Mark | None:
        """None while it is running."""
        return next(self.marks((trial,)))

    def marks(self, trials: Iterable[Trial]) -> Iterator[Mark | None]:
        live, stored = self.live, self.view.ledger.shown
        streams, settled = (live.streams, live.settled) if live else ({}, {})
        for trial in trials:
            yield None if trial in streams else Mark.of(settled[trial] if trial in settled else stored(trial))
