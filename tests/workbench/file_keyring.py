"""A keyring backend for tests. It can be shared with another process, through a file."""

import json
import os
from contextlib import contextmanager
from pathlib import Path

import keyring
from keyring.backend import KeyringBackend


class FileKeyring(KeyringBackend):
    # Too low to be picked unless it is named.
    priority = 0.001

    def get_password(self, service, username):
        return self.keys().get(username)

    def set_password(self, service, username, password):
        self._write(self.keys() | {username: password})

    def delete_password(self, service, username):
        self._write({name: key for name, key in self.keys().items() if name != username})

    def keys(self):
        return json.loads(Path(os.environ["TEST_KEYRING_FILE"]).read_bytes())

    def _write(self, keys):
        Path(os.environ["TEST_KEYRING_FILE"]).write_text(json.dumps(keys), "utf-8")


@contextmanager
def file_keyring(path, monkeypatch):
    earlier = keyring.get_keyring()
    path.write_text("{}", "utf-8")
    monkeypatch.setenv("TEST_KEYRING_FILE", str(path))
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", f"{__name__}.FileKeyring")
    keyring.set_keyring(backend := FileKeyring())
    try:
        yield backend
    finally:
        keyring.set_keyring(earlier)
