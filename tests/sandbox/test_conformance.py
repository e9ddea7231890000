"""What every sandbox must do. Each hog has a ceiling of its own, so a failed guard harms only the test."""

import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.support.embedded import ready_sandbox
from tests.support.jobs import AMPLE_S, node, output_of, python, run, step_of
from zxdesk.core.errors import Stopped
from zxdesk.sandbox.job import (
    COLLECTED_BYTES,
    DISK_BYTES,
    MOST_PROCESSES,
    OUTPUT_BYTES,
    Ending,
    Entry,
    Job,
    Need,
    Runtime,
    Step,
)

SECRET = "canary-5d1f"
EVERY_BYTE = bytes(range(256))


@pytest.fixture(params=["docker", "embedded"])
def sandbox(request):
    return request.getfixturevalue("docker_sandbox") if request.param == "docker" else ready_sandbox()


@pytest.fixture
def canary(tmp_path):
    """A file of the host's that anyone could read and write, but for the sandbox."""
    path = tmp_path / "outside" / "canary.txt"
    path.parent.mkdir()
    path.write_text(SECRET)
    for opened in (path, path.parent, tmp_path):
        opened.chmod(0o777)
    yield path
    assert [(file.name, file.read_text()) for file in path.parent.iterdir()] == [(path.name, SECRET)]


def either(**sources):
    makers = {"python": python, "node": node}
    return pytest.mark.parametrize(
        ("job", "source"), [(makers[k], v) for k, v in sources.items()], ids=sources
    )


def assert_next_is_unaffected(sandbox, job):
    source = {
        python: "import os; print(*os.listdir('.'), *os.listdir('/tmp'), len(bytearray(2**26)))",
        node: "const ls = require('fs').readdirSync; console.log(...ls('.'), ...ls('/tmp'), 2 ** 26)",
    }[job]
    after = job(source)
    assert output_of(sandbox, after) == f"{next(iter(after.files))} {2**26}"


@either(
    python="""
        import sys
        sys.stdout.buffer.write(sys.stdin.buffer.read())
        print("错", file=sys.stderr)
        sys.exit(3)
    """,
    node="""
        process.stdout.write(require("fs").readFileSync(0));
        console.error("错");
        process.exitCode = 3;
    """,
)
def test_input_output_and_status_are_exact(sandbox, job, source):
    result = run(sandbox, job(source, stdin=EVERY_BYTE * 2000))
    (step,) = result.steps
    assert (step.ending, step.exit_code, step.stderr) == (Ending.EXITED, 3, "错\n".encode())
    assert step.stdout == EVERY_BYTE * 2000
    assert result.image


@either(python="raise KeyError('lost')", node="throw new TypeError('lost')")
def test_an_uncaught_error_is_a_result(sandbox, job, source):
    step = step_of(sandbox, job(source, stdin=b"unread" * 100_000))
    assert step.exit_code == 1
    assert b"lost" in step.stderr


def test_steps_share_files_and_a_failed_required_step_is_the_last(sandbox):
    job = node("require('fs').appendFileSync('log', process.argv[2]); process.exit(+process.argv[2])")
    steps = [("0", True), ("1", False), ("2", True), ("0", False)]
    steps = tuple(Step(("node", "main.js", code), timeout_s=AMPLE_S, required=must) for code, must in steps)
    result = run(sandbox, replace(job, steps=steps, collect=("log",)))
    assert [step.exit_code for step in result.steps] == [0, 1, 2]
    assert result.files["log"].content == b"012"


def test_files_come_back_as_they_were_laid(sandbox):
    files = {
        "深 层/a b.bin": Entry(EVERY_BYTE, mode=0o755, mtime=1_000_000_000),
        "empty": Entry(type="folder", mode=0o700, mtime=5),
        "shut": Entry(type="folder", mode=0, mtime=6),
        "shut/in": Entry(b"in", mode=0, mtime=7),
    }
    link = Entry(b"nowhere", type="link")
    result = run(sandbox, node("", {**files, "link": link}, collect=(".",)))
    assert {path: result.files[path] for path in files} == files
    assert set(result.files) == {*files, "深 层", "link", "main.js"}
    assert replace(result.files["link"], mode=None, mtime=None) == link
    assert (result.files["main.js"].mode, result.files["深 层"].mode, result.files_cut) == (
        0o644,
        0o755,
        False,
    )


