"""Decides which pages are due, and renders them."""

from facts import still_true
from layout import dress
from render import BuildError, Renderer
from store import Store

__all__ = ["BuildError", "Builder", "Store"]

PAGES = "pages/"


def address(page):
    return page.removeprefix(PAGES).removesuffix(".txt") + ".html"


class Builder:
    def __init__(self, store):
        self.store = store
        self.output = {}
        self._facts = {}

    def _pages(self):
        return [path for path in self.store.names(PAGES) if path.endswith(".txt")]

    def _is_due(self, page):
        if address(page) not in self.output:
            return True
        return not all(still_true(self.store, fact) for fact in self._facts[page])

    def build(self):
        renderer = Renderer(self.store)
        output, rendered = {}, []
        for page in self._pages():
            if not self._is_due(page):
                output[address(page)] = self.output[address(page)]
                continue
            facts = set()
            body = renderer.expand(page, facts)
            output[address(page)] = dress(renderer, page, body, facts)
            self._facts[page] = facts
            rendered.append(page)
        self.output = output
        return rendered

    def users_of(self, path):
        """The published pages whose last rendering read this file or folder."""
        return [
            page
            for page in self._pages()
            if address(page) in self.output and any(fact.path == path for fact in self._facts[page])
        ]
