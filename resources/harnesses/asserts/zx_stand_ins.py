"""What the tests hold in place of the answer's objects. No value to compare with reaches it."""

import collections
import numbers
import types

_BASES = {
    each.__name__: each
    for each in (
        *(list, dict, set, collections.deque, collections.OrderedDict, collections.Counter, type),
        *(collections.defaultdict, types.GeneratorType, types.FunctionType),
    )
}
_ORDERINGS = ("lt", "le", "gt", "ge")
# `abs(result - expected) < tolerance` is a comparison too.
_DISTANCES = ("sub", "rsub", "isub", "truediv", "rtruediv")
_ARITHMETIC = "add sub mul matmul truediv floordiv mod pow and or xor lshift rshift"


class Unsupported(BaseException):
    """The tests do something that can't cross between two sandboxes."""


class StandIn:
    """`zx_ask` is set by the examiner."""

    def __getattr__(self, name):
        if name.startswith("zx_"):
            raise AttributeError(name)
        return self.zx_ask("getattr", self, name)

    def __setattr__(self, name, value):
        self.zx_ask("setattr", self, name, value)

    def __repr__(self):
        return self.zx_ask("special", self, "__repr__", ())

    def __str__(self):
        return self.zx_ask("special", self, "__str__", ())


class Remote(StandIn):  # noqa: PLW1641 - It gets a hash where the answer's class has one.
    def __eq__(self, other):
        if isinstance(other, Remote):
            return self.zx_ask("eq", self, other)
        if isinstance(other, type) and issubclass(other, StandIn):
            return self.zx_ask("getattr", self, "__name__") == other.__name__
        return self.zx_ask("plain", self) == other if self.zx_plain else NotImplemented

    def __instancecheck__(self, value):
        return self.zx_ask("isinstance", value, self)

    def __subclasscheck__(self, kind):
        return self.zx_ask("issubclass", kind, self)

    def __mro_entries__(self, bases):
        raise Unsupported("a class that extends one of the answer's")

    def __format__(self, spec):
        return self.zx_ask("special", self, "__format__", (spec,))


class Pending(StandIn):
    """A result that isn't known yet. It lets the tests run on, to show what they will ask for next."""

    def __init__(self, key=None):
        vars(self)["zx_key"] = key

    def __call__(self, *arguments, **keywords):
        return self.zx_ask("call", self, arguments, tuple(keywords.items()))


def _guessing(value):
    return lambda self, *arguments: self.zx_guess(value)


for _names, _guess in (
    ("eq ne lt le gt ge contains instancecheck subclasscheck", lambda: True),
    ("bool exit", bool),
    ("len int index hash", int),
    ("float", float),
    ("repr str format", str),
    ("iter reversed", lambda: iter(())),
    ("getitem setitem delitem enter next neg pos abs round", Pending),
    (_ARITHMETIC + " r" + _ARITHMETIC.replace(" ", " r"), Pending),
):
    for _name in _names.split():
        setattr(Pending, f"__{_name}__", _guessing(_guess))


def stand_in(bases, special, plain, fixed, is_named):
    """`is_named`: the tests name its class, so its operators are what they test."""
    if fixed:
        # A named tuple or an enumeration compares as the plain value that it is.
        (value,) = fixed
        if type(value) not in (tuple, str, int, float, bytes, frozenset):
            raise TypeError(value)
        return type(bases[0], (StandIn, type(value)), {})(value)
    methods = {f"__{name}__": _forwarding(name, is_named) for name in special}
    base = next((_BASES[name] for name in bases if name in _BASES), None)
    methods |= {"zx_plain": plain, "zx_is_named": is_named} | ({"__class__": base} if base else {})
    return type(bases[0], (Remote,), methods)()


def _forwarding(name, is_named):
    def method(self, *arguments, **keywords):
        if name == "call":
            return self.zx_ask("call", self, arguments, tuple(keywords.items()))
        if name == "contains":
            return self.zx_ask("contains", self, *arguments)
        if name in _ORDERINGS and not isinstance(arguments[0], Remote):
            return (
                getattr(self.zx_ask("plain", self), f"__{name}__")(*arguments)
                if self.zx_plain
                else NotImplemented
            )
        if name in _DISTANCES and isinstance(arguments[0], numbers.Number) and not is_named:
            return NotImplemented
        if name == "exit":
            arguments = (*arguments[:2], None)
        return self.zx_ask("special", self, f"__{name}__", arguments)

    return method
