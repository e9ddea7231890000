"""A release of a pack: which files and questions it has, by hash. Anything else in its folder is a draft."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import Annotated, Literal

from pydantic import AfterValidator

from zxdesk.catalog import phrases
from zxdesk.catalog.includes import files_folder, files_within
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.hashing import fingerprint
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance
from zxdesk.core.record import Record

MANIFEST = "manifest.json"


def _inside(name: str) -> str:
    if PurePosixPath(name).is_absolute() or ".." in name.split("/") or any(sign in name for sign in "\\:\0"):
        raise ValueError(name)
    return name


class ReleasedFamily(Record):
    sha256: str
    """Of its file and all that it can include."""
    is_generated: bool = False
    instances: dict[str, str]
    """The hash of each, under the released seed."""


class Manifest(Record):
    format: Literal[1] = 1
    families: dict[Annotated[str, AfterValidator(_inside)], ReleasedFamily]
    """By the path of their file."""
    presets: dict[str, tuple[str, ...]]


def read_manifest(folder: Path) -> Manifest:
    try:
        return Manifest.model_validate_json((folder / MANIFEST).read_bytes())
    except (OSError, ValueError) as error:
        raise EnvironmentFault(phrases.BAD_MANIFEST(path=folder / MANIFEST)) from error


def released_family(file: Path, instances: Sequence[Instance]) -> ReleasedFamily:
    return ReleasedFamily(
        sha256=family_hash(file),
        is_generated=any(each.seed is not None for each in instances),
        instances={each.id: instance_hash(each) for each in instances},
    )


def instance_hash(instance: Instance) -> str:
    return fingerprint(instance.model_dump(exclude={"task"}))[:32]


def family_hash(file: Path) -> str:
    """Line endings don't count, because Git on Windows changes them."""
    digest, folder = hashlib.sha256(), files_folder(file)
    included = files_within(folder) if folder.is_dir() else ()
    for each in (file, *(each for each in included if each.is_file())):
        content = each.read_bytes().replace(b"\r\n", b"\n")
        digest.update(f"{each.relative_to(file.parent).as_posix()} {len(content)}\n".encode() + content)
    return digest.hexdigest()


def departures(folder: Path, manifest: Manifest) -> Iterator[tuple[str, Message]]:
    """Each released file that is missing or altered."""
    for name, family in manifest.families.items():
        file = folder / name
        try:
            if not file.is_file():
                yield name, phrases.RELEASED_FILE_MISSING(path=file)
            elif family_hash(file) != family.sha256:
                has_folder = files_folder(file).is_dir()
                place = (
                    phrases.OR_ITS_FOLDER(path=file, folder=files_folder(file).name) if has_folder else file
                )
                yield name, phrases.RELEASED_FILE_ALTERED(path=place)
        except OSError:
            yield name, phrases.RELEASED_FILE_MISSING(path=file)
