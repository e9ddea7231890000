"""What fences and file names call a language."""

from pathlib import PurePosixPath

_LABELS = {
    "python": "py py3 python3 python2 pyi",
    "javascript": "js jsx mjs cjs node nodejs",
    "typescript": "ts tsx mts cts",
    "go": "golang",
    "rust": "rs",
    "java": "",
    "c": "h",
    "cpp": "c++ cc cxx hpp hh",
    "sql": "sqlite sqlite3 mysql postgres postgresql pgsql plsql tsql",
    "bash": "sh shell zsh ksh shellscript shell-script",
    "html": "htm vue svelte xml svg",
    "css": "scss sass less styl stylus",
    "json": "jsonc json5",
    "yaml": "yml",
    "toml": "ini cfg",
    "markdown": "md mdx",
    "text": "txt plain plaintext",
    "output": "console terminal stdout stderr log pycon shell-session shellsession traceback",
    "diff": "patch udiff",
}
_LANGUAGES = {label: name for name, labels in _LABELS.items() for label in (name, *labels.split())}
_LANGUAGES["code"] = ""
_FAMILIES = {"typescript": "javascript", "cpp": "c"}
_PLAIN_FILES = frozenset({"Makefile", "Dockerfile", "LICENSE", "README", "Procfile", "Gemfile"})


def language_of(label: str) -> str:
    """An unknown label stands for itself."""
    return _LANGUAGES.get(label.lower(), label.lower())


def is_language(label: str) -> bool:
    return label.lower() in _LANGUAGES


def language_of_path(path: str) -> str:
    """Empty where the name doesn't say."""
    return _LANGUAGES.get(PurePosixPath(path).suffix[1:].lower(), "")


def is_plain_file(name: str) -> bool:
    """It is a file's name, although it has no extension."""
    return name in _PLAIN_FILES


def family(language: str) -> str:
    """Models label these languages as each other."""
    return _FAMILIES.get(language, language)
