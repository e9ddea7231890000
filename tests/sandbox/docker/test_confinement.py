"""What real processes could try, which the embedded sandbox has none of."""

import contextlib
from dataclasses import replace

import pytest

from tests.support.jobs import AMPLE_S, bash, output_of, python, run, step_of
from zxdesk.sandbox.docker import confinement
from zxdesk.sandbox.docker.sandbox import DockerSandbox
from zxdesk.sandbox.job import Ending, Entry, Runtime, Step

WHICH_CONTAINER = "cut -d' ' -f22 /proc/1/stat; readlink /proc/self/ns/pid"
TRACES = """
    ls -A /work /tmp /dev/shm /dev/mqueue; stat -c %a /work
    cat /proc/sysvipc/* /proc/net/tcp | wc -l
    set -- /proc/[0-9]*; echo $#
    python3 -c 'import os; print([name for name in os.listxattr(".") if not name.startswith("security.")])'
"""
LIBC = "import ctypes; libc = ctypes.CDLL(None); "


@pytest.fixture(scope="module")
def sandbox(docker_address):
    """Its jobs run one at a time, so each meets the container that the last one left."""
    with contextlib.closing(DockerSandbox(docker_address)) as sandbox:
        yield sandbox


@pytest.fixture(scope="module")
def untouched(docker_address):
    with contextlib.closing(DockerSandbox(docker_address)) as sandbox:
        return output_of(sandbox, bash(TRACES))


def test_the_code_has_no_privileges(sandbox):
    source = """
        id -un; ls /sys/class/net | grep -c eth
        grep -E '^(CapEff|CapBnd|NoNewPrivs)' /proc/self/status | cut -f2
        find / -xdev -writable ! -type l 2>/dev/null | sort
    """
    assert output_of(sandbox, bash(source)).split() == [
        "sandbox",
        "0",
        "0" * 16,
        "0" * 16,
        "1",
        "/tmp",
        "/work",
    ]


def test_an_engine_without_its_own_filter_gives_no_more(docker_address, monkeypatch):
    def unfiltered(api, usual=confinement.settings):
        settings = usual(api)
        settings["host_config"]["SecurityOpt"].append("seccomp=unconfined")
        return settings

    source = """
        import ctypes, os, socket, threading
        libc = ctypes.CDLL(None)
        add_key, clone = {"x86_64": (248, 56), "aarch64": (217, 220)}[os.uname().machine]
        own_keyring, new_user_namespace = -1, 0x10000000
        print(libc.syscall(add_key, b"user", b"a", b"a", 1, own_keyring))
        print(libc.syscall(clone, new_user_namespace, 0, 0, 0, 0), libc.unshare(new_user_namespace))
        print(libc.socket(socket.AF_VSOCK, socket.SOCK_STREAM, 0))
        threading.Thread(target=print, args=["threads"]).start()
    """
    monkeypatch.setattr(confinement, "settings", unfiltered)
    with contextlib.closing(DockerSandbox(docker_address)) as sandbox:
        assert output_of(sandbox, python(source)).split() == ["-1"] * 4 + ["threads"]


def test_an_engine_may_rank_its_containers_for_the_memory_killer(docker_address, monkeypatch):
    """Rootless Docker's start above 0, and may not go back down to it."""

    def ranked(api, usual=confinement.settings):
        settings = usual(api)
        settings["host_config"]["OomScoreAdj"] = 200
        return settings

    monkeypatch.setattr(confinement, "settings", ranked)
    with contextlib.closing(DockerSandbox(docker_address)) as sandbox:
        assert output_of(sandbox, bash("cat /proc/{self,1}/oom_score_adj")).split() == ["1000", "200"]


def test_the_container_is_kept_warm_and_the_result_names_its_image(sandbox):
    first, second = (run(sandbox, bash(f"{WHICH_CONTAINER}; touch a /tmp/b")) for _ in range(2))
    assert first.steps[0].stdout == second.steps[0].stdout
    assert (second.sandbox, second.image) == ("docker", sandbox.images.image(Runtime.PYTHON).id)


