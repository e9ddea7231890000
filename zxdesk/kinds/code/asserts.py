"""Python assert statements, as users' files and HumanEval give them. They are only parsed here, never run."""

import ast
import builtins
import re
import symtable
import sys
import warnings
from collections.abc import Iterator

from zxdesk.kinds.code import phrases

LONGEST_TESTS = 2_000_000
LIBRARIES = frozenset(
    {"numpy", "pandas", "scipy", "sympy", "sklearn", "torch", "tensorflow", "matplotlib", "networkx"}
    | {"requests", "httpx", "yaml", "bs4", "PIL", "dateutil", "pytz", "regex", "sortedcontainers"}
    | {"more_itertools", "pydantic", "hypothesis"}
)
"""Real and well known, but in no sandbox. Any other unknown module in the tests means the answer."""
_BUILTINS = frozenset(dir(builtins))


def parse(source: str) -> ast.Module | None:
    """None for whatever Python would not compile, such as a `return` outside a function."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
            compile(tree, "tests", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return tree


def defined_names(tree: ast.Module) -> set[str]:
    return {
        node.name
        for node in tree.body
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
    }


def checked(source: str) -> ast.Module:
    """Raises ValueError for tests that could not tell a right answer from a wrong one."""
    if len(source) > LONGEST_TESTS:
        raise ValueError(str(phrases.TESTS_TOO_LONG(limit=LONGEST_TESTS)))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
            compile(tree, "tests", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line, why = getattr(error, "lineno", None) or 1, getattr(error, "msg", type(error).__name__)
        raise ValueError(str(phrases.TESTS_DO_NOT_PARSE(line=line, why=why))) from None
    if not any(map(_is_assertion, _reachable(tree))):
        raise ValueError(str(phrases.TESTS_ASSERT_NOTHING()))
    imports = (ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom))
    for line in imports:
        if re.search(r"\bmock\b", line):
            raise ValueError(str(phrases.TESTS_USE_MOCKS()))
        if (module := re.split(r"[ .,]", line)[1]) in LIBRARIES:
            raise ValueError(str(phrases.TESTS_USE_LIBRARY(module=module)))
    return tree


def names_under_test(source: str, reference: str | None) -> tuple[str, ...]:
    """The names that the tests take from the answer. All others are the tests' own, or Python's."""
    tree = checked(source)
    free = _free_names(source)
    ours = set(_own_imports(tree))
    plainly_used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} - _only_dotted(tree)
    modules = (sys.stdlib_module_names | {"pytest"}) - plainly_used
    wanted = free - _BUILTINS - modules
    # A question may ask for a function that has a builtin's name, such as `max`.
    wanted |= free & defined_names(parse(reference or "") or ast.Module([], []))
    if not wanted and not ours:
        wanted = free & set(_called_first(tree))
    if not wanted and not ours:
        raise ValueError(str(phrases.TESTS_USE_NOTHING()))
    return tuple(sorted(wanted | ours))


def _is_assertion(node: ast.AST) -> bool:
    match node:
        case ast.Assert(test=ast.Constant(value=value)):
            return not value
        case ast.Assert(test=ast.Tuple(elts=[_, *_])):
            return False  # `assert (a == b, "why")` is always true.
        case ast.Assert() | ast.Raise():
            return True
        case ast.Call(func=ast.Attribute(attr="raises") | ast.Name(id="raises")):
            return True
    return False


def _reachable(tree: ast.Module) -> Iterator[ast.AST]:
    """Leaves out functions and classes that nothing mentions. Those named `test…` are called anyway."""
    mentioned = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for statement in tree.body:
        match statement:
            case ast.FunctionDef(name=name, args=ast.arguments(args=[])) if name.startswith("test"):
                pass
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
                if name not in mentioned:
                    continue
        yield from ast.walk(statement)


def _free_names(source: str) -> set[str]:
    with warnings.catch_warnings(action="ignore"):
        module = symtable.symtable(source, "tests", "exec")
    used: set[str] = set()
    bound: set[str] = set()
    tables = [module]
    while tables:
        table = tables.pop()
        tables += table.get_children()
        for symbol in table.get_symbols():
            if symbol.is_global():
                is_bound = symbol.is_assigned() or symbol.is_imported()
                (bound if is_bound else used).add(symbol.get_name())
    return used - bound - {"__file__", "__builtins__"}


def _only_dotted(tree: ast.Module) -> set[str]:
    """Names that only ever stand before a dot, as `math` does in tests that forgot to import it."""
    owners = {node.value for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    return {node.id for node in names} - {node.id for node in names if node not in owners}


def _own_imports(tree: ast.Module) -> Iterator[str]:
    """Names taken from the answer as a module: `from solution import add`, or `solution.add`."""
    known = sys.stdlib_module_names | {"pytest"}
    modules = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and (node.module or "").partition(".")[0] not in known:
            yield from (each.name for each in node.names if each.name != "*")
        elif isinstance(node, ast.Import):
            modules |= {
                each.asname or each.name for each in node.names if each.name.split(".")[0] not in known
            }
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in modules:
            yield node.attr


def _called_first(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Assert(test=ast.Compare(left=ast.Call(func=ast.Name(id=name)))):
                yield name
