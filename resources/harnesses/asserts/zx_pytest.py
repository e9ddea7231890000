"""The two names of pytest that assert statements often lean on."""

import contextlib
import re
import types


def raises(kind, function=None, *arguments, match=None, **keywords):
    if function is None:
        return _raising(kind, match)
    with _raising(kind, match) as caught:
        function(*arguments, **keywords)
    return caught


@contextlib.contextmanager
def _raising(kind, match):
    caught = types.SimpleNamespace()
    try:
        yield caught
    except kind as error:
        caught.value, caught.type = error, type(error)
        if match and not re.search(match, str(error)):
            raise AssertionError(f"the message does not match {match}") from None
    else:
        raise AssertionError("nothing was raised")


class approx:  # noqa: N801 - It is pytest's name.
    __hash__ = None

    def __init__(self, expected, rel=None, abs=None):
        self.expected, self.relative, self.absolute = expected, rel, abs

    def __eq__(self, got):
        wanted = self.expected
        if isinstance(wanted, dict):
            same_keys = isinstance(got, dict) and got.keys() == wanted.keys()
            return same_keys and all(self._like(wanted[key]) == got[key] for key in wanted)
        if isinstance(wanted, list | tuple):
            same_length = isinstance(got, list | tuple) and len(got) == len(wanted)
            return same_length and all(self._like(a) == b for a, b in zip(wanted, got, strict=True))
        relative = self.relative if self.relative is not None else 1e-6 if self.absolute is None else 0
        absolute = 1e-12 if self.absolute is None else self.absolute
        try:
            return got == wanted or abs(got - wanted) <= max(relative * abs(wanted), absolute)
        except TypeError:
            return False

    def __repr__(self):
        return f"approx({self.expected!r})"

    def _like(self, expected):
        return approx(expected, self.relative, self.absolute)