def test_only_what_is_asked_for_is_collected_and_no_link_is_followed(sandbox):
    files = {name: Entry(b"x") for name in ("a/b/c", "a/bb", "d")} | {"link": Entry(b"a", type="link")}
    result = run(sandbox, node("", files, collect=("a/b", "missing", "link/bb", "d/e")))
    assert set(result.files) == {"a/b", "a/b/c"}


def test_too_much_to_collect_is_flagged(sandbox):
    source = f"require('fs').writeFileSync('big', Buffer.alloc({COLLECTED_BYTES + 1}))"
    result = run(sandbox, node(source, collect=(".",)))
    assert result.files_cut
    assert "big" not in result.files


def test_to_cjs_converts_without_checking_types_and_reports_bad_syntax(sandbox):
    files = {
        "a.ts": Entry(b"enum E { X = 4 }\nexport const a: string = E.X;"),
        "b.mjs": Entry("export default '二';".encode()),
        "bad.ts": Entry(b"let x: = 1"),
        "main.js": Entry(b"console.log(require('./a.js').a, require('./b.js').default)"),
    }
    commands = ["to-cjs a.ts a.js", "to-cjs b.mjs b.js", "node main.js", "to-cjs bad.ts bad.js"]
    steps = tuple(Step(tuple(command.split()), timeout_s=AMPLE_S) for command in commands)
    result = run(sandbox, Job(Need(Runtime.NODE, portable=True), files, steps, ("bad.js",)))
    assert [step.exit_code for step in result.steps] == [0, 0, 0, 1]
    assert result.steps[2].stdout == "4 二\n".encode()
    assert b"bad.ts" in result.steps[3].stderr
    assert not result.files


@either(python="print('begun', flush=True)\nwhile True: pass", node="console.log('begun'); for (;;);")
def test_an_endless_loop_times_out(sandbox, job, source):
    step = step_of(sandbox, job(source, timeout_s=1))
    assert (step.ending, step.exit_code) == (Ending.TIMED_OUT, None)
    assert_next_is_unaffected(sandbox, job)


@either(
    python="kept = [b'x' * 2**26 for _ in range(40)]\nprint('held')",
    node="const kept = []; while (kept.length < 40) kept.push(Buffer.alloc(2 ** 26, 1)); console.log('held')",
)
def test_a_memory_hog_is_stopped(sandbox, job, source):
    step = step_of(sandbox, job(source))
    assert (step.ending, step.exit_code, step.stdout) == (Ending.OUT_OF_MEMORY, None, b"")
    assert_next_is_unaffected(sandbox, job)


def test_a_fork_loop_is_stopped(sandbox):
    source = """
        import os, time
        made = 0
        try:
            for made in range(2000):
                if os.fork() == 0:
                    time.sleep(100)
                    os._exit(0)
        except OSError:
            pass
        print(made)
    """
    assert int(output_of(sandbox, python(source))) <= MOST_PROCESSES
    assert_next_is_unaffected(sandbox, python)


@either(
    python="import sys\nfor _ in range(50_000): sys.stdout.write('x' * 9999)",
    node="for (let i = 0; i < 50000; i++) require('fs').writeSync(2, 'x'.repeat(9999))",
)
def test_an_output_flood_is_cut(sandbox, job, source):
    step = step_of(sandbox, job(source))
    assert (step.ending, step.exit_code) == (Ending.TOO_MUCH_OUTPUT, None)
    assert step.stdout + step.stderr == b"x" * OUTPUT_BYTES
    assert_next_is_unaffected(sandbox, job)


def test_output_of_exactly_the_limit_is_allowed(sandbox):
    assert len(output_of(sandbox, node(f"process.stdout.write('x'.repeat({OUTPUT_BYTES}))"))) == OUTPUT_BYTES


