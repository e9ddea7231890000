"""递归下降的语法分析。"""

from lexer import QueryError, tokenize
from nodes import Aggregate, Binary, Column, IsNull, Literal, Select

LEVELS = [("OR",), ("AND",), ("=", "<", ">"), ("+", "-"), ("*",)]


class Parser:
    def __init__(self, text):
        self.tokens = tokenize(text)
        self.at = 0

    def accept(self, *symbols):
        token = self.tokens[self.at]
        if token.kind == "symbol" and token.text in symbols:
            self.at += 1
            return token.text
        return None

    def expect(self, symbol):
        if not self.accept(symbol):
            raise QueryError(f"缺少 {symbol}")

    def take(self, kind):
        token = self.tokens[self.at]
        if token.kind != kind:
            raise QueryError(f"不该出现 {token.text or '结尾'}")
        self.at += 1
        return token.text

    def several(self, read):
        items = [read()]
        while self.accept(","):
            items.append(read())
        return items

    def select(self):
        self.expect("SELECT")
        outputs = self.several(self.expression)
        self.expect("FROM")
        select = Select(outputs, self.take("name"))
        if self.accept("WHERE"):
            select.where = self.expression()
        if self.accept("GROUP"):
            self.expect("BY")
            select.group = self.several(self.expression)
        if self.accept("HAVING"):
            select.having = self.expression()
        if self.accept("ORDER"):
            self.expect("BY")
            select.order = self.several(lambda: (self.expression(), bool(self.accept("DESC"))))
        if self.accept("LIMIT"):
            select.limit = int(self.take("number"))
        self.take("end")
        return select

    def expression(self, level=0):
        if level == len(LEVELS):
            node = self.atom()
            if self.accept("IS"):
                self.expect("NULL")
                return IsNull(node)
            return node
        node = self.expression(level + 1)
        while operator := self.accept(*LEVELS[level]):
            node = Binary(operator, node, self.expression(level + 1))
        return node

    def atom(self):
        if self.accept("("):
            node = self.expression()
            self.expect(")")
            return node
        if self.accept("NULL"):
            return Literal(None)
        kind = self.tokens[self.at].kind
        if kind == "number":
            return Literal(int(self.take(kind)))
        if kind == "text":
            return Literal(self.take(kind))
        name = self.take("name")
        return self.aggregate(name.upper()) if self.accept("(") else Column(name)

    def aggregate(self, name):
        if name not in ("COUNT", "SUM", "MAX"):
            raise QueryError(f"没有函数 {name}")
        if name == "COUNT" and self.accept("*"):
            node = Aggregate(name, None, False)
        else:
            distinct = bool(self.accept("DISTINCT"))
            node = Aggregate(name, self.expression(), distinct)
        self.expect(")")
        return node


def parse(text):
    return Parser(text).select()
