"""Reading a released pack, such as the bank, and releasing one."""

import hashlib
import secrets
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from zxdesk import __version__
from zxdesk.catalog import phrases
from zxdesk.catalog.manifest import Manifest, departures, instance_hash, read_manifest, released_family
from zxdesk.catalog.packs import family_files, read_family, read_pack, source_of
from zxdesk.catalog.presets import choose_presets
from zxdesk.catalog.source import Source
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.paper import Instance
from zxdesk.core.paths import cache_folder
from zxdesk.core.settings import RELEASED_SEED

_CACHED_RELEASES = 8


def release(folder: Path) -> Manifest:
    """Of all the families in the folder."""
    by_family: dict[str, list[Instance]] = {}
    instances = read_pack(folder).instances
    for instance in instances:
        by_family.setdefault(instance.family, []).append(instance)
    families = {
        file.relative_to(folder).as_posix(): released_family(file, own)
        for file, own in zip(family_files(folder), by_family.values(), strict=True)
    }
    return Manifest(families=families, presets=choose_presets(instances))


def read_released(folder: Path, seed: int = RELEASED_SEED) -> Source:
    manifest = read_manifest(folder)
    for _name, message in departures(folder, manifest):
        raise EnvironmentFault(message)
    known = _released_instances(folder, manifest.model_dump_json())
    instances = [
        instance
        for name, family in manifest.families.items()
        for instance in (
            read_family(folder / name, seed)
            if family.is_generated and seed != RELEASED_SEED
            else map(known.__getitem__, family.instances)
        )
    ]
    return source_of(folder, instances, manifest.presets)


@lru_cache(maxsize=2)
def _released_instances(folder: Path, manifest_json: str) -> dict[str, Instance]:
    """Parsing the bank takes seconds, so the result is kept, for this manifest and version of ZxDesk."""
    cached = cache_folder() / "questions" / hashlib.sha256((__version__ + manifest_json).encode()).hexdigest()
    instances = _recall(cached)
    if instances is None:
        instances = parse_released(folder, Manifest.model_validate_json(manifest_json))
        _keep(cached, instances)
    return {each.id: each for each in instances}


def parse_released(folder: Path, manifest: Manifest) -> list[Instance]:
    """From the files and not the cache. A family that a changed generator now draws otherwise is refused."""
    instances = []
    for name, family in manifest.families.items():
        own = read_family(folder / name, RELEASED_SEED)
        if {each.id: instance_hash(each) for each in own} != family.instances:
            raise EnvironmentFault(phrases.READS_OTHERWISE(path=folder / name))
        instances += own
    return instances


def _recall(path: Path) -> list[Instance] | None:
    with suppress(OSError, ValueError):
        digest, _, body = path.read_bytes().partition(b"\n")
        if digest == hashlib.sha256(body).hexdigest().encode():
            return [Instance.model_validate_json(line) for line in body.split(b"\n")]
    return None


def _keep(path: Path, instances: list[Instance]) -> None:
    """A cache that can't be written only costs time."""
    body = "\n".join(each.model_dump_json() for each in instances).encode()
    partial = path.with_name(f".{secrets.token_hex(4)}")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(hashlib.sha256(body).hexdigest().encode() + b"\n" + body)
        partial.replace(path)
        for old in sorted(path.parent.iterdir(), key=lambda each: each.stat().st_mtime)[:-_CACHED_RELEASES]:
            old.unlink()
