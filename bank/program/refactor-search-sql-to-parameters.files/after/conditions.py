"""The parts of a WHERE clause."""

from quoting import identifier, like_pattern, literal

OPERATORS = ("=", "<>", "<", "<=", ">", ">=")


class Compare:
    def __init__(self, column, operator, value):
        if operator not in OPERATORS:
            raise ValueError(f"unknown operator: {operator}")
        self.column, self.operator, self.value = column, operator, value

    def to_sql(self, write=literal):
        operator = self.operator
        if self.value is None:
            operator = {"=": "IS", "<>": "IS NOT"}.get(operator, operator)
        return f"{identifier(self.column)} {operator} {write(self.value)}"


class Contains:
    """Any of the columns holds the text."""

    def __init__(self, columns, text):
        self.columns, self.text = tuple(columns), text

    def to_sql(self, write=literal):
        pattern = like_pattern(self.text)
        tests = [f"{identifier(column)} LIKE {write(pattern)} ESCAPE '!'" for column in self.columns]
        return _joined(tests, "OR", "1 = 0")


class In:
    """`values` is a collection, or a query with one column."""

    def __init__(self, column, values):
        self.column = column
        self.values = values if hasattr(values, "to_sql") else tuple(values)

    def to_sql(self, write=literal):
        column = identifier(self.column)
        if not isinstance(self.values, tuple):
            return f"{column} IN ({self.values.to_sql(write)})"
        listed = [write(value) for value in self.values if value is not None]
        tests = [f"{column} IN ({', '.join(listed)})"] if listed else []
        if None in self.values:
            tests.append(f"{column} IS NULL")
        return _joined(tests, "OR", "1 = 0")


class All:
    def __init__(self, *parts):
        self.parts = parts

    def to_sql(self, write=literal):
        return _joined([part.to_sql(write) for part in self.parts], "AND", "1 = 1")


class Any:
    def __init__(self, *parts):
        self.parts = parts

    def to_sql(self, write=literal):
        return _joined([part.to_sql(write) for part in self.parts], "OR", "1 = 0")


class Not:
    def __init__(self, part):
        self.part = part

    def to_sql(self, write=literal):
        return f"NOT ({self.part.to_sql(write)})"


def _joined(tests, word, if_empty):
    if len(tests) < 2:
        return tests[0] if tests else if_empty
    return "(" + f" {word} ".join(tests) + ")"
