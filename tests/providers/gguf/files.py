"""Tiny GGUF files from the `gguf` package's writer, and stand-ins for llama-server."""

import sys

import gguf
import numpy as np

from tests.support.needs import need

FIELDS = {
    "context_length": 2048,
    "block_count": 2,
    "embedding_length": 64,
    "attention.head_count": 4,
    "attention.head_count_kv": 2,
}


def write_gguf(path, architecture="llama", fields=FIELDS, types=("F16",), prepare=lambda writer: None):
    """One tensor of 256 weights for each of `types`."""
    writer = gguf.GGUFWriter(path, architecture)
    for name, value in fields.items():
        add = {list: writer.add_array, bool: writer.add_bool, float: writer.add_float64}
        add.get(type(value), writer.add_int32)(f"{architecture}.{name}", value)
    writer.add_token_list(["a", "bc", "字"])
    prepare(writer)
    for index, name in enumerate(types):
        tensor_type = gguf.GGMLQuantizationType[name]
        block, block_bytes = gguf.GGML_QUANT_SIZES[tensor_type]
        writer.add_tensor(f"t{index}", np.ones(256 // block * block_bytes, np.uint8), raw_dtype=tensor_type)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


def write_program(path, serving="exit 1", devices=""):
    """A shell script that answers --version and --list-devices, and otherwise does `serving`."""
    need(sys.platform != "win32", "the stand-in is a shell script")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f"""#!/bin/sh
case "$1" in
--version) echo "version: 9999 (abc1234)";;
--list-devices) echo "Available devices:\n{devices}";;
*) {serving};;
esac
""",
        encoding="utf-8",
    )
    path.chmod(0o755)
    return path
