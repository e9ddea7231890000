"""Wraps a page in the nearest _layout.html, in its own folder or above."""

import posixpath

from render import BuildError

SLOT = "%BODY%"


def _candidates(page):
    folder = posixpath.dirname(page)
    while folder:
        yield f"{folder}/_layout.html"
        folder = posixpath.dirname(folder)


def dress(renderer, page, body, facts):
    for path in _candidates(page):
        if renderer.store.read(path) is None:
            continue
        layout = renderer.expand(path, facts)
        if SLOT not in layout:
            raise BuildError(f"{path} has no {SLOT}")
        return layout.replace(SLOT, body)
    return body
