"""The few facts of a GGUF header that ZxDesk needs.

Not the `gguf` package: it decodes every entry of the vocabulary, which takes seconds for each file.
"""

import math
import struct
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, TypeAlias

from zxdesk.core.errors import BadInput
from zxdesk.providers.gguf import phrases

_STRING, _ARRAY = 8, 9
_NUMBERS = {0: "B", 1: "b", 2: "H", 3: "h", 4: "I", 5: "i", 6: "f", 7: "?", 10: "Q", 11: "q", 12: "d"}
_MOST_ENTRIES = 5_000_000
_LONGEST_KEPT_LIST = 1000
_LONGEST_KEPT_TEXT = 100_000
_LARGEST_DIMENSION = 2**31
_USUAL_ALIGNMENT = 32

Value: TypeAlias = str | float | list[float] | None


def _numbered(names: str) -> dict[int, str]:
    return {number: name for number, name in enumerate(names.split()) if name != "-"}


_FILE_TYPES = _numbered(
    "F32 F16 Q4_0 Q4_1 - - - Q8_0 Q5_0 Q5_1 Q2_K Q3_K_S Q3_K_M Q3_K_L Q4_K_S Q4_K_M Q5_K_S Q5_K_M Q6_K "
    "IQ2_XXS IQ2_XS Q2_K_S IQ3_XS IQ3_XXS IQ1_S IQ4_NL IQ3_S IQ3_M IQ2_S IQ2_M IQ4_XS IQ1_M BF16 - - - "
    "TQ1_0 TQ2_0 MXFP4_MOE NVFP4 Q1_0"
)
_TENSOR_TYPES = _numbered(
    "F32 F16 Q4_0 Q4_1 - - Q5_0 Q5_1 Q8_0 Q8_1 Q2_K Q3_K Q4_K Q5_K Q6_K Q8_K IQ2_XXS IQ2_XS IQ3_XXS IQ1_S "
    "IQ4_NL IQ3_S IQ2_S IQ4_XS I8 I16 I32 I64 F64 IQ1_M BF16 - - - TQ1_0 TQ2_0 - - - MXFP4 NVFP4 Q1_0"
)
# In the same order. Q8_1 is 288 in llama.cpp and 320 in the `gguf` package; the smaller refuses neither.
_BYTES_PER_256_WEIGHTS = _numbered(
    "1024 512 144 160 - - 176 192 272 288 84 110 144 176 210 292 66 74 98 50 "
    "144 110 82 136 256 512 1024 2048 2048 56 512 - - - 54 66 - - - 136 144 36"
)


@dataclass(frozen=True)
class Header:
    architecture: str | None
    """None in the later parts of a split model."""
    has_weights: bool
    is_language_model: bool
    quantisation: str
    trained_context: int | None
    mentions_tools: bool
    """Its chat template does, without which llama.cpp drops a request's tools."""
    cache_values_per_token: int
    """Keys and values over all layers. Too many for models with sliding windows, which is the safe side."""


def read_header(path: Path) -> Header:
    try:
        with path.open("rb") as file:
            fields, weights = _Reader(file, path.stat().st_size).read()
    except OSError as error:
        raise BadInput(phrases.UNREADABLE(path=path, detail=error.strerror or error)) from error
    except (ValueError, KeyError, struct.error) as error:
        raise BadInput(phrases.NOT_GGUF(path=path)) from error
    architecture = fields.get("general.architecture")

    def number(name: str) -> int:
        value = fields.get(f"{architecture}.{name}")
        if isinstance(value, list):
            value = sum(value) / len(value) if value else 0
        return math.ceil(value) if isinstance(value, int | float) and 0 < value < _LARGEST_DIMENSION else 0

    heads = number("attention.head_count")
    head_size = number("embedding_length") // heads if heads else 0
    per_head = (number("attention.key_length") or head_size) + (number("attention.value_length") or head_size)
    stated = fields.get("general.file_type")
    commonest = _TENSOR_TYPES.get(weights.most_common(1)[0][0]) if weights else None
    return Header(
        architecture=architecture if isinstance(architecture, str) else None,
        has_weights=bool(weights),
        is_language_model=architecture != "clip"
        and fields.get("general.type") not in ("adapter", "imatrix")
        and fields.get(f"{architecture}.attention.causal") is not False,
        quantisation=(_FILE_TYPES.get(stated) if isinstance(stated, int) else None) or commonest or "?",
        trained_context=number("context_length") or None,
        mentions_tools=any(
            "tools" in str(fields.get(f"tokenizer.chat_template{end}")) for end in ("", ".tool_use")
        ),
        cache_values_per_token=number("block_count")
        * (number("attention.head_count_kv") or heads)
        * per_head,
    )


class _Reader:
    def __init__(self, file: BinaryIO, size: int) -> None:
        self._file = file
        self._size = size

    def read(self) -> tuple[dict[str, Value], Counter[int]]:
        """The header's fields, and how many weights have each tensor type."""
        if self._file.read(4) != b"GGUF" or self._number("I") < 2:
            raise ValueError("no GGUF signature")
        tensor_count, field_count = self._count(), self._count()
        fields = {self._string(): self._value(self._number("I")) for _ in range(field_count)}
        weights: Counter[int] = Counter()
        data_end = 0
        for _ in range(tensor_count):
            self._string()
            size = math.prod(self._number("Q") for _ in range(min(self._number("I"), 8)))
            tensor_type, offset = self._number("I"), self._number("Q")
            weights[tensor_type] += size
            # A type that is newer than this table counts as empty, which refuses no sound file.
            data_end = max(data_end, offset + size * int(_BYTES_PER_256_WEIGHTS.get(tensor_type, 0)) // 256)
        alignment = fields.get("general.alignment")
        step = alignment if isinstance(alignment, int) and alignment > 0 else _USUAL_ALIGNMENT
        padding = -self._file.tell() % step if tensor_count else 0
        if self._file.tell() + padding + data_end > self._size:
            raise ValueError("the tensors are cut off")
        return fields, weights

    def _value(self, value_type: int) -> Value:
        if value_type == _STRING:
            return self._string()
        if value_type != _ARRAY:
            return self._number(_NUMBERS[value_type])
        item_type, count = self._number("I"), self._count()
        if item_type == _STRING:
            for _ in range(count):
                self._skip(self._number("Q"))
        elif count <= _LONGEST_KEPT_LIST:
            return [self._number(_NUMBERS[item_type]) for _ in range(count)]
        else:
            self._skip(count * struct.calcsize(f"<{_NUMBERS[item_type]}"))
        return None

    def _string(self) -> str:
        length = self._number("Q")
        if length > _LONGEST_KEPT_TEXT:
            self._skip(length)
            return ""
        return self._file.read(length).decode("utf-8", "replace")

    def _skip(self, length: int) -> None:
        if length > self._size:
            raise ValueError("a length beyond the file")
        self._file.seek(length, 1)

    def _count(self) -> int:
        count = self._number("Q")
        if count > _MOST_ENTRIES:
            raise ValueError("too many entries")
        return count

    def _number(self, code: str) -> int:
        number: int = struct.unpack(f"<{code}", self._file.read(struct.calcsize(f"<{code}")))[0]
        return number
