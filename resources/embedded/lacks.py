"""Runs inside Pyodide, and notices when a program needs what only a real Python has.

A lack is noticed where the operation is refused, never from the text of an error, so it can't be imitated.
Code that catches the refusal in the function that met it has a plan of its own, and is judged by that.
"""

import _thread
import dis
import errno
import os
import signal
import socket
import subprocess
import sys
import threading
import zoneinfo._common

# Older Pythons, such as the one in Docker's image, still have these.
RETIRED = """
    aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp mailcap nntplib pipes smtpd
    sndhdr sunau telnetlib uu xdrlib
"""
NOT_ON_LINUX = "msvcrt winreg winsound nt _winapi _wmi _overlapped _scproxy tkinter _tkinter turtle idlelib"
STANDARD = (sys.stdlib_module_names | set(RETIRED.split())) - set(NOT_ON_LINUX.split())
ABSENT = {
    "asyncio": "get_child_watcher open_unix_connection start_unix_server",
    "configparser": "SafeConfigParser",
    "hashlib": "pbkdf2_hmac scrypt",
    "importlib": "find_loader",
    "locale": "format resetlocale",
    "os": """copy_file_range eventfd getegid geteuid getgroups getrandom getxattr lchown link listxattr
        memfd_create mkfifo mknod nice openpty pipe2 posix_fallocate sched_getaffinity sendfile setxattr""",
    "pkgutil": "find_loader get_loader",
    "select": "epoll",
    "selectors": "EpollSelector",
    "signal": "pthread_kill",
    "sqlite3": "version version_info",
    "threading": "get_native_id",
    "time": "thread_time thread_time_ns tzset",
    "unittest": "findTestCases getTestCaseNames makeSuite",
}
TOO_WIDE = ("to C ssize_t", "to C long", "to C unsigned long", "to C size_t", "range() result has too many")
TOOL = 4

host = None
forks_left = 0
refusals = {}


def refusal(error, what):
    refusals[id(error)] = (error, what)
    # Watching costs time at every exception, so it starts with the first refusal.
    sys.monitoring.set_events(TOOL, sys.monitoring.events.RAISE | sys.monitoring.events.PY_UNWIND)
    return error


def refusing(what, kind, *arguments):
    def refuse(*_args, **_keywords):
        raise refusal(kind(*arguments), what)

    return refuse


def is_standard(code):
    return code.co_filename.startswith(("/lib/python", "<frozen "))


def on_unwind(code, _offset, error):
    if is_standard(code):
        return
    for _ in range(20):
        if error is None:
            return
        if id(error) in refusals:
            host.lack(refusals[id(error)][1])
        error = error.__cause__ or error.__context__


def on_raise(code, offset, error):
    """Runs at every exception, so it does next to nothing."""
    kind = type(error)
    if kind is OverflowError:
        if any(words in str(error) for words in TOO_WIDE) and is_pythons_own(code, offset, error):
            host.lack("wide_integers")
    elif kind is ImportError or (kind is AttributeError and type(error.obj) is type(sys)):
        module, name = (
            (error.name, error.name_from)
            if kind is ImportError
            else (vars(error.obj).get("__name__"), error.name)
        )
        if name in ABSENT.get(module, "").split() and is_pythons_own(code, offset, error):
            refusal(error, f"module {module}.{name}")


def is_pythons_own(code, offset, error):
    is_new = error.__traceback__ is None or error.__traceback__.tb_next is None
    return is_new and dis.opname[code.co_code[offset]] not in ("RAISE_VARARGS", "RERAISE")


class MissingModules:
    """The last finder, so it is asked only for what the others don't have."""

    @staticmethod
    def find_spec(name, _path=None, _target=None):
        if name in STANDARD and sys._getframe(2).f_code.co_name == "_find_and_load_unlocked":
            raise refusal(ModuleNotFoundError(f"No module named {name!r}", name=name), f"module {name}")


def fork():
    """No child ever runs, so the step can't be judged, unless it forks until Docker too would refuse."""
    global forks_left  # noqa: PLW0603
    if not forks_left:
        host.doubt("")
        raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN))
    host.doubt("processes")
    forks_left -= 1
    return 1000 + forks_left


def load_time_zone(key):
    # Always a lack: a program can't tell it from the name of a zone that doesn't exist.
    host.lack("time_zones")


def prepare():
    threads = refusing("threads", RuntimeError, "can't start new thread")
    _thread.start_new_thread = _thread.start_joinable_thread = threading._start_joinable_thread = threads
    unsupported = (OSError, errno.ENOSYS, os.strerror(errno.ENOSYS))
    processes = refusing("processes", *unsupported)
    subprocess._can_fork_exec = True
    subprocess.Popen._get_handles = processes
    for name in ("system", "execv", "execve", "posix_spawn", "posix_spawnp", "forkpty", "wait", "waitpid"):
        setattr(os, name, processes)
    os.fork = fork
    socket.socketpair = socket.socket.bind = socket.socket.listen = refusing("sockets", *unsupported)
    # A timer would be accepted, but could never interrupt the program.
    signal.alarm = signal.setitimer = refusing("signals", *unsupported)
    zoneinfo._common.load_tzdata = load_time_zone


def start(the_host, most_processes):
    global host, forks_left
    host, forks_left = the_host, most_processes
    # Pyodide's own finders offer JavaScript's objects, and advice on installing packages.
    sys.meta_path[:] = [each for each in sys.meta_path if "pyodide" not in each.__module__]
    sys.meta_path.append(MissingModules)
    for name in ("js", "pyodide_js"):
        sys.modules.pop(name, None)
    sys.monitoring.use_tool_id(TOOL, "sandbox")
    sys.monitoring.register_callback(TOOL, sys.monitoring.events.RAISE, on_raise)
    sys.monitoring.register_callback(TOOL, sys.monitoring.events.PY_UNWIND, on_unwind)
    sys.monitoring.set_events(TOOL, sys.monitoring.events.RAISE)