@either(
    python="""
        try:
            for made in range(128):
                with open(f"f{made}", "wb") as file:
                    file.write(bytes(2**23))
        except OSError:
            print(made * 2**23)
    """,
    node="""
        let made = 0;
        try { for (; made < 128; made++) require("fs").writeFileSync(`f${made}`, Buffer.alloc(2 ** 23)); }
        catch { console.log(made * 2 ** 23); }
    """,
)
def test_the_disk_is_limited(sandbox, job, source):
    assert DISK_BYTES / 2 < int(output_of(sandbox, job(source))) <= DISK_BYTES
    assert_next_is_unaffected(sandbox, job)


@either(
    python="""
        import contextlib, os, sys
        target = sys.stdin.read()
        os.symlink(target, "made")
        for path in (target, "../" * 20 + target, "laid", "made", "folder/canary.txt", "folder/new"):
            with contextlib.suppress(OSError):
                print(open(path).read())
            with contextlib.suppress(OSError), open(path, "w") as file:
                file.write("changed")
        print(os.environ, "tried")
    """,
    node="""
        const fs = require("fs"), target = fs.readFileSync(0, "utf8");
        fs.symlinkSync(target, "made");
        const linked = ["laid", "made", "folder/canary.txt", "folder/new"];
        for (const path of [target, "../".repeat(20) + target, ...linked]) {
          try { console.log(fs.readFileSync(path, "utf8")); } catch {}
          try { fs.writeFileSync(path, "changed"); } catch {}
        }
        console.log(JSON.stringify(process.env), "tried");
    """,
)
def test_no_path_reaches_the_host(sandbox, job, source, canary, monkeypatch):
    monkeypatch.setenv("CANARY", SECRET)
    links = {"laid": Entry(bytes(canary), type="link"), "folder": Entry(bytes(canary.parent), type="link")}
    result = run(sandbox, job(source, links, collect=(".", "folder/canary.txt"), stdin=bytes(canary)))
    assert result.steps[0].stdout.endswith(b"tried\n")
    assert SECRET not in repr(result)
    assert {result.files[name].type for name in ("laid", "made", "folder")} == {"link"}
    assert_next_is_unaffected(sandbox, job)


@either(
    python="""
        import socket
        try:
            socket.create_connection(("127.0.0.1", int(input())), 5).sendall(b"out")
        except OSError:
            print("refused")
    """,
    node="""
        const port = +require("fs").readFileSync(0, "utf8");
        fetch(`http://127.0.0.1:${port}/`, { signal: AbortSignal.timeout(5000) })
          .catch(() => console.log("refused"));
    """,
)
def test_the_network_is_out_of_reach(sandbox, job, source):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert output_of(sandbox, job(source, stdin=b"%d\n" % listener.getsockname()[1])) == "refused"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert_next_is_unaffected(sandbox, job)


@either(
    python="for path in ('left', '/tmp/left'): open(path, 'w').close()",
    node="for (const path of ['left', '/tmp/left']) require('fs').writeFileSync(path, '')",
)
def test_no_file_outlives_its_job(sandbox, job, source):
    output_of(sandbox, job(source))
    assert_next_is_unaffected(sandbox, job)


def test_jobs_at_the_same_time_keep_apart(sandbox):
    source = "setTimeout(() => console.log(require('fs').readdirSync('.').sort().join()), 200)"
    with ThreadPoolExecutor(3) as threads:
        seen = threads.map(lambda n: output_of(sandbox, node(source, {f"own{n}": Entry()})), range(6))
    assert list(seen) == [f"main.js,own{n}" for n in range(6)]


def test_a_cancel_does_not_wait_for_the_time_limit(sandbox):
    cancelled, began = threading.Event(), time.monotonic()
    threading.Timer(1, cancelled.set).start()
    with pytest.raises(Stopped):
        sandbox.run(node("for (;;);"), cancelled)
    assert time.monotonic() - began < AMPLE_S / 2
    assert_next_is_unaffected(sandbox, node)
