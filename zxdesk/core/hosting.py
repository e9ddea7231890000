"""Whose web code may run on this computer, where there is no Docker."""

from zxdesk.core.settings import REFERENCE_STATE, Selection, Settings
from zxdesk.core.targets import BaselineTarget, Target


def may_use_host(target: Target, selection: Selection, settings: Settings) -> bool:
    """A baseline hands in the project's own files, but a saved state under them is still a model's code."""
    options = selection.web
    is_all_authors = (options.first or 1) == 1 or options.state == REFERENCE_STATE
    return settings.allow_host or (isinstance(target, BaselineTarget) and is_all_authors)
