"""The languages of code questions, and what differs between them outside the sandbox."""

from dataclasses import dataclass
from enum import StrEnum

from zxdesk.sandbox.job import Runtime


class Language(StrEnum):
    """The values are also the names that fences and Pygments use."""

    PYTHON = "python"
    JAVASCRIPT = "javascript"
    TYPESCRIPT = "typescript"
    GO = "go"
    RUST = "rust"
    JAVA = "java"
    C = "c"
    CPP = "cpp"
    SQL = "sql"
    BASH = "bash"


@dataclass(frozen=True)
class Dialect:
    runtime: Runtime
    version: str
    """What the prompt promises. Every sandbox that runs the language has at least this."""
    suffixes: tuple[str, ...]
    portable: bool = False


DIALECTS = {
    Language.PYTHON: Dialect(Runtime.PYTHON, "Python 3.11+", (".py",), portable=True),
    Language.JAVASCRIPT: Dialect(Runtime.NODE, "JavaScript (ES2022)", (".js",), portable=True),
    Language.TYPESCRIPT: Dialect(Runtime.NODE, "TypeScript (ES2022)", (".ts",), portable=True),
    Language.GO: Dialect(Runtime.GO, "Go 1.19", (".go",)),
    Language.RUST: Dialect(Runtime.RUST, "Rust 1.85 (2021 edition)", (".rs",)),
    Language.JAVA: Dialect(Runtime.JAVA, "Java 17", (".java",)),
    Language.C: Dialect(Runtime.C, "C17 (GCC 12)", (".c", ".h")),
    Language.CPP: Dialect(Runtime.C, "C++20 (GCC 12)", (".cpp", ".cc", ".hpp", ".h")),
    Language.SQL: Dialect(Runtime.PYTHON, "SQLite 3.40", (".sql",)),
    Language.BASH: Dialect(Runtime.SHELL, "Bash 5.2, GNU coreutils", (".sh", ".bash")),
}
