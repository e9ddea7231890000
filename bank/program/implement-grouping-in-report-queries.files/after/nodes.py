"""语法树。"""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Literal:
    value: object


@dataclass(frozen=True)
class Column:
    name: str


@dataclass(frozen=True)
class Binary:
    operator: str
    left: object
    right: object


@dataclass(frozen=True)
class IsNull:
    operand: object


@dataclass(frozen=True)
class Aggregate:
    name: str
    operand: object
    distinct: bool


@dataclass
class Select:
    outputs: list
    table: str
    where: object = None
    order: list = field(default_factory=list)
    limit: int | None = None
    group: list = field(default_factory=list)
    having: object = None

    def results(self):
        having = [] if self.having is None else [self.having]
        return [*self.outputs, *having, *(expression for expression, _ in self.order)]

    def expressions(self):
        filters = [] if self.where is None else [self.where]
        return [*self.results(), *filters, *self.group]


def walk(node):
    yield node
    if isinstance(node, Binary):
        yield from walk(node.left)
        yield from walk(node.right)
    elif isinstance(node, (IsNull, Aggregate)):
        yield from walk(node.operand)
