"""Imports the answer, makes calls on literals, and reports the results that are literals too."""

import sys
import traceback

from zx_process import Process, imported


def is_literal(value):
    if type(value) is dict:
        return all(map(is_literal, value.items()))
    if type(value) in (list, tuple, set):
        return all(map(is_literal, value))
    return type(value) in (type(None), bool, int, float, str, bytes)


def written(value):
    try:
        return repr(value) if is_literal(value) else None
    except (RecursionError, ValueError):
        return None


def outcome_of(action):
    try:
        value = action()
    except BaseException as error:  # noqa: BLE001 - sys.exit() too is only something that was raised.
        summary = traceback.TracebackException.from_exception(error, limit=-8)
        summary.stack[:] = [frame for frame in summary.stack if frame.filename.endswith("solution.py")]
        trace = "".join(summary.format(chain=False))[-2000:]
        return {"error": f"{type(error).__name__}: {error}".removesuffix(": "), "trace": trace}
    return {"value": written(value)}


def main():
    process, scope = Process(), {}
    process.enter_shared_folder()
    sys.path.insert(0, str(process.home))

    def load():
        answer = imported("solution")
        for name in process.given["names"]:
            if not hasattr(answer, name):
                raise NameError(f"the answer does not define {name}")
            scope[name] = getattr(answer, name)

    for action in [load, *(lambda call=call: eval(call, scope) for call in process.given["calls"])]:
        outcome = outcome_of(action)
        process.report({**outcome, "printed": process.printed.take() + process.complaints.take()})
        if action is load and "error" in outcome:
            break
    process.leave()


main()
