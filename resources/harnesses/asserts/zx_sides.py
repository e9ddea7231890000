"""What both ends of the wire know of errors, and of objects whose class the tests define."""

import sys
import types

from zx_wire import Wire


def standard_name(value):
    """Where the standard library keeps this very object, if it does."""
    if isinstance(value, types.ModuleType):
        module, path = value.__name__, ""
    else:
        owner = getattr(value, "__objclass__", value)
        module, path = getattr(owner, "__module__", None), getattr(value, "__qualname__", None)
    if not (isinstance(module, str) and isinstance(path, str)):
        return None
    if module.partition(".")[0] not in sys.stdlib_module_names:
        return None
    try:
        return ["named", module, path] if look_up(module, path) is value else None
    except (AttributeError, ImportError):
        return None


def look_up(module, path):
    if module.partition(".")[0] not in sys.stdlib_module_names:
        raise ImportError(module)
    __import__(module)
    found = sys.modules[module]
    for part in filter(None, path.split(".")):
        found = getattr(found, part)
    return found


class Side(Wire):
    def is_shared_class(self, kind):
        return self.shapes.get(self.names.get(id(kind)), [None])[0] == "class"

    def encode_error(self, error):
        details = {name: self.encode(item) for name, item in vars(error).items()}
        return ["error", self.encode(type(error)), self.encode(tuple(error.args)), details, str(error)]

    def decode_error(self, kind, arguments, details, text):
        kind, arguments = self.decode(kind), self.decode(arguments)
        if not issubclass(kind, BaseException):
            raise TypeError(kind)
        error = kind.__new__(kind, *arguments)
        if kind.__module__ == "builtins":
            error.__init__(*arguments)
        error.args = arguments
        vars(error).update({name: self.decode(item) for name, item in details.items()}, zx_text=text)
        return error

    def make_instance(self, kind):
        kind = self.decode(kind)
        if not self.is_shared_class(kind):
            raise TypeError(kind)
        return object.__new__(kind)

    def attributes_of(self, value):
        if isinstance(value, types.FunctionType):
            used = {name: value.__globals__[name] for name in self.globals_of(value)}
            return used | {f".{name}": item for name, item in vars(value).items()}
        if isinstance(value, type):
            return {}
        slots = [name for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ())]
        filled = {name: getattr(value, name) for name in slots if hasattr(value, name)}
        return filled | getattr(value, "__dict__", {})

    def set_attributes(self, value, attributes):
        for name, item in attributes.items():
            if not isinstance(value, types.FunctionType):
                if not name.startswith("__"):
                    object.__setattr__(value, name, item)
            elif name.startswith("."):
                vars(value)[name[1:]] = item
            elif self.may_rebind(value, name):
                value.__globals__[name] = item

    def globals_of(self, function):
        names = {name for code in codes_of(function) for name in code.co_names}
        return sorted(name for name in names & function.__globals__.keys() if not name.startswith("_zx"))


def codes_of(function):
    codes = [function.__code__]
    for code in codes:
        codes += [each for each in code.co_consts if isinstance(each, types.CodeType)]
    return codes
