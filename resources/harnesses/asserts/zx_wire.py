"""Python values as JSON, between the tests' sandbox and the answer's.

A value that can change has a name, and each message carries the changes since the last. So both sides
see mutation and aliasing as they would in one process.
"""

import collections
import datetime
import decimal
import fractions
import io
import json
import pathlib
import types
import uuid

SCALARS = {type(None), bool, str, float}
# Each can be made again from a few arguments, and compares by them alone.
VALUES = {
    complex: lambda v: (v.real, v.imag),
    range: lambda v: (v.start, v.stop, v.step),
    slice: lambda v: (v.start, v.stop, v.step),
    decimal.Decimal: lambda v: (str(v),),
    fractions.Fraction: lambda v: (v.numerator, v.denominator),
    datetime.timezone: lambda v: v.__getinitargs__(),
    uuid.UUID: lambda v: (v.hex,),
    pathlib.PosixPath: lambda v: (str(v),),
    pathlib.PurePosixPath: lambda v: (str(v),),
} | dict.fromkeys(
    (datetime.date, datetime.time, datetime.datetime, datetime.timedelta), lambda v: v.__reduce__()[1]
)
MAPPINGS = (dict, collections.OrderedDict, collections.Counter, collections.defaultdict)
CONTAINERS = (*MAPPINGS, list, set, bytearray, collections.deque, io.StringIO, io.BytesIO, object)
TYPES = {each.__name__: each for each in (*VALUES, *CONTAINERS, types.CellType)}
_WATCHED = 24


class Wire:
    """Subclasses say what becomes of everything else, in `encode_other`, `decode_other` and `make_other`."""

    def __init__(self):
        self.objects, self.names, self.shapes, self.known = {}, {}, {}, {}
        self.recent, self.pinned = collections.deque(maxlen=_WATCHED), []
        self.files = {}

    def pack(self, values, prefix):
        self.prefix, self.count, self.queue = prefix, 0, []
        encoded = [self.encode(value) for value in values]
        watched = [*self.recent, *self.pinned]
        self.recent.extend(self.queue)
        self.queue += watched
        changes, seen = {}, set()
        while self.queue:
            name = self.queue.pop()
            if name not in seen:
                seen.add(name)
                state = self.state_of(self.objects[name])
                if self.known.get(name) != (text := json.dumps(state)):
                    self.known[name], changes[name] = text, [self.shapes[name], state]
        return [encoded, changes, self._changed_files()]

    def unpack(self, message):
        encoded, self.arriving, files = message
        # Instances come first, because a set or a dictionary may hash them.
        for name, (_, state) in sorted(self.arriving.items(), key=lambda item: item[1][0][0] in TYPES):
            self.restore(self.find(name), state)
            self.known[name] = json.dumps(state)
        self.recent.extend(each[1] for each in encoded if type(each) is list and each[0] == "ref")
        self._write_files(files)
        return [self.decode(each) for each in encoded]

    def encode(self, value):
        kind = type(value)
        if kind in SCALARS or (kind is int and abs(value) < 2**63):
            return value
        if kind in (int, bytes):
            return [kind.__name__, hex(value) if kind is int else value.hex()]
        if kind in (tuple, frozenset):
            return [kind.__name__, self._encode_all(value)]
        if kind in VALUES:
            return ["value", kind.__name__, self._encode_all(VALUES[kind](value))]
        if self.names.get(id(value)) in self.shapes or kind in CONTAINERS or kind is types.CellType:
            return self.share(value, [kind.__name__, value.maxlen if kind is collections.deque else None])
        return self.encode_other(value)

    def decode(self, data):
        match data:
            case ["int", digits]:
                return int(digits, 16)
            case ["bytes", digits]:
                return bytes.fromhex(digits)
            case ["tuple" | "frozenset" as kind, items]:
                return (tuple if kind == "tuple" else frozenset)(map(self.decode, items))
            case ["value", kind, arguments] if TYPES[kind] in VALUES:
                return TYPES[kind](*map(self.decode, arguments))
            case ["ref", name]:
                return self.find(name)
            case list():
                return self.decode_other(data)
        return data

    def name(self, value):
        if id(value) not in self.names:
            self.count += 1
            self.remember(f"{self.prefix}{self.count}", value)
        return self.names[id(value)]

    def remember(self, name, value):
        self.objects[name], self.names[id(value)] = value, name
        return value

    def share(self, value, shape):
        name = self.name(value)
        self._shape(name, shape)
        self.queue.append(name)
        return ["ref", name]

    def find(self, name):
        if name not in self.objects:
            shape = self.arriving[name][0]
            if shape[0] == "deque":
                made = collections.deque(maxlen=shape[1])
            else:
                made = TYPES[shape[0]]() if shape[0] in TYPES else self.make_other(shape)
            self.remember(name, made)
            self._shape(name, shape)
        return self.objects[name]

    def state_of(self, value):
        kind = type(value)
        if kind in MAPPINGS:
            factory = value.default_factory if kind is collections.defaultdict else None
            return [self._encode_all(value), self._encode_all(value.values()), self.encode(factory)]
        if kind in (io.StringIO, io.BytesIO):
            return None if value.closed else self._encode_all((value.getvalue(), value.tell()))
        if kind in CONTAINERS:
            return self._encode_all(() if kind is object else value)
        if kind is types.CellType:
            try:
                return [self.encode(value.cell_contents)]
            except ValueError:
                return []
        return {name: self.encode(item) for name, item in self.attributes_of(value).items()}

    def restore(self, value, state):
        kind = type(value)
        if kind in MAPPINGS:
            value.clear()
            for key, item in zip(state[0], state[1], strict=True):
                value[self.decode(key)] = self.decode(item)
            if kind is collections.defaultdict:
                value.default_factory = self.decode(state[2])
        elif kind in (io.StringIO, io.BytesIO):
            _restore_stream(value, state and list(map(self.decode, state)))
        elif kind is types.CellType:
            for item in state:
                value.cell_contents = self.decode(item)
        elif kind not in CONTAINERS:
            self.set_attributes(value, {name: self.decode(item) for name, item in state.items()})
        elif kind is not object:
            value.clear()
            (value.update if kind is set else value.extend)(map(self.decode, state))

    def _shape(self, name, shape):
        if name not in self.shapes:
            self.shapes[name] = shape
            if shape[0] in ("function", "class"):
                self.pinned.append(name)  # The other side may call it at any later time.

    def _encode_all(self, items):
        return [self.encode(item) for item in items]

    def _changed_files(self):
        now = {str(path): path.read_bytes().hex() for path in pathlib.Path().rglob("*") if path.is_file()}
        now |= {str(path): "/" for path in pathlib.Path().rglob("*") if path.is_dir()}
        before, self.files = self.files, now
        return {path: now.get(path) for path in sorted(before | now) if before.get(path) != now.get(path)}

    def _write_files(self, changes):
        for name, content in sorted(changes.items(), reverse=True):
            path = pathlib.Path(name)
            if path.is_absolute() or ".." in path.parts:
                raise ValueError(name)
            if content is None:
                (path.rmdir if path.is_dir() else path.unlink)()
            else:
                (path if content == "/" else path.parent).mkdir(parents=True, exist_ok=True)
                if content != "/":
                    path.write_bytes(bytes.fromhex(content))
        if changes:
            self._changed_files()


def _restore_stream(stream, state):
    if state is None:
        stream.close()
        return
    stream.seek(0)
    stream.truncate()
    stream.write(state[0])
    stream.seek(state[1])