LITTER = {
    "daemon": bash("(trap '' TERM HUP; setsid sleep 100 &)"),
    "stopped process": bash("sleep 100 & kill -STOP $!"),
    "process that keeps moving": python("import os\nfor _ in range(2000):\n    os.fork() and os._exit(0)"),
    "shared memory": bash("touch /dev/shm/a"),
    "shut folders": bash(
        "for d in . /tmp /dev/shm; do mkdir -p $d/a/b/c; chmod 0 $d/a/b $d/a; done; chmod 0 ."
    ),
    "pipe and odd names": bash("mkfifo /tmp/pipe; touch $'\\xff\\n' ./-a; ln -s /usr /tmp/link"),
    "deep folders": python("import os\nfor _ in range(3000): os.mkdir('deep'); os.chdir('deep')"),
    "many files": bash("seq 6000 | xargs touch"),
    "SysV memory": python(LIBC + "assert libc.shmget(7, 4096, 0o1666) >= 0"),
    "SysV queue": python(LIBC + "assert libc.msgget(7, 0o1666) >= 0"),
    "SysV semaphore": python(LIBC + "assert libc.semget(7, 1, 0o1666) >= 0"),
    "POSIX queue": python(LIBC + "assert libc.mq_open(b'/a', 0o102, 0o666, None) >= 0"),
    "attribute": python(
        "import contextlib, os\nwith contextlib.suppress(OSError): os.setxattr('.', 'user.a', b'1')"
    ),
    "half-closed connection": python("""
        import socket
        server = socket.create_server(("127.0.0.1", 0))
        client = socket.create_connection(server.getsockname())
        server.accept()[0].close()
    """),
}


@pytest.mark.parametrize("name", LITTER)
def test_nothing_outlives_its_job(sandbox, untouched, name):
    assert run(sandbox, replace(LITTER[name], collect=(".",))).steps[0].succeeded
    assert output_of(sandbox, bash(TRACES)) == untouched


def test_what_a_step_started_is_dead_before_the_next(sandbox):
    job = bash("(sleep 0.2; touch late) &")
    result = run(sandbox, replace(job, steps=(*job.steps, Step(("sleep", "0.5"))), collect=("late",)))
    assert ([step.exit_code for step in result.steps], result.files) == ([0, 0], {})


def test_the_supervisor_cannot_be_signalled_slowed_or_limited(sandbox):
    source = """
        import ctypes, os, resource, signal
        for number in signal.valid_signals():
            os.kill(1, number)
        assert ctypes.CDLL(None).ptrace(16, 1, 0, 0) == -1
        for meddle in (
            lambda: resource.prlimit(1, resource.RLIMIT_CPU, (0, 0)),
            lambda: os.setpriority(os.PRIO_PROCESS, 1, 19),
            lambda: os.setpriority(os.PRIO_USER, 0, 19),
            lambda: os.sched_setaffinity(1, {0}),
            lambda: os.sched_setscheduler(1, os.SCHED_IDLE, os.sched_param(0)),
            lambda: open("/proc/1/oom_score_adj", "w"),
        ):
            try:
                meddle()
            except PermissionError:
                print("refused")
        resource.setrlimit(resource.RLIMIT_CPU, (50, 50))
        print(os.nice(19))
    """
    before = output_of(sandbox, bash(WHICH_CONTAINER))
    assert output_of(sandbox, python(source)).split() == ["refused"] * 6 + ["19"]
    assert output_of(sandbox, bash(WHICH_CONTAINER)) == before


def test_results_cannot_be_forged_nor_another_steps_input_read(sandbox):
    source = """
        forged='{"files": {}, "cut": false}'
        for path in /proc/1/fd/{0,1,2} /proc/1/mem /proc/1/environ; do
          { true <$path || echo "$forged" >$path; } 2>/dev/null && echo "opened $path"
        done
        grep -rls "expected-4[2]" /work /tmp /dev/shm /proc/[0-9]*/{cmdline,environ}
        ls /proc/self/fd | wc -l; echo "$forged"; exit 7
    """
    job = bash(source)
    first, second = run(sandbox, replace(job, steps=(*job.steps, Step(("cat",), b"expected-42")))).steps
    assert (first.exit_code, first.stdout) == (7, b'4\n{"files": {}, "cut": false}\n')
    assert second.stdout == b"expected-42"


