"""The tests' end of the wire. Nothing that arrives here is trusted, and none of it is code."""

import ast
import collections.abc
import dis
import functools
import itertools
import marshal
import operator
import re
import types

from zx_sides import Side, codes_of, look_up, standard_name
from zx_stand_ins import Pending, StandIn, Unsupported, stand_in
from zx_wire import TYPES

_LONGEST_ITERATOR = 20_000
_SAFE_TYPES = (*TYPES.values(), tuple, str, int, float, bytes, frozenset, bool)


class NotKnownYet(Exception):
    """An argument depends on a result that hasn't arrived."""


class TestSide(Side):
    def __init__(self, tree, scope, named):
        super().__init__()
        self.classes = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
        self.scope, self.named, self.results, self.describing = scope, named, {}, set()

    def note_result(self, key, value):
        """A result that is handed back is sent by name, as it was while pending, which saves a round.

        Nor does it matter then that a salt or a clock differs on every run.
        """
        if isinstance(value, StandIn) or (type(value) in (str, bytes, tuple) and len(value) > 1):
            self.results[id(value)] = key, value

    def encode(self, value):
        return ["result", self.results[id(value)][0]] if id(value) in self.results else super().encode(value)

    def encode_other(self, value):
        kind = type(value)
        if kind is Pending:
            if value.zx_key is None:
                raise NotKnownYet
            return ["result", value.zx_key]
        if id(value) in self.names:
            return ["handle", self.names[id(value)]]
        if named := standard_name(value):
            return named
        if isinstance(value, BaseException):
            return self.encode_error(value)
        if kind is types.FunctionType and value.__globals__ is self.scope:
            parts = value.__closure__, value.__defaults__, tuple((value.__kwdefaults__ or {}).items())
            # Version 2 is the last whose bytes don't depend on reference counts.
            return self.share(
                value, ["function", marshal.dumps(value.__code__, 2).hex(), *map(self.encode, parts)]
            )
        if self._is_ours(value):
            return self.share(value, self._describe(value))
        if self._is_ours(kind) and kind.__new__ is object.__new__:
            return self.share(value, ["instance", self.encode(kind)])
        return self._encode_made(value)

    def _encode_made(self, value):
        kind = type(value)
        if kind in (types.MethodType, types.BuiltinMethodType):
            return ["method", self.encode(value.__self__), value.__name__]
        if isinstance(value, collections.abc.Iterator):
            return ["iterator", [self.encode(item) for item in itertools.islice(value, _LONGEST_ITERATOR)]]
        if kind in (type({}.keys()), type({}.values()), type({}.items())):
            return self.encode(list(value))
        if kind is re.Pattern:
            return ["made", self.encode(re.compile), self.encode((value.pattern, value.flags))]
        if kind is operator.itemgetter or kind is operator.attrgetter:
            return ["made", self.encode(kind), self.encode(value.__reduce__()[1])]
        if kind is functools.partial and not value.keywords:
            return ["made", self.encode(kind), self.encode((value.func, *value.args))]
        raise Unsupported(f"an argument of the type {kind.__name__}")

    def _is_ours(self, kind):
        return isinstance(kind, type) and kind.__module__ == "zx_tests" and kind.__name__ in self.classes

    def _describe(self, kind):
        node = self.classes[kind.__name__]
        self.describing.add(kind.__name__)
        mentioned = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)} & self.scope.keys()
        local = {each.arg for each in ast.walk(node) if isinstance(each, ast.arg)}
        used = {name: self.encode(self.scope[name]) for name in sorted(mentioned - local - self.describing)}
        return ["class", kind.__name__, ast.unparse(node), used]

    def decode_other(self, data):
        match data:
            case ["named", module, path]:
                found = look_up(module, path)
                if isinstance(found, type) and (found in _SAFE_TYPES or issubclass(found, BaseException)):
                    return found
            case ["error", *parts]:
                return self.decode_error(*parts)
            case ["object" | "error class", name, *_] if name in self.objects:
                return self.objects[name]
            case ["error class", name, title, bases]:
                words = {"__str__": lambda error: vars(error).get("zx_text", "")}
                return self.remember(name, type(title, tuple(map(self.decode, bases)), words))
            case ["object", name, ["coroutine", *_], *_]:
                return self._awaitable(self.remember(name, stand_in(["coroutine"], [], None, [], False)))
            case ["object", name, bases, special, plain, fixed]:
                # `Solution` only holds a puzzle's method, and its operators are no part of the task.
                is_named = bases[0] in self.named and bases[0][0].isupper() and bases[0] != "Solution"
                fixed = [self.decode(each) for each in fixed]
                return self.remember(name, stand_in(bases, special, plain, fixed, is_named))
        raise ValueError(data)

    async def _awaitable(self, coroutine):
        return StandIn.zx_ask("await", coroutine)

    def make_other(self, shape):
        if shape[0] != "instance":
            raise ValueError(shape)
        return self.make_instance(shape[1])

    def may_rebind(self, function, name):
        steps = (step for code in codes_of(function) for step in dis.get_instructions(code))
        return any(step.opname == "STORE_GLOBAL" and step.argval == name for step in steps)
