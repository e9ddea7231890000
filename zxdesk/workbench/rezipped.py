"""Finding our files in an archive that was unzipped and zipped again. Their hashes still have to agree."""

import unicodedata
from collections.abc import Iterator
from pathlib import PurePosixPath
from zipfile import ZipInfo

_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def is_litter(path: str) -> bool:
    """What Finder and Explorer leave in a folder."""
    name = PurePosixPath(path).name
    return name in _LITTER or name.startswith("._") or path.startswith("__MACOSX/")


def path_of(member: ZipInfo) -> str:
    """PowerShell writes backslashes, and tar begins with `./`. A folder's ends with a slash, or is empty."""
    return with_slashes(member.orig_filename).removeprefix("./")


def with_slashes(path: str) -> str:
    return path.replace("\\", "/")


def spellings(path: str) -> Iterator[str]:
    """macOS takes accents apart, and neither it nor Chinese Windows says which encoding its names are in."""
    for form in (path, unicodedata.normalize("NFD", path), unicodedata.normalize("NFC", path)):
        yield with_slashes(form)
        for encoding in ("utf-8", "gbk"):
            # As zipfile reads a name that is not marked as UTF-8.
            yield with_slashes(form.encode(encoding, "replace").decode("cp437"))
