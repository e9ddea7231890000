"""A checkout's .venv, and the record of what has been installed into it."""

import hashlib
import json
import sys
from pathlib import Path

APP_LOCK = "packaging/requirements.txt"
TEST_LOCK = "packaging/requirements-test.txt"
BUILD_LOCK = "packaging/requirements-build.txt"
PROJECT = "pyproject.toml"

Digests = dict[str, str]
"""The hash of each file named above, as it was when it was installed from."""


class Environment:
    def __init__(self, checkout: Path) -> None:
        self.checkout = checkout
        self.folder = checkout / ".venv"
        self._record = self.folder / "zxdesk-setup.json"

    def program(self, name: str) -> Path:
        if sys.platform == "win32":
            return self.folder / "Scripts" / f"{name}.exe"
        return self.folder / "bin" / name

    @property
    def python(self) -> Path:
        return self.program("python")

    def site_packages(self) -> Path:
        # The Python that made the environment may not be the one that is running now.
        pattern = "Lib/site-packages" if sys.platform == "win32" else "lib/python*/site-packages"
        return next(self.folder.glob(pattern))

    def outdated(self, *, for_tests: bool) -> Digests:
        """The files that have still to be installed from, with their present hashes."""
        installed = self.installed() or {}
        names = (APP_LOCK, TEST_LOCK, PROJECT) if for_tests else (APP_LOCK, PROJECT)
        wanted = {name: hashlib.sha256((self.checkout / name).read_bytes()).hexdigest() for name in names}
        if not self.program("zxdesk").exists():
            installed.pop(PROJECT, None)
        return {name: digest for name, digest in wanted.items() if installed.get(name) != digest}

    def installed(self) -> Digests | None:
        """None when the environment is absent, half made or moved, or has lost its Python."""
        try:
            record = json.loads(self._record.read_bytes())
            return dict(record["installed"]) if record["place"] == self._place() else None
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def record(self, installed: Digests) -> None:
        self._record.write_text(json.dumps({"place": self._place(), "installed": installed}), "utf-8")

    def forget(self) -> None:
        """Mark the environment as half made, until `record` is called."""
        self._record.unlink(missing_ok=True)

    def _place(self) -> list[str]:
        """Where the environment and its base Python are. Raises OSError when either is gone."""
        python = self.python
        if sys.platform == "win32":
            # There it is no link, but a program that looks up the base Python in this file.
            for line in (self.folder / "pyvenv.cfg").read_text("utf-8").splitlines():
                if line.startswith("home = "):
                    python = Path(line.removeprefix("home = "), "python.exe")
        return [str(self.folder), str(python.resolve(strict=True))]
