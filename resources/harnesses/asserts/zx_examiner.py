"""Runs the tests, with no code of the answer's, against a record of what the answer did.

Where the record ends, or the tests ask for something else, they run on with guesses, only to list what
they will ask for. Nothing counts from there on: the app has the answer do that list, and starts this again.
"""

import ast
import builtins
import collections
import contextlib
import json
import operator
import reprlib
import sys
import types

import zx_pytest
from zx_process import Process
from zx_stand_ins import Pending, Remote, StandIn, Unsupported
from zx_test_side import NotKnownYet, TestSide

_FILE = "<tests>"
_MOST_REQUESTS = 50_000
_MOST_GUESSES = 1_000_000
_STRANGERS = {int: 918273, float: 9182.73, str: "918273", tuple: (918273, 5), list: [918273, 5]}


class Halt(BaseException):
    """Leaves the statement, past any `except Exception`."""


class Asserting(ast.NodeTransformer):
    def visit_Assert(self, node):
        test = node.test
        if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
            parts = [self.visit(ast.copy_location(ast.Assert(each), node)) for each in test.values]
            return [statement for part in parts for statement in part]
        is_equality = isinstance(test, ast.Compare) and [type(each) for each in test.ops] == [ast.Eq]
        how, values = ("eq", [test.left, *test.comparators]) if is_equality else ("truth", [test])
        if isinstance(test, ast.Constant) and not test.value:
            how = "never"
        arguments = [ast.Constant(node.lineno), ast.Constant(how), *values]
        call = ast.Expr(ast.Call(ast.Name("_zx_assert", ast.Load()), arguments, []))
        return [ast.fix_missing_locations(ast.copy_location(call, node))]


