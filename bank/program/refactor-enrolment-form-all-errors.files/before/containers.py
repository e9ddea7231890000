"""由其他规则组成的规则。"""

from copy import deepcopy

from errors import Invalid


class Optional:
    """没填或填了 None 时取默认值。"""

    def __init__(self, rule, default=None):
        self.rule = rule
        self.default = default

    def clean(self, value):
        return deepcopy(self.default) if value is None else self.rule.clean(value)


class ListOf:
    """unique 是从清洗后的项里取出查重依据的函数。"""

    def __init__(self, rule, fewest=0, most=20, unique=None):
        self.rule = rule
        self.fewest = fewest
        self.most = most
        self.unique = unique

    def clean(self, value):
        if not isinstance(value, list):
            raise Invalid("type")
        if not self.fewest <= len(value) <= self.most:
            raise Invalid("length")
        items = [self.rule.clean(item) for item in value]
        if self.unique:
            keys = [self.unique(item) for item in items]
            if any(key in keys[:index] for index, key in enumerate(keys)):
                raise Invalid("duplicate")
        return items


class Record:
    """checks 的每一项是 (代码, 用到的字段名, 判断函数)。"""

    def __init__(self, fields, checks=()):
        self.fields = fields
        self.checks = checks

    def clean(self, value):
        if not isinstance(value, dict):
            raise Invalid("type")
        for name in value:
            if name not in self.fields:
                raise Invalid("unknown")
        cleaned = {}
        for name, rule in self.fields.items():
            if name not in value and not isinstance(rule, Optional):
                raise Invalid("missing")
            cleaned[name] = rule.clean(value.get(name))
        for code, names, holds in self.checks:
            if not holds(*(cleaned[name] for name in names)):
                raise Invalid(code)
        return cleaned
