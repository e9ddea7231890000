"""The job's files. No other process is alive while these functions run, so nothing changes under them."""

import base64
import errno
import fcntl
import os
import stat

WORKSPACE = "/work"
_SCRATCH = (WORKSPACE, "/tmp", "/dev/shm")
_LONGEST_PATH = 4000
# What an entry costs beyond its name and content, so that a mass of empty files is bounded too.
_ENTRY_BYTES = 256
_GET_FLAGS = 0x80086601
_QUICKLY_REMOVED = 5000


def lay(files):
    """ZxDesk has checked that no path leaves the workspace or passes through a link."""
    for path, entry in files.items():
        _make_folders(path.split("/")[: None if entry["type"] == "folder" else -1])
        content = base64.b64decode(entry["content"])
        if entry["type"] == "link":
            os.symlink(content, path)
        elif entry["type"] == "file":
            with open(path, "xb") as file:
                file.write(content)
    # A folder comes after what it holds, since its mode may shut us out.
    for path, entry in sorted(files.items(), key=lambda item: item[0], reverse=True):
        if entry["mtime"] is not None:
            os.utime(path, (entry["mtime"], entry["mtime"]), follow_symlinks=False)
        if entry["mode"] is not None and entry["type"] != "link":
            os.chmod(path, entry["mode"])


def _make_folders(names):
    if names and not os.path.isdir("/".join(names)):
        for depth in range(1, len(names) + 1):
            if not os.path.isdir(folder := "/".join(names[:depth])):
                os.mkdir(folder)


def collect(wanted, room):
    """The entries at and under the wanted paths, and whether any had to be left out."""
    os.chmod(WORKSPACE, 0o755)
    files, cut = {}, False
    pending = sorted(os.listdir(), reverse=True) if wanted else []
    while pending:
        path = pending.pop()
        chosen = any(name in (".", path) or path.startswith(f"{name}/") for name in wanted)
        if not chosen and not any(name.startswith(f"{path}/") for name in wanted):
            continue
        length = len(os.fsencode(path))
        if length > _LONGEST_PATH:
            cut = True
            continue
        found = os.lstat(path)
        if stat.S_ISDIR(found.st_mode):
            os.chmod(path, 0o700)
            pending += [f"{path}/{name}" for name in sorted(os.listdir(path), reverse=True)]
        cost = _ENTRY_BYTES + length + (0 if stat.S_ISDIR(found.st_mode) else found.st_size)
        if chosen and cost > room:
            cut = True
        elif chosen and (entry := _entry(path, found)):
            files[path] = entry
            room -= cost
    return files, cut


def _entry(path, found):
    """None for a pipe or a socket, which have no content to bring back."""
    mode = stat.S_IMODE(found.st_mode)
    if stat.S_ISDIR(found.st_mode):
        kind, content = "folder", b""
    elif stat.S_ISLNK(found.st_mode):
        kind, content = "link", os.readlink(os.fsencode(path))
    elif stat.S_ISREG(found.st_mode):
        os.chmod(path, 0o400)
        with open(path, "rb") as file:
            kind, content = "file", file.read()
        # Another name of the same file may be next.
        os.chmod(path, mode)
    else:
        return None
    return {"type": kind, "content": content, "mode": mode, "mtime": int(found.st_mtime)}


def reset():
    """Remove what the job left. False if anything may remain, or if a new container would be quicker."""
    try:
        os.chmod(WORKSPACE, 0o755)
        os.utime(WORKSPACE)
        return all(map(_empty, _SCRATCH)) and not _marked(WORKSPACE) and not _kernel_holds_something()
    except OSError:
        return False


def _empty(top):
    folders, seen = [top], 0
    for folder in folders:
        for name in os.listdir(folder):
            seen += 1
            if seen > _QUICKLY_REMOVED:
                return False
            path = f"{folder}/{name}"
            if stat.S_ISDIR(os.lstat(path).st_mode):
                os.chmod(path, 0o700)
                folders.append(path)
            else:
                os.unlink(path)
    for folder in reversed(folders[1:]):
        os.rmdir(folder)
    return True


def _marked(folder):
    """Its owner can give a folder attributes, access lists and flags, which new files inherit."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        if any(not name.startswith("security.") for name in os.listxattr(descriptor)):
            return True
        return any(fcntl.ioctl(descriptor, _GET_FLAGS, bytes(8)))
    except OSError as error:
        # Older kernels keep none of these on tmpfs.
        return error.errno not in (errno.ENOTTY, errno.EOPNOTSUPP)
    finally:
        os.close(descriptor)


def _kernel_holds_something():
    """Message queues, semaphores, shared memory and half-closed connections outlive their processes."""
    tables = ["/proc/sysvipc/msg", "/proc/sysvipc/sem", "/proc/sysvipc/shm", "/proc/net/unix"]
    for table in filter(os.path.exists, tables):
        with open(table, "rb") as file:
            if len(file.readlines()) > 1:
                return True
    return bool(os.listdir("/dev/mqueue")) or _loopback_was_used()


def _loopback_was_used():
    # Reading the table of connections takes many milliseconds; this counter doesn't.
    with open("/sys/class/net/lo/statistics/tx_packets") as file:
        return int(file.read()) > 0
