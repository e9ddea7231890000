"""Small choices that outlast a launch. Losing them costs nothing, so a bad file reads as the defaults."""

import os
from pathlib import Path
from typing import Literal

from pydantic import ConfigDict

from zxdesk.core.i18n import set_language
from zxdesk.core.record import Record
from zxdesk.workbench.writing import write_whole

_FILE = "preferences.json"


class Preferences(Record):
    model_config = ConfigDict(extra="ignore")

    theme: Literal["system", "light", "dark"] = "system"
    language: str | None = None
    """None follows the system."""
    llama_server: str | None = None
    """The user's own llama-server program."""
    geometry: str = ""
    last_folder: str = ""
    recent_projects: tuple[str, ...] = ()
    editor: str | None = None
    """The program that opens a web project's files."""


def load_preferences(folder: Path) -> Preferences:
    try:
        return Preferences.model_validate_json((folder / _FILE).read_bytes())
    except (OSError, ValueError):
        return Preferences()


def change_preferences(folder: Path, **changes: object) -> Preferences:
    preferences = load_preferences(folder).but(**changes)
    write_whole(folder / _FILE, [preferences.model_dump_json(indent=2)])
    return preferences


def apply_language(folder: Path, system_language: str | None = None) -> None:
    """ZXDESK_LANG comes first, then the user's choice, then the system's."""
    from_locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    chosen = os.environ.get("ZXDESK_LANG") or load_preferences(folder).language
    set_language(chosen or system_language or from_locale)