@pytest.mark.parametrize(
    ("job", "ending", "exit_code"),
    [
        (bash("kill -KILL $$"), Ending.EXITED, 137),
        (bash("kill -SEGV $$"), Ending.EXITED, 139),
        (bash("kill -STOP $$", timeout_s=0.3), Ending.TIMED_OUT, None),
        (bash("exec >&- 2>&- <&-; sleep 100", timeout_s=0.3), Ending.TIMED_OUT, None),
        (
            bash("for _ in {1..200}; do (while :; do :; done) & done; wait", timeout_s=0.5),
            Ending.TIMED_OUT,
            None,
        ),
        (bash("yes | head -1 >/dev/null; exit ${PIPESTATUS[0]}"), Ending.EXITED, 141),
        (bash("for d in . /tmp /dev/shm; do head -c 400M /dev/zero >$d/a; done"), Ending.EXITED, 1),
        (bash("cd /tmp; seq 100001 | xargs touch"), Ending.EXITED, 123),
        (bash("truncate -s 1T sparse"), Ending.EXITED, 0),
    ],
    ids=[
        "killed",
        "crashed",
        "stopped",
        "silent",
        "crowd",
        "broken pipe",
        "disks full",
        "no inodes",
        "sparse file",
    ],
)
def test_misbehaviour_is_a_result(sandbox, untouched, job, ending, exit_code):
    step = step_of(sandbox, replace(job, collect=(".",)))
    assert (step.ending, step.exit_code) == (ending, exit_code)
    assert output_of(sandbox, bash(TRACES)) == untouched


def test_starving_the_supervisor_of_memory_is_the_codes_doing(sandbox, untouched):
    # Memory that belongs to no process, taken by one that is smaller than the supervisor.
    source = """
        import os
        os.dup2(os.memfd_create("hoard"), 1)
        with open("/proc/self/oom_score_adj", "w") as score:
            score.write("0")
        os.execvp("head", ["head", "-c", "2G", "/dev/zero"])
    """
    job = python(source)
    result = run(sandbox, replace(job, steps=(Step(("true",)), *job.steps)))
    assert [step.ending for step in result.steps] == [Ending.EXITED, Ending.OUT_OF_MEMORY]
    assert output_of(sandbox, bash(TRACES)) == untouched


def test_memory_that_outlives_its_step_is_the_codes_doing(sandbox, untouched):
    source = """
        import ctypes
        libc = ctypes.CDLL(None)
        libc.shmat.restype = ctypes.c_void_p
        for _ in range(2048):
            place = libc.shmat(libc.shmget(0, 2**20, 0o1600), None, 0)
            ctypes.memset(place, 1, 2**20)
            libc.shmdt(ctypes.c_void_p(place))
    """
    job = python(source)
    result = run(sandbox, replace(job, steps=job.steps * 3))
    assert [step.ending for step in result.steps] == [Ending.OUT_OF_MEMORY] * 3
    assert output_of(sandbox, bash(TRACES)) == untouched


def test_a_command_that_cannot_start_ends_as_in_a_shell(sandbox):
    commands = [
        ("absent",),
        ("./main.sh",),
        ("echo", "a\0"),
        ("echo", "a" * 2**18),
        ("chmod", "0", "."),
        ("true",),
    ]
    result = run(sandbox, replace(bash(""), steps=tuple(map(Step, commands))))
    assert [step.exit_code for step in result.steps] == [127, 126, 126, 126, 0, 0]
    assert result.steps[0].stderr == b"absent: No such file or directory\n"


def test_names_that_are_not_text_and_hard_links_can_be_collected_and_laid_again(sandbox):
    files = run(sandbox, bash("echo a >$'\\xff'; ln $'\\xff' twin; chmod 200 twin", collect=(".",))).files
    assert files["twin"] == files["\udcff"] == Entry(b"a\n", mode=0o200, mtime=files["twin"].mtime)
    del files["main.sh"]
    assert output_of(sandbox, bash("stat -c %a $'\\xff'", files, timeout_s=AMPLE_S)) == "200"
