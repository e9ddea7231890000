"""Expands {{include PATH}}, {{maybe PATH}} and {{list FOLDER}}."""

import re

from facts import list_folder, read_file

DIRECTIVE = re.compile(r"\{\{(\w+) (\S+?)\}\}")


class BuildError(Exception):
    pass


class Renderer:
    """Lives for one build."""

    def __init__(self, store):
        self.store = store
        self._expanded = {}
        self._open = []

    def expand(self, path, facts, optional=False):
        text = read_file(self.store, path, facts)
        if text is None:
            if optional:
                return ""
            raise BuildError(f"{path} is missing")
        if path in self._open:
            raise BuildError(f"{path} includes itself")
        if path not in self._expanded:
            self._open.append(path)
            self._expanded[path] = DIRECTIVE.sub(lambda found: self._obey(found, facts), text)
            self._open.pop()
        return self._expanded[path]

    def _obey(self, found, facts):
        verb, target = found.groups()
        if verb == "include":
            return self.expand(target, facts)
        if verb == "maybe":
            return self.expand(target, facts, optional=True)
        if verb == "list":
            return ", ".join(list_folder(self.store, target, facts))
        raise BuildError(f"unknown directive: {verb}")
