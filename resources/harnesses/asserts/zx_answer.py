"""Imports the answer, and does to it what the tests asked for. It never learns what they expect."""

import collections.abc
import contextlib
import marshal
import operator
import sys
import traceback
import types

from zx_process import Process, imported
from zx_sides import Side, look_up, standard_name
from zx_wire import TYPES

_FIXED = (tuple, str, int, float, bytes, frozenset)
_PLAIN = {
    collections.abc.Mapping: dict,
    collections.abc.Set: set,
    list: list,
    collections.UserList: list,
    collections.deque: collections.deque,
    collections.UserString: str,
}
_SPECIAL = (
    "call len iter next reversed getitem setitem delitem contains enter exit bool int float index hash neg "
    "pos abs invert round lt le gt ge add sub mul matmul truediv floordiv mod pow and or xor lshift rshift "
    "radd rsub rmul rtruediv iadd isub imul"
)


class AnswerSide(Side):
    def __init__(self):
        super().__init__()
        self.results, self.making = {}, set()
        self.scope = vars(sys.modules.setdefault("zx_tests", types.ModuleType("zx_tests")))
        self.scope["_zx_assert"] = _plain_assert

    def encode_other(self, value):
        kind = type(value)
        if self.is_shared_class(kind) and not isinstance(value, BaseException):
            return self.share(value, ["instance", self.encode(kind)])
        if isinstance(value, BaseException):
            return self.encode_error(value)
        if isinstance(value, type):
            is_error = issubclass(value, BaseException)
            if (named := standard_name(value)) and (is_error or value in (*TYPES.values(), *_FIXED, bool)):
                return named
            if is_error:
                bases = [self.encode(base) for base in value.__bases__ if issubclass(base, BaseException)]
                return ["error class", self.name(value), value.__name__, bases]
        special = [name for name in _SPECIAL.split() if _has(kind, f"__{name}__")]
        plain = next((made.__name__ for base, made in _PLAIN.items() if isinstance(value, base)), None)
        # The base's own method gives its value, whatever the subclass overrides.
        fixed = [_base_value(base, value) for base in _FIXED if issubclass(kind, base)]
        bases = [base.__name__ for base in kind.__mro__ if standard_name(base) or base is kind]
        return ["object", self.name(value), bases, special, plain, [self.encode(each) for each in fixed]]

    def decode_other(self, data):
        match data:
            case ["result", key]:
                return self.results[key]
            case ["handle", name]:
                return self.objects[name]
            case ["named", module, path]:
                return look_up(module, path)
            case ["iterator", items]:
                return iter([self.decode(item) for item in items])
            case ["method", owner, name]:
                return getattr(self.decode(owner), name)
            case ["made", kind, arguments]:
                return self.decode(kind)(*self.decode(arguments))
        return self.decode_error(*data[1:])

    def make_other(self, shape):
        match shape:
            case ["function", code, cells, defaults, keywords]:
                code, cells = marshal.loads(bytes.fromhex(code)), self.decode(cells)
                made = types.FunctionType(code, self.scope, None, self.decode(defaults), cells)
                made.__kwdefaults__ = dict(self.decode(keywords))
                return made
            case ["class", name, source, used]:
                self.scope.update({key: self.decode(item) for key, item in used.items()})
                exec(source, self.scope)
                return self.scope[name]
        return self.make_instance(shape[1])

    def may_rebind(self, function, name):
        return True


def _plain_assert(line, how, *values):
    if how == "never" or not getattr(operator, how)(*values):
        raise AssertionError


def _has(kind, name):
    return next((vars(base)[name] for base in kind.__mro__ if name in vars(base)), None) is not None


def _base_value(base, value):
    if base is frozenset:
        return frozenset(frozenset.__iter__(value))
    return base.__getnewargs__(value)[0]


def _but_not_anything(test, value, other):
    """An object that says yes to a stranger says yes to everything, which proves nothing."""
    if not test(value, other):
        return False
    with contextlib.suppress(Exception):
        return not test(value, object())
    return True


def _tells_apart(value, stranger):
    try:
        return type(value).__eq__(value, stranger) is False
    except (ValueError, IndexError, KeyError):
        return True  # It tried to read the stranger as one of its own.


def _awaited(coroutine):
    import asyncio

    return asyncio.run(coroutine)


def _global(name):
    if not hasattr(sys.modules["solution"], name):
        raise NameError(f"the answer does not define {name}")
    return getattr(sys.modules["solution"], name)


ACTIONS = {
    "import": lambda: imported("solution") and None,
    "global": _global,
    "call": lambda function, arguments, keywords: function(*arguments, **dict(keywords)),
    "special": lambda value, name, arguments: getattr(type(value), name)(value, *arguments),
    "getattr": getattr,
    "setattr": setattr,
    "isinstance": isinstance,
    "issubclass": issubclass,
    "eq": lambda value, other: _but_not_anything(operator.eq, value, other),
    "contains": lambda value, item: _but_not_anything(operator.contains, value, item),
    "tells apart": _tells_apart,
    "plain": lambda value: next(made(value) for base, made in _PLAIN.items() if isinstance(value, base)),
    "await": _awaited,
}


def main():
    process, side = Process(), AnswerSide()
    process.enter_shared_folder()
    sys.path.insert(0, str(process.home))
    for key, action, message in process.given:
        trace = ""
        try:
            outcome, value = "value", ACTIONS[action](*side.unpack(message))
            side.results[key] = value
        except BaseException as error:  # noqa: BLE001 - sys.exit() too is only something that was raised.
            outcome, value, trace = "raised", error, _trace(error)
        try:
            packed = side.pack([value], f"{key}<")
        except Exception as error:  # noqa: BLE001 - The value's own methods ran.
            outcome, packed = "raised", side.pack([TypeError(f"unreadable result: {error!r}")], f"{key}!")
        printed, complaints = process.printed.take(), process.complaints.take()
        process.report(
            {"outcome": outcome, "message": packed, "printed": printed, "trace": complaints + trace}
        )
    process.leave()


def _trace(error):
    summary = traceback.TracebackException.from_exception(error, limit=-8)
    summary.stack[:] = [frame for frame in summary.stack if frame.filename.endswith("solution.py")]
    return "".join(summary.format(chain=False))[-2000:]


main()
