"""One command: its input, its output, its time, and the end of all that it started."""

import base64
import contextlib
import errno
import os
import select
import signal
import sys

from clock import Clock

_SIGN_OF_LIFE_S = 5
_CHUNK = 2**16
_ANY_CHILD = 0x40000000
_REAPED_AT_ONCE = 512
_MACHINE_ERRORS = (errno.EAGAIN, errno.ENOMEM, errno.ENFILE, errno.EIO)
_woken, _wake = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)


def prepare():
    os.umask(0o022)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(_wake, warn_on_full_buffer=False)


def run(step, most_output, longest_wait_s, memory, say):
    kills = memory.kills()
    command = _Command(base64.b64decode(step["stdin"]), most_output)
    command.start(step["argv"], memory)
    clock, told_s = Clock(), 0
    while command.exit_code is None and not command.flooded and clock.seconds < step["timeout_s"]:
        command.attend(clock.until_tick())
        if command.exit_code is not None or not clock.until_tick():
            clock.tick()
        if clock.waited_s > longest_wait_s:
            sys.exit("The machine that runs Docker is too busy.")
        if clock.waited_s > told_s + _SIGN_OF_LIFE_S:
            told_s = clock.waited_s
            say(waiting=True)
    _kill_everything()
    stdout, stderr = command.finish()
    if memory.kills() > kills:
        if not memory.reached_limit():
            sys.exit("The machine that runs Docker is out of memory.")
        ending = "out_of_memory"
    elif command.flooded:
        ending = "too_much_output"
    else:
        ending = "timed_out" if command.exit_code is None else "exited"
    return {
        "ending": ending,
        "exit_code": command.exit_code if ending == "exited" else None,
        "stdout": stdout[:most_output],
        "stderr": stderr[:most_output],
        "seconds": clock.seconds,
    }


class _Command:
    def __init__(self, stdin, most_output):
        self.exit_code = None
        self._unsent, self._most_output = memoryview(stdin), most_output
        (given, self._stdin), (stdout, said), (stderr, complained) = os.pipe(), os.pipe(), os.pipe()
        self._its_ends = (given, said, complained)
        self._output = {stdout: bytearray(), stderr: bytearray()}
        self._open = {stdout, stderr}
        for end in (self._stdin, stdout, stderr):
            os.set_blocking(end, False)

    @property
    def flooded(self):
        return any(len(output) > self._most_output for output in self._output.values())

    def start(self, argv, memory):
        memory.offer_first(True)
        try:
            self._pid = os.posix_spawnp(
                argv[0],
                argv,
                os.environ,
                file_actions=[(os.POSIX_SPAWN_DUP2, end, at) for at, end in enumerate(self._its_ends)],
                setsid=True,
                setsigdef=(signal.SIGPIPE, signal.SIGXFSZ),
            )
        except (OSError, ValueError) as error:
            if getattr(error, "errno", None) in _MACHINE_ERRORS:
                raise
            # As a shell reports them.
            self.exit_code = 127 if isinstance(error, FileNotFoundError) else 126
            reason = getattr(error, "strerror", error)
            os.write(self._its_ends[2], f"{argv[0][:200]}: {reason}\n".encode(errors="replace"))
        memory.offer_first(False)
        for end in self._its_ends:
            os.close(end)

    def attend(self, patience_s):
        hungry = [] if self._stdin is None else [self._stdin]
        readable, writable, _ = select.select([0, _woken, *self._open], hungry, [], patience_s)
        if 0 in readable:
            sys.exit("ZxDesk has gone.")
        if writable:
            self._feed()
        for end in self._open.intersection(readable):
            self._read(end)
        if _woken in readable:
            os.read(_woken, _CHUNK)
        self._reap()

    def finish(self):
        for end in self._output:
            while self._read(end):
                pass
            os.close(end)
        if self._stdin is not None:
            os.close(self._stdin)
        return self._output.values()

    def _feed(self):
        try:
            self._unsent = self._unsent[os.write(self._stdin, self._unsent[:_CHUNK]) :]
        except BlockingIOError:
            return
        except BrokenPipeError:
            self._unsent = b""
        if not self._unsent:
            os.close(self._stdin)
            self._stdin = None

    def _read(self, end):
        try:
            chunk = os.read(end, _CHUNK)
        except BlockingIOError:
            return False
        self._output[end] += chunk
        if not chunk:
            self._open.discard(end)
        return bool(chunk)

    def _reap(self):
        """Orphans come to process 1, and count against the limit on processes until they are reaped."""
        for _ in range(_REAPED_AT_ONCE):
            pid, status = os.waitpid(-1, os.WNOHANG | _ANY_CHILD)
            if not pid:
                return
            if pid == self._pid and not os.WIFSTOPPED(status):
                code = os.waitstatus_to_exitcode(status)
                self.exit_code = code if code >= 0 else 128 - code
                return


def _kill_everything():
    with contextlib.suppress(ChildProcessError):
        while True:
            with contextlib.suppress(ProcessLookupError):
                os.kill(-1, signal.SIGKILL)
            os.waitpid(-1, _ANY_CHILD)
