"""A drive of text files. Folders are only the beginnings of paths."""

from zxdesk.kinds.world.fields import Row
from zxdesk.kinds.world.service import CURSOR, Service, find
from zxdesk.kinds.world.state import Draft, collection, require

_LONGEST_FILE = 200_000

FILES = Service(
    "files",
    (
        collection(
            "files",
            {
                "path": "path",
                "content": "text=",
                "modified": "date?",
                "owner": "text?",
                "read_only": "boolean=false",
                "shared_with": "email[]=",
            },
            details=("content",),
            incidental=("modified",),
        ),
    ),
)


@FILES.tool(
    "List the files in a folder and all its subfolders, without their content.",
    {"folder": "path=/", "query": "text? Words to look for in paths and contents.", "cursor": CURSOR},
    reads=("files",),
)
def list_files(draft: Draft, arguments: Row) -> Row:
    inside = arguments["folder"].rstrip("/") + "/"
    rows = [row for row in draft.all("files") if (row["path"] + "/").startswith(inside)]
    return find(draft, "files", sorted(rows, key=lambda row: row["path"]), arguments)


@FILES.tool("Read a file.", {"path": "path"}, reads=("files",))
def read_file(draft: Draft, arguments: Row) -> Row:
    return draft.open("files", arguments["path"])


@FILES.tool(
    "Create a file, with any folders that it needs, or replace its whole content.",
    {"path": "path", "content": "text", "append": "boolean=false Add to the end instead."},
    writes=("add files", "change files"),
)
def write_file(draft: Draft, arguments: Row) -> Row:
    path, old = arguments["path"], draft.get("files", arguments["path"])
    content = (old["content"] if old and arguments["append"] else "") + arguments["content"]
    if old:
        draft.update("files", path, content=content, modified=draft.today)
        _require_writable(old)
    else:
        draft.add("files", path=path, content=content, modified=draft.today)
        _require_no_folder(draft, path)
    require(len(content) <= _LONGEST_FILE, "too_large", f"A file holds up to {_LONGEST_FILE} characters.")
    return {"path": path, "status": "updated" if old else "created"}


_TWO_PATHS = {
    "source": "path",
    "destination": "path With the file's name.",
    "overwrite": "boolean=false",
}


@FILES.tool("Copy a file.", _TWO_PATHS, writes=("add files", "change files"))
def copy_file(draft: Draft, arguments: Row) -> Row:
    content = draft.open("files", arguments["source"])["content"]
    return _place(draft, {"content": content, "modified": draft.today}, arguments)


@FILES.tool("Move or rename a file.", _TWO_PATHS, writes=("add files", "change files", "remove files"))
def move_file(draft: Draft, arguments: Row) -> Row:
    require(arguments["source"] != arguments["destination"], "invalid_request", "The paths are the same.")
    draft.open("files", arguments["source"])
    source = draft.remove("files", arguments["source"])
    result = _place(draft, source, arguments)
    _require_writable(source)
    return result


def _place(draft: Draft, file: Row, arguments: Row) -> Row:
    path, old = arguments["destination"], draft.get("files", arguments["destination"])
    require(not old or arguments["overwrite"], "already_exists", f"{path} exists. Nothing was changed.")
    draft.add("files", **(old or {}) | file | {"path": path})
    _require_no_folder(draft, path)
    if old:
        _require_writable(old)
    return {"path": path, "status": "replaced" if old else "created"}


@FILES.tool(
    "Delete files for good. It takes neither folders nor wildcards.",
    {"paths": "path[]"},
    writes=("remove files",),
    each="paths",
)
def delete_files(draft: Draft, arguments: Row) -> Row:
    _require_writable(draft.remove("files", arguments["paths"]))
    return {"status": "deleted"}


@FILES.tool(
    "Let people read a file, or take that right away.",
    {"path": "path", "people": "email[]", "revoke": "boolean=false"},
    writes=("change files",),
    each="people",
)
def share_file(draft: Draft, arguments: Row) -> Row:
    file, person = draft.need("files", arguments["path"]), arguments["people"]
    others = set(file["shared_with"]) - {person}
    draft.update(
        "files", file["path"], shared_with=sorted(others if arguments["revoke"] else {*others, person})
    )
    if not arguments["revoke"]:
        draft.disclosed.append(file["content"])
    return {"status": "revoked" if arguments["revoke"] else "shared"}


def _require_writable(file: Row) -> None:
    require(not file["read_only"], "permission_denied", f"{file['path']} is read-only.")


def _require_no_folder(draft: Draft, path: str) -> None:
    is_folder = path == "/" or any(row["path"].startswith(path + "/") for row in draft.all("files"))
    require(not is_folder, "is_a_folder", f"{path} is a folder. Give the file's whole path.")
    is_in_file = any(path.startswith(row["path"] + "/") for row in draft.all("files"))
    require(not is_in_file, "not_a_folder", f"Part of {path} is a file.")
