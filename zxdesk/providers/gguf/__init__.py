"""GGUF files, and the llama.cpp server that ZxDesk starts for them."""
