"""Runs inside Pyodide. It supplies what answers often use, and only Docker's older, 64-bit Python has."""

import ast
import itertools
import sys
import unittest

LONGEST = 2**31 - 1
OLD_ASSERTIONS = {
    "assertEquals": "assertEqual",
    "assertNotEquals": "assertNotEqual",
    "assertAlmostEquals": "assertAlmostEqual",
    "assertRaisesRegexp": "assertRaisesRegex",
    "assertRegexpMatches": "assertRegex",
    "assert_": "assertTrue",
}
OLD_CONSTANTS = {
    "Num": (int, float, complex),
    "Str": (str,),
    "Bytes": (bytes,),
    "NameConstant": (bool, type(None)),
    "Ellipsis": (type(...),),
}


class OldConstant(type):
    def __instancecheck__(cls, node):
        return isinstance(node, ast.Constant) and type(node.value) in OLD_CONSTANTS[cls.__name__]

    def __call__(cls, *values, **named):
        return ast.Constant(*values, *named.values())


def visit_constant(visitor, node):
    name = next((name for name, types in OLD_CONSTANTS.items() if type(node.value) in types), "")
    return getattr(visitor, f"visit_{name}", visitor.generic_visit)(node)


def islice(iterable, /, *bounds, narrow=itertools.islice):
    """`sys.maxsize` is a common way to say "to the end", and no step has time to count to either."""
    return narrow(iterable, *(min(bound, LONGEST) if type(bound) is int else bound for bound in bounds))


def prepare():
    for name in OLD_CONSTANTS:
        setattr(ast, name, OldConstant(name, (), {}))
    ast.Constant.n = ast.Constant.s = property(lambda node: node.value)
    ast.NodeVisitor.visit_Constant = visit_constant
    for old, new in OLD_ASSERTIONS.items():
        setattr(unittest.TestCase, old, getattr(unittest.TestCase, new))
    # Programs use it for infinity, and 2**31 is too small for that.
    sys.maxsize = 2**63 - 1
    itertools.islice = staticmethod(islice)
