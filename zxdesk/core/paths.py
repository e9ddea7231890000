"""Where the app's own files and the user's data live."""

import os
from importlib.resources import files
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    override = os.environ.get("ZXDESK_HOME")
    if override:
        return Path(override).expanduser().absolute()
    return platformdirs.user_data_path("ZxDesk", appauthor=False)


def cache_folder() -> Path:
    """Downloaded runtimes and models, shared by all data folders."""
    override = os.environ.get("ZXDESK_CACHE")
    if override:
        return Path(override).expanduser().absolute()
    return platformdirs.user_cache_path("ZxDesk", appauthor=False)


def resource(*parts: str) -> Path:
    return _shipped("resources").joinpath(*parts)


def bank_folder() -> Path:
    return _shipped("bank")


def manual_folder() -> Path:
    return _shipped("docs")


def _shipped(name: str) -> Path:
    """A wheel carries the folder inside the package; a checkout has it beside the package."""
    package = Path(str(files("zxdesk")))
    inside = package / "_data" / name
    # An app on macOS reaches it through a link.
    return inside.resolve() if inside.is_dir() else package.parent / name
