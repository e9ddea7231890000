"""Turns a SmolLM2 folder from Hugging Face into the GGUF file that llama.cpp loads.

llama.cpp's own converter needs PyTorch; this one needs only the gguf package.
"""

import json

import gguf
import numpy as np
from gguf.utility import SafetensorsLocal

SOURCE_FILES = ("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json")
QUANTS = {
    "q8_0": (gguf.GGMLQuantizationType.Q8_0, gguf.LlamaFileType.MOSTLY_Q8_0),
    "q4_0": (gguf.GGMLQuantizationType.Q4_0, gguf.LlamaFileType.MOSTLY_Q4_0),
}
COUNTS_IN_CONFIG = {
    gguf.Keys.LLM.BLOCK_COUNT: "num_hidden_layers",
    gguf.Keys.LLM.CONTEXT_LENGTH: "max_position_embeddings",
    gguf.Keys.LLM.EMBEDDING_LENGTH: "hidden_size",
    gguf.Keys.LLM.FEED_FORWARD_LENGTH: "intermediate_size",
    gguf.Keys.LLM.VOCAB_SIZE: "vocab_size",
    gguf.Keys.Attention.HEAD_COUNT: "num_attention_heads",
    gguf.Keys.Attention.HEAD_COUNT_KV: "num_key_value_heads",
}
FLOATS_IN_CONFIG = {
    gguf.Keys.Attention.LAYERNORM_RMS_EPS: "rms_norm_eps",
    gguf.Keys.Rope.FREQ_BASE: "rope_theta",
}
ROTARY_TENSORS = (gguf.MODEL_TENSOR.ATTN_Q, gguf.MODEL_TENSOR.ATTN_K)


def write_gguf(source, target, *, name, quant):
    config = json.loads((source / "config.json").read_bytes())
    tensor_type, file_type = QUANTS[quant]
    writer = gguf.GGUFWriter(target, arch="llama")
    writer.add_name(name)
    writer.add_file_type(file_type)
    _add_architecture(writer, config)
    _add_tokenizer(writer, source)
    for tensor_name, weights in _tensors(source, config):
        # Norm vectors are tiny and sensitive, so they keep full precision.
        stored_as = tensor_type if weights.ndim > 1 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(tensor_name, gguf.quantize(weights, stored_as), raw_dtype=stored_as)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_architecture(writer, config):
    for key, field in COUNTS_IN_CONFIG.items():
        writer.add_uint32(key.format(arch=writer.arch), config[field])
    for key, field in FLOATS_IN_CONFIG.items():
        writer.add_float32(key.format(arch=writer.arch), config[field])
    writer.add_rope_dimension_count(_head_size(config))


def _add_tokenizer(writer, source):
    vocabulary = gguf.BpeVocab(source)
    tokens = [text for text, _score, _type in vocabulary.all_tokens()]
    token_types = [gguf.TokenType.NORMAL] * len(tokens)
    for added in json.loads((source / "tokenizer.json").read_bytes())["added_tokens"]:
        if added["special"]:
            token_types[added["id"]] = gguf.TokenType.CONTROL
    writer.add_tokenizer_model(vocabulary.tokenizer_model)
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(token_types)
    # Merges, the start and end tokens, and the chat template.
    special = gguf.SpecialVocab(source, load_merges=True)
    special.add_special_token["bos"] = False  # The chat template writes the start token itself.
    special.add_to_gguf(writer, quiet=True)


def _tensors(source, config):
    """Yield each tensor as float32, with the name and row order that llama.cpp expects."""
    names = gguf.TensorNameMap(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with SafetensorsLocal(source / "model.safetensors") as stored:
        for stored_name, tensor in stored.items():
            role, name = names.get_type_and_name(stored_name, try_suffixes=[".weight"])
            stored_type = gguf.GGMLQuantizationType[tensor.dtype]
            weights = gguf.dequantize(np.array(tensor.mmap_bytes()), stored_type).reshape(tensor.shape)
            if role in ROTARY_TENSORS:
                weights = weights[_rotary_row_order(len(weights), _head_size(config))]
            yield name, weights


def _rotary_row_order(row_count, head_size):
    """Transformers rotates row i of a head with row i + half; llama.cpp wants each pair adjacent."""
    half = head_size // 2
    return [
        head_start + row + offset
        for head_start in range(0, row_count, head_size)
        for row in range(half)
        for offset in (0, half)
    ]


def _head_size(config):
    return config["hidden_size"] // config["num_attention_heads"]
