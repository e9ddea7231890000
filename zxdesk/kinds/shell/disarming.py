"""Takes out of a workspace whatever would make Git run a program, or tell an inspection something untrue."""

from zxdesk.core.patterns import deferred
from zxdesk.kinds.shell.snapshots import Snapshot, is_within
from zxdesk.sandbox.job import Entry

_AS_AT_THE_START = ("info", "shallow", "objects/info")
_REMOVED = ("config", "config.worktree", "hooks", "info/attributes")
_SECTION = deferred(r'\s*\[(\w+)(?: "[^"\\]*")?\]\s*')
_SETTING = deferred(r'\s*(\w+)\s*=[^\\"]*')
_HARMLESS = {
    "core": ("repositoryformatversion", "bare"),
    "extensions": ("objectformat",),
    "user": ("name", "email"),
    "remote": ("url", "fetch"),
    "branch": ("remote", "merge"),
}
# This file outranks every .gitattributes, in which `-diff` would hide a file from `git log -p`.
_ATTRIBUTES = b"* !diff !filter !export-ignore !export-subst !working-tree-encoding\n"


def disarmed(snapshot: Snapshot, start: Snapshot) -> Snapshot:
    stores = (path.removesuffix("objects") for path in snapshot if f"/{path}".endswith("/objects"))
    # A linked work tree has its HEAD elsewhere, and finds the shared folder through `commondir`.
    marks = ("refs",) if any(path.endswith("/commondir") for path in snapshot) else ("refs", "HEAD")
    repositories = {folder for folder in stores if all(folder + mark in snapshot for mark in marks)}

    def inside(path: str, names: tuple[str, ...]) -> bool:
        starts = (0, *(at + 1 for at, character in enumerate(path) if character == "/"))
        return any(is_within(path[at:], name) for at in starts if path[:at] in repositories for name in names)

    files = {path: entry for path, entry in snapshot.items() if not inside(path, _AS_AT_THE_START)}
    for path, entry in start.items():
        if inside(path, _AS_AT_THE_START) and files.get(path.rpartition("/")[0], entry).type == "folder":
            files[path] = entry
    files = {path: entry for path, entry in files.items() if not inside(path, _REMOVED)}
    for folder in repositories:
        files[f"{folder}config"] = Entry(_harmless(snapshot.get(f"{folder}config", Entry()).content))
        files[f"{folder}info"] = Entry(type="folder")
        files[f"{folder}info/attributes"] = Entry(_ATTRIBUTES)
    return files


def _harmless(config: bytes) -> bytes:
    kept, section = [], ""
    for line in config.decode(errors="replace").split("\n"):
        if header := _SECTION.fullmatch(line):
            section = header[1].lower()
            kept.append(line)
        elif line.lstrip().startswith("["):
            section = ""
        elif (setting := _SETTING.fullmatch(line)) and setting[1].lower() in _HARMLESS.get(section, ()):
            kept.append(line)
    return "\n".join([*kept, ""]).encode()
