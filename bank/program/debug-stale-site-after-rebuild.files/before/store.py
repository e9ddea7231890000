"""The handbook's source files."""

import hashlib


def _checked(path):
    if not path or path.startswith("/") or ".." in path.split("/"):
        raise ValueError(f"not a relative path: {path!r}")
    return path


class Store:
    def __init__(self, files=None):
        self._texts = {}
        self._digests = {}
        for path, text in (files or {}).items():
            self.write(path, text)

    def write(self, path, text):
        self._texts[_checked(path)] = text
        self._digests[path] = hashlib.sha256(text.encode()).hexdigest()[:32]

    def delete(self, path):
        del self._texts[path]
        del self._digests[path]

    def rename(self, old, new):
        text = self._texts[old]
        _checked(new)
        self.delete(old)
        self.write(new, text)

    def read(self, path):
        """The text, or None if there is no such file."""
        return self._texts.get(path)

    def digest(self, path):
        return self._digests.get(path)

    def names(self, folder):
        """Every path below a folder, sorted."""
        prefix = folder.rstrip("/") + "/"
        return sorted(path for path in self._texts if path.startswith(prefix))
