"""What a rendering learned from the store, so that it can be checked later."""

from typing import NamedTuple


class Fact(NamedTuple):
    kind: str
    path: str
    seen: object


def _observe(store, kind, path):
    if kind == "file":
        return store.digest(path)
    return tuple(store.names(path))


def read_file(store, path, facts):
    facts.add(Fact("file", path, _observe(store, "file", path)))
    return store.read(path)


def list_folder(store, folder, facts):
    names = _observe(store, "folder", folder)
    facts.add(Fact("folder", folder, names))
    return names


def still_true(store, fact):
    return _observe(store, fact.kind, fact.path) == fact.seen
