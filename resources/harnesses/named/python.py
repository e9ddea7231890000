"""Runs the tests whose numbers are its arguments, each on a fresh import, and reports their values."""

import collections.abc
import contextlib
import dataclasses
import enum
import importlib
import inspect
import math
import sys
import traceback

from zx_process import Process, imported


def plain(value):
    """Read through the base types, so that a subclass can't say that it is something else."""
    kind = type(value)
    if value is None or kind is bool:
        return value
    if issubclass(kind, enum.Enum):
        return value.name
    for base in (int, float, str):
        if issubclass(kind, base):
            (value,) = base.__getnewargs__(value)
            return _unbounded(value) if base is float and not math.isfinite(value) else value
    if isinstance(value, collections.abc.Mapping):
        return {str(plain(key)): plain(item) for key, item in value.items()}
    if isinstance(value, collections.abc.Set):
        return sorted(
            map(plain, value), key=lambda item: (0, item) if type(item) in (int, float) else (1, str(item))
        )
    if dataclasses.is_dataclass(value):
        return {each.name: plain(getattr(value, each.name)) for each in dataclasses.fields(value)}
    if isinstance(value, collections.abc.Iterable):
        return [plain(item) for item in value]
    return str(value) if kind.__module__ in ("decimal", "fractions", "datetime") else f"<{kind.__name__}>"


def _unbounded(number):
    return "NaN" if math.isnan(number) else "Infinity" if number > 0 else "-Infinity"


def _with_imports(statements):
    """The original file's imports of the standard library, which a test may use and an answer may drop."""
    scope = {}
    for statement in statements:
        if statement.split()[1].partition(".")[0].rstrip(",") in sys.stdlib_module_names:
            with contextlib.suppress(ImportError, SyntaxError):
                exec(statement, scope)
    return scope


def run(given, test, home):
    for name, module in list(sys.modules.items()):
        is_projects = str(getattr(module, "__file__", "")).startswith(home)
        if is_projects and name not in ("__main__", "zx_process"):
            del sys.modules[name]
    scope = dict(vars(imported(given["entry"].removesuffix(".py").replace("/", "."))))
    scope = _with_imports(given["imports"]) | scope
    exec(compile(given["prelude"], "<prelude>", "exec"), scope)
    exec(compile(test["setup"], "<setup>", "exec"), scope)
    try:
        value = eval(compile(f"({test['call']}\n)", "<call>", "eval"), scope)
        if inspect.iscoroutine(value):
            value = importlib.import_module("asyncio").run(value)
        return {"value": plain(value)}
    except Exception as error:  # noqa: BLE001 - It may be what the test expects.
        return _raised(error, [kind.__name__ for kind in type(error).__mro__])


def _raised(error, kinds):
    summary = traceback.TracebackException.from_exception(error, limit=-8)
    summary.stack[:] = [frame for frame in summary.stack if "zx_" not in frame.filename]
    print("".join(summary.format(chain=False)))
    return {"raised": kinds, "message": f"{type(error).__name__}: {error}"}


def main():
    process = Process()
    for number in sys.argv[1:]:
        try:
            result = run(process.given, process.given["tests"][int(number)], str(process.home))
        except BaseException as error:  # noqa: BLE001 - Before the call, nothing is expected to be raised.
            result = _raised(error, [])
        printed = process.printed.take() + process.complaints.take()
        process.report({"test": int(number), "printed": printed, **result})
    process.leave()


main()
