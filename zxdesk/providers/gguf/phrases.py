"""What can go wrong with a model file, with llama.cpp, and with fetching either."""

from zxdesk.core.messages import Phrase

UNREADABLE = Phrase(
    "gguf.unreadable", "{path} can't be read ({detail}).", "Check that the file is still there."
)
NOT_GGUF = Phrase(
    "gguf.not_gguf",
    "{path} is not a GGUF model file, or is damaged or cut off.",
    "Choose a .gguf file, or download this one again.",
)
NOT_A_LANGUAGE_MODEL = Phrase(
    "gguf.not_a_language_model",
    "{path} is not a model that writes text. It may be a vision projector, an adapter or an embedding model.",
    "Choose the main file of a chat model.",
)
PART_MISSING = Phrase(
    "gguf.part_missing",
    "This model comes in {parts} parts, and {path} is missing.",
    "Put all parts in one folder.",
)
FILE_CHANGED = Phrase(
    "gguf.file_changed",
    "{path} is no longer the file that this run started with.",
    "Put the earlier file back, or make a new run.",
)
NO_LLAMA_CPP = Phrase(
    "gguf.no_llama_cpp",
    "GGUF files need llama.cpp, which was not found on this computer.",
    "Let ZxDesk fetch it (`zxdesk fetch llama.cpp`), or name your own llama-server in Settings.",
)
BAD_PROGRAM = Phrase(
    "gguf.bad_program",
    "{path} can't be started ({detail}).",
    "Name a working llama-server in Settings, or let ZxDesk fetch one (`zxdesk fetch llama.cpp`).",
)
SERVER_EXITED = Phrase(
    "gguf.server_exited",
    "llama.cpp stopped while serving {name} ({detail}).",
    "If memory ran out, use a smaller context, fewer GPU layers or a smaller file. "
    "If it doesn't know the model, use a newer llama.cpp.",
)
KILLED = Phrase("gguf.killed", "it was killed, as happens when memory runs out")
EXIT_STATUS = Phrase("gguf.exit_status", "exit status {status}")
LOADING_TOO_LONG = Phrase(
    "gguf.loading_too_long",
    "llama.cpp did not finish loading {name} in {minutes} minutes.",
    "Check that the model fits in memory.",
)
HASHING = Phrase("gguf.hashing", "Reading {name} to record its checksum…")
STARTING = Phrase("gguf.starting", "Loading {name} into llama.cpp…")
FETCH_FAILED = Phrase(
    "gguf.fetch_failed",
    "llama.cpp could not be fetched from conda-forge ({detail}).",
    "Check the network and the free disk space and try again, or install llama.cpp yourself.",
)
DOWNLOAD_FAILED = Phrase(
    "gguf.download_failed",
    "{name} could not be downloaded ({detail}).",
    "Check the network and the free disk space and try again; it goes on where it stopped. "
    "To use a mirror of Hugging Face, set HF_ENDPOINT.",
)
NO_CHECKSUM = Phrase("gguf.no_checksum", "the server gave no checksum")
WRONG_CHECKSUM = Phrase(
    "gguf.wrong_checksum",
    "The download of {name} does not match its checksum, and was discarded.",
    "Try again.",
)