class Examiner:
    def __init__(self, given):
        self.record, self.names = given["record"], given["names"]
        self.earlier = {request[0]: response for request, response in self.record if response}
        self.known_at = collections.Counter(key.partition("#")[0] for key in self.earlier)
        self.requests, self.seen_at, self.guesses = [], collections.Counter(), 0
        self.exact, self.halted, self.quiet, self.compared, self.asserted = True, None, False, None, False
        self.tree = ast.parse(given["source"])
        self.scope = vars(sys.modules.setdefault("zx_tests", types.ModuleType("zx_tests")))
        self.side = TestSide(ast.parse(given["source"]), self.scope, self.names)
        StandIn.zx_ask, StandIn.zx_guess = staticmethod(self.ask), staticmethod(self.guess)

    def ask(self, action, *values):
        if self.quiet:
            return f"<{type(values[0]).__name__}>"
        if self.halted:
            raise Halt
        site = f"{action}@{_place()}"
        self.seen_at[site] += 1
        key = f"{site}#{self.seen_at[site]}"
        try:
            request = [key, action, self.side.pack(values, f"{key}>")]
        except NotKnownYet:
            return self.guess(Pending)
        position = len(self.requests)
        self.requests.append(request)
        if self.exact and position < len(self.record) and _same(self.record[position][0], request):
            return self._replay(key, self.record[position][1])
        if self.exact and position >= _MOST_REQUESTS:
            self._halt("endless")
        self.exact = False
        if self.seen_at[site] > max(300, 8 * self.known_at[site]) or position > _MOST_REQUESTS:
            raise Halt
        return self._replay(key, self.earlier.get(key) or self.earlier.get(f"{site}#{self.known_at[site]}"))

    def guess(self, make):
        self.guesses += 1
        if self.guesses > _MOST_GUESSES:
            raise Halt
        return make()

    def _replay(self, key, response):
        try:
            (value,) = self.side.unpack(response["message"])
            raised = response["outcome"] == "raised"
            if raised and not isinstance(value, BaseException):
                raise TypeError(value)
            print(response["printed"], end="")
        except Exception:  # noqa: BLE001 - The answer's process wrote it, so it may be anything.
            if self.exact:
                self._halt("no result")
            return Pending(key)
        if raised:
            raise value
        self.side.note_result(key, value)
        return value

    def _halt(self, why):
        self.halted = why
        raise Halt

    def check(self, line, how, *values):
        self.asserted = True
        if (how == "never" or not getattr(operator, how)(*values)) and self.exact:
            error = AssertionError()
            error.zx_undecided = how == "eq" and (self._may_equal(*values) or self._may_equal(*values[::-1]))
            # `assert False` marks a line that must not be reached, even inside `except Exception`.
            self.trespass = line if how == "never" else self.trespass
            self.compared = error, line, [self._shown(value) for value in values] if how == "eq" else None
            raise error

    def _may_equal(self, own, plain):
        """Whether a class that the tests name compares itself with such values. It never gets this one."""
        if not (
            isinstance(own, Remote) and own.zx_is_named and not own.zx_plain and type(plain) in _STRANGERS
        ):
            return False
        with contextlib.suppress(Exception):
            return self.ask("tells apart", own, _STRANGERS[type(plain)]) is True
        return False

    def _shown(self, value):
        shown = reprlib.Repr()
        shown.maxstring = shown.maxother = shown.maxlong = 300
        shown.maxlist = shown.maxtuple = shown.maxdict = shown.maxset = 40
        self.quiet = True
        try:
            return shown.repr(value)[:1000]
        except ValueError:
            return f"<{type(value).__name__}>"
        finally:
            self.quiet = False

    def run(self):
        """Yields a result for each statement that tests something or fails, while the record holds."""
        answer = types.ModuleType("solution")
        self.scope.update(
            _zx_assert=self.check, __builtins__=vars(builtins) | {"__import__": _importer(answer)}
        )
        sys.modules["pytest"] = zx_pytest
        loading = self._attempt(0, lambda: self._load(answer))
        if loading and not loading["passed"]:
            yield loading
            return
        for node in _statements(self.tree):
            tree = Asserting().visit(ast.Module([node], []))
            code = compile(tree, _FILE, "exec", dont_inherit=True)
            result = self._attempt(node.lineno, lambda code=code: exec(code, self.scope))
            if result and (self.asserted or not result["passed"] or isinstance(node, ast.Try | ast.With)):
                yield result
            if self.halted:
                return

    def _load(self, answer):
        self.ask("import")
        for name in self.names:
            vars(answer)[name] = self.scope[name] = self.ask("global", name)
        for node in ast.walk(self.tree):
            match node:
                case ast.Attribute(value=ast.Name(id=name)) if name in sys.stdlib_module_names | {"pytest"}:
                    if name not in self.scope and name not in ("this", "antigravity"):
                        self.scope[name] = _module(name)

    def _attempt(self, line, action):
        self.asserted, self.trespass, result = False, 0, {"line": line, "passed": True}
        try:
            action()
            if self.trespass:
                result = {"line": self.trespass, "passed": False}
        except Unsupported as what:
            result = {"line": line, "passed": False, "unsupported": str(what)}
        except BaseException as error:  # noqa: BLE001 - The answer may raise SystemExit.
            result = {"line": line, "passed": False, **self._explained(error)}
        if self.halted:
            result |= {"passed": False, "halted": self.halted}
        return result if self.exact else None

    def _explained(self, error):
        if self.compared and self.compared[0] is error:
            return {"at": self.compared[1], "compared": self.compared[2], "undecided": error.zx_undecided}
        frame, line = error.__traceback__, 0
        while frame:
            line = frame.tb_lineno if frame.tb_frame.f_code.co_filename == _FILE else line
            frame = frame.tb_next
        self.quiet = True
        text = f"{type(error).__name__}: {vars(error).get('zx_text') or error}".removesuffix(": ")
        self.quiet = False
        return {"at": line, "error": text[:1000]}


def _same(recorded, request):
    return json.dumps(recorded) == json.dumps(request)


def _place():
    """Where the tests are, which names a request the same in every run."""
    frame, places = sys._getframe(), []
    while frame and len(places) < 3:
        if frame.f_code.co_filename == _FILE:
            places.append(f"{frame.f_lineno}.{frame.f_lasti}")
        frame = frame.f_back
    return "/".join(places)


def _statements(tree):
    """With a call of each `test…` function that nothing else calls, and what stands under a main guard."""
    mentioned = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    calls = []
    for node in tree.body:
        is_guard = isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"
        yield from node.body if is_guard else [node]
        match node:
            case ast.FunctionDef(name=name, args=ast.arguments(args=[])) if name.startswith("test"):
                if name not in mentioned:
                    calls.append(ast.increment_lineno(ast.parse(f"{name}()"), node.lineno - 1).body[0])
    yield from calls


def _module(name):
    try:
        return __import__(name)
    except ImportError:
        return None


def _importer(answer):
    def load(name, globals=None, locals=None, fromlist=(), level=0):
        is_standard = name.partition(".")[0] in sys.stdlib_module_names | {"pytest"}
        return __import__(name, globals, locals, fromlist) if is_standard and not level else answer

    return load


def main():
    process = Process()
    process.enter_shared_folder()
    examiner = Examiner(process.given)
    results = list(examiner.run())
    process.report({"results": results, "finished": examiner.exact, "requests": examiner.requests})
    process.leave()


main()
