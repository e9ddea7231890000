"""Public test sets, which are kept outside the project."""

import os
from pathlib import Path

import pytest

from tests.support import ROOT


def public_file(*parts):
    """A file of a public set; the test skips where the sets are absent."""
    folder = Path(os.environ.get("ZXDESK_PUBLIC_DATA", ROOT.parent / "shared" / "data"))
    path = folder.joinpath(*parts)
    if not path.is_file():
        pytest.skip(f"the public file {'/'.join(parts)} is not here; set ZXDESK_PUBLIC_DATA to its folder")
    return path
