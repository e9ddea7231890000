"""把查询切成词。"""

import re
from typing import NamedTuple

KEYWORDS = {"SELECT", "FROM", "WHERE", "ORDER", "BY", "DESC", "LIMIT", "AND", "OR", "IS", "NULL"}
TOKEN = re.compile(r"\s*(?:(?P<number>\d+)|'(?P<text>[^']*)'|(?P<name>\w+)|(?P<symbol>[-+*=<>(),]))")


class QueryError(Exception):
    pass


class Token(NamedTuple):
    kind: str
    text: str


def tokenize(query):
    query = query.rstrip()
    tokens, at = [], 0
    while at < len(query):
        found = TOKEN.match(query, at)
        if not found:
            raise QueryError(f"第 {at + 1} 个字符附近无法识别")
        kind, text = found.lastgroup, found[found.lastgroup]
        if kind == "name" and text.upper() in KEYWORDS:
            kind, text = "symbol", text.upper()
        tokens.append(Token(kind, text))
        at = found.end()
    return [*tokens, Token("end", "")]
