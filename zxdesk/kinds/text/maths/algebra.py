"""Symbolic equality. Imported by the worker process alone, because it can run for ever."""

from typing import Any

import sympy
from latex2sympy2_extended.latex2sympy2 import ConversionConfig, latex2sympy
from math_verify import verify

_DIGITS = 60
_KEEP_CASE = ConversionConfig(lowercase_symbols=False)


def formulas_equal(expected: str, given: str, absolute: str, relative: str) -> bool | None:
    """None when the expected formula can't be parsed, which is the question's fault."""
    gold, got = _parse(expected), _parse(given)
    if gold is None:
        return None
    if got is None:
        return False
    try:
        return _equal(gold, got, sympy.Rational(absolute), sympy.Rational(relative))
    except (MemoryError, RecursionError, OverflowError):
        raise
    except Exception:  # noqa: BLE001 (sympy raises anything at all for a formula that makes no sense)
        return False


def _parse(latex: str) -> Any:
    """math-verify's own `parse` is avoided: it hands plain expressions to sympy's `parse_expr`, which is
    `eval`, and falls back on a part of what it can't read. This is the LaTeX grammar underneath it."""
    try:
        parsed = latex2sympy(latex, is_real=True, normalization_config=None, conversion_config=_KEEP_CASE)
    except (MemoryError, RecursionError):
        raise
    except Exception:  # noqa: BLE001 (the parser raises bare Exceptions)
        return None
    return parsed.xreplace({symbol: sympy.I for symbol in parsed.free_symbols if symbol.name == "i"})


def _equal(gold: Any, got: Any, absolute: Any, relative: Any) -> bool:
    if isinstance(gold, sympy.MatrixBase) and isinstance(got, sympy.MatrixBase):
        pairs = zip(gold, got, strict=False)
        return gold.shape == got.shape and all(_equal(a, b, absolute, relative) for a, b in pairs)
    if not (isinstance(gold, sympy.Expr) and isinstance(got, sympy.Expr)):
        both_relations = not isinstance(gold, sympy.Expr) and not isinstance(got, sympy.Expr)
        return both_relations and _verified(gold, got)
    gold, got = gold.doit(), got.doit()
    difference = gold - got
    if (absolute or relative) and difference.is_number:
        return bool(abs(difference).evalf(_DIGITS) <= max(absolute, relative * abs(gold).evalf(_DIGITS)))
    if difference.is_Rational:
        return bool(difference == 0)
    # math-verify takes any difference below about 1e-15 for none, so its yes needs confirming.
    return _verified(gold, got) and difference.equals(0) is not False


def _verified(gold: Any, got: Any) -> bool:
    # Its own time limit uses signals, which Windows lacks; the app kills this process instead.
    return bool(verify(gold, got, float_rounding=_DIGITS, numeric_precision=_DIGITS, timeout_seconds=None))
