"""由其他规则组成的规则。"""

from copy import deepcopy

from errors import Invalid


def visit(rule, value, path, errors):
    """把错误记入 errors。有错时返回值没有意义。"""
    try:
        return rule.collect(value, path, errors) if hasattr(rule, "collect") else rule.clean(value)
    except Invalid as error:
        errors.append((path, error.code))
        return None


class Optional:
    """没填或填了 None 时取默认值。"""

    def __init__(self, rule, default=None):
        self.rule = rule
        self.default = default

    def collect(self, value, path, errors):
        return deepcopy(self.default) if value is None else visit(self.rule, value, path, errors)


class ListOf:
    """unique 是从清洗后的项里取出查重依据的函数。"""

    def __init__(self, rule, fewest=0, most=20, unique=None):
        self.rule = rule
        self.fewest = fewest
        self.most = most
        self.unique = unique

    def collect(self, value, path, errors):
        if not isinstance(value, list):
            raise Invalid("type")
        if not self.fewest <= len(value) <= self.most:
            errors.append((path, "length"))
        items = {}
        for index, item in enumerate(value):
            before = len(errors)
            cleaned = visit(self.rule, item, f"{path}[{index}]", errors)
            if len(errors) == before:
                items[index] = cleaned
        if self.unique:
            keys = []
            for index, item in items.items():
                key = self.unique(item)
                if key in keys:
                    errors.append((f"{path}[{index}]", "duplicate"))
                keys.append(key)
        return list(items.values())


class Record:
    """checks 的每一项是 (代码, 用到的字段名, 判断函数)。"""

    def __init__(self, fields, checks=()):
        self.fields = fields
        self.checks = checks

    def collect(self, value, path, errors):
        if not isinstance(value, dict):
            raise Invalid("type")
        prefix = f"{path}." if path else ""
        for name in value:
            if name not in self.fields:
                errors.append((f"{prefix}{name}", "unknown"))
        cleaned = {}
        for name, rule in self.fields.items():
            if name not in value and not isinstance(rule, Optional):
                errors.append((prefix + name, "missing"))
                continue
            before = len(errors)
            item = visit(rule, value.get(name), prefix + name, errors)
            if len(errors) == before:
                cleaned[name] = item
        for code, names, holds in self.checks:
            if all(cleaned.get(name) is not None for name in names) and not holds(*(cleaned[name] for name in names)):
                errors.append((path, code))
        return cleaned
