"""Editing a database and an archive as someone with other tools would."""

import hashlib
import json
import sqlite3
import unicodedata
import zipfile
from contextlib import closing

from zxdesk.store.integrity import checksum


def tamper(home, *statements):
    """With the triggers gone. Statements may call `checksum(a, b)`."""
    with closing(sqlite3.connect(home / "zxdesk.db")) as db, db:
        db.execute("PRAGMA synchronous = off")
        db.create_function("checksum", 2, lambda *texts: checksum(texts))
        for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
            db.execute(f"DROP TRIGGER {name}")
        for statement in statements:
            assert db.execute(statement).rowcount != 0, statement


def at(name):
    """A condition for the rows of this question in the first run."""
    first = "(SELECT {} FROM run ORDER BY sequence LIMIT 1)"
    position = (
        f"SELECT position FROM instance WHERE paper = {first.format('paper')} AND body ->> 'id' = '{name}'"
    )
    return f"run = {first.format('id')} AND position = ({position})"


def files_in(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def repack(path, files, *extra, manifest=None, method=zipfile.ZIP_DEFLATED):
    """`manifest` are changes to one that lists these files rightly. With None, the old one stays."""
    if manifest is not None:
        hashes = {n: hashlib.sha256(data).hexdigest() for n, data in files.items() if n != "manifest.json"}
        listed = json.loads(files["manifest.json"]) | {"files": hashes} | manifest
        files = files | {"manifest.json": json.dumps(listed)}
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in (*files.items(), *extra):
            archive.writestr(name, data)
    return path


def contents(folder):
    """Without locks."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.parent.name != "claims")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class _Unmarked(zipfile.ZipInfo):
    """A name in some encoding, without the flag that says UTF-8."""

    def _encodeFilenameFlags(self):
        return self.filename.encode("cp437"), self.flag_bits


def rezip(path, by):
    """With the names that these tools give to an unzipped folder's files."""
    files, top = files_in(path), "副本 (2)/"
    if by == "Finder":
        twins = {f"__MACOSX/{top}._{number}": b"?" for number in range(len(files))}
        files = {unicodedata.normalize("NFD", top + name): data for name, data in files.items()}
        files |= twins | {top: b"", f"{top}.DS_Store": b"?"}
    elif by == "Explorer":
        files = {top + name: data for name, data in files.items()} | {f"{top}desktop.ini": b"?"}
    elif by == "PowerShell":
        files = {name.replace("/", "\\"): data for name, data in (files | {"runs/": b""}).items()}
    else:
        files = {f"./{name}": data for name, data in (files | {"": b""}).items()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            encoded = name.encode("gbk" if by == "Explorer" else "utf-8")
            archive.writestr(_Unmarked(encoded.decode("cp437")), data)
    return path


ZIPPERS = ("Finder", "Explorer", "PowerShell", "tar")
