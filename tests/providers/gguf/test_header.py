import os
import random
import threading

import gguf
import pytest

from tests.providers.gguf.files import FIELDS, write_gguf
from zxdesk.core.errors import BadInput, Stopped
from zxdesk.core.hashing import file_hash
from zxdesk.core.targets import GgufTarget
from zxdesk.providers.gguf.header import read_header
from zxdesk.providers.gguf.model_file import identify, open_model
from zxdesk.providers.gguf.sizing import size_for

# Up to the newest that the reader knows. The package and llama.cpp disagree on Q8_1, which no file uses.
FILE_TYPES = [each for each in gguf.LlamaFileType if each <= 40]
TENSOR_TYPES = [each.name for each in gguf.GGMLQuantizationType if each <= 41 and each.name != "Q8_1"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "m.gguf"


def refusal(path):
    with pytest.raises(BadInput) as raised:
        open_model(path)
    assert str(path) in raised.value.message.text
    return raised.value.message.code


def test_file_types_are_named_as_in_the_gguf_package(path):
    for file_type in FILE_TYPES:
        write_gguf(path, prepare=lambda writer, number=file_type: writer.add_file_type(number))
        assert read_header(path).quantisation == file_type.name.partition("_")[2]


@pytest.mark.parametrize("alignment", [32, 4096])
def test_the_last_byte_of_any_tensor_type_is_missed(path, alignment):
    for name in TENSOR_TYPES:
        write_gguf(path, types=[name] * 2, prepare=lambda writer: writer.add_custom_alignment(alignment))
        last = gguf.GGUFReader(path).tensors[-1]
        end = last.data_offset + last.n_bytes
        del last
        os.truncate(path, end)
        assert read_header(path).quantisation == name
        os.truncate(path, end - 1)
        assert refusal(path) == "gguf.not_gguf"


def test_an_unknown_file_type_is_named_after_most_of_its_weights(path):
    write_gguf(path, types=["F32", "Q6_K", "Q6_K"], prepare=lambda writer: writer.add_file_type(999))
    assert read_header(path).quantisation == "Q6_K"


@pytest.mark.parametrize(
    ("changes", "values"),
    [
        ({}, 2 * 2 * (16 + 16)),
        ({"attention.key_length": 128, "attention.value_length": 64}, 2 * 2 * (128 + 64)),
        ({"attention.head_count_kv": [0, 6]}, 6 * (16 + 16)),
        ({"attention.head_count": 0, "attention.head_count_kv": 0}, 0),
        ({"block_count": -3}, 0),
        ({"block_count": 1e308}, 0),
    ],
)
def test_the_size_of_the_cache(path, changes, values):
    assert read_header(write_gguf(path, fields=FIELDS | changes)).cache_values_per_token == values


@pytest.mark.parametrize(
    "options",
    [
        {"architecture": "clip"},
        {"prepare": lambda writer: writer.add_type("adapter")},
        {"architecture": "bert", "fields": {"attention.causal": False}},
    ],
)
def test_what_writes_no_text_is_refused(path, options):
    assert refusal(write_gguf(path, **options)) == "gguf.not_a_language_model"


def test_what_is_no_model_is_refused(path, tmp_path):
    assert refusal(path) == refusal(tmp_path) == "gguf.unreadable"
    assert refusal(write_gguf(path, types=[])) == "gguf.not_gguf"
    for content in (b"", b"GGUF", b"<html>404</html>", random.Random(1).randbytes(5000)):
        path.write_bytes(content)
        assert refusal(path) == "gguf.not_gguf"


def test_damage_gives_a_usable_model_or_bad_input(path):
    sound = write_gguf(path, fields=FIELDS | {"attention.head_count_kv": [1, 2]}).read_bytes()
    chance, refused = random.Random(3), 0
    for _ in range(3000):
        data = bytearray(sound)
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data) - 512)
            spoilt = chance.choice([chance.randbytes(1), bytes([chance.randrange(13)]), b"\xff" * 8])
            data[at : at + len(spoilt)] = spoilt
        path.write_bytes(data)
        try:
            sizing = size_for(GgufTarget(path=str(path)), open_model(path), 4096, 4, [], 10**10)
        except BadInput:
            refused += 1
        else:
            assert min(sizing.context, sizing.slots, sizing.needed_bytes) > 0
    assert 0 < refused < 3000


def test_the_checksum_is_remembered_only_while_the_file_is_untouched(path):
    going, cancelled = threading.Event(), threading.Event()
    cancelled.set()
    model = open_model(write_gguf(path))
    with pytest.raises(Stopped):
        identify(model, cancelled)
    first = identify(model, going)
    assert identify(model, cancelled) == first

    # The same size and the same time, as a copy that preserves times would leave.
    earlier, other = path.stat(), path.with_name("other")
    other.write_bytes(path.read_bytes()[:-1] + b"x")
    os.utime(other, ns=(earlier.st_atime_ns, earlier.st_mtime_ns))
    other.replace(path)
    assert identify(model, going).sha256 == file_hash(path) != first.sha256
