"""Finding, choosing and starting llama-server, with a script in its place."""

import signal

import pytest
from rattler import MatchSpec, PackageRecord
from rattler.package.build_string import BuildString

from tests.providers.gguf.files import write_gguf, write_program
from tests.real_model.watching import assert_all_end, descendants, wait_for
from tests.support.commands import spawn_zxdesk, zxdesk
from tests.support.questions import write_sums
from zxdesk.core.errors import BadInput
from zxdesk.core.processes import child_environment
from zxdesk.providers.gguf import program, server
from zxdesk.providers.gguf.fetch import builds_for
from zxdesk.providers.gguf.program import Gpu, find_program, gpus_of, version_of


@pytest.fixture
def serving(tmp_path, monkeypatch):
    """Puts a script in llama-server's place, and returns the arguments of a run that uses it."""

    def serving(script):
        monkeypatch.setenv("ZXDESK_LLAMA_SERVER", str(write_program(tmp_path / "llama-server", script)))
        file, questions = write_gguf(tmp_path / "m.gguf"), write_sums(tmp_path / "q.jsonl", 1)
        return "run", "--gguf", file, "--questions", questions, "--max-tokens", 9, "--json"

    return serving


def test_the_named_program_comes_before_the_fetched_one_and_that_before_the_systems(tmp_path, monkeypatch):
    monkeypatch.delenv("ZXDESK_LLAMA_SERVER", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(program, "USUAL_ON_A_MAC", ())
    fetched = write_program(program.program_in(program.fetched_folder() / "abc"))
    with pytest.raises(BadInput, match="zxdesk fetch llama"):
        find_program(None)
    systems = write_program(tmp_path / "llama-server")
    assert find_program(None) == systems
    program.fetched_mark().write_text("abc", "ascii")
    assert find_program(None) == fetched
    assert find_program("chosen").name == "chosen"
    monkeypatch.setenv("ZXDESK_LLAMA_SERVER", "named")
    assert find_program("chosen").name == "named"


def test_the_version_is_the_packages_where_there_is_one(tmp_path):
    path = write_program(tmp_path / "bin" / "llama-server")
    assert version_of(path) == "9999 (abc1234)"
    (tmp_path / "conda-meta").mkdir()
    (tmp_path / "conda-meta" / "llama.cpp-9222-cpu_mkl_0.json").touch()
    assert version_of(path) == "9222-cpu_mkl_0"


def test_a_program_that_cannot_run_is_named(tmp_path):
    broken = write_program(tmp_path / "broken")
    broken.write_text("#!/bin/sh\necho libcuda.so.1 is missing; exit 127\n", "ascii")
    for path, detail in ((broken, "libcuda.so.1"), (tmp_path / "absent", "absent"), (tmp_path, "started")):
        with pytest.raises(BadInput, match=detail):
            version_of(path)


@pytest.mark.parametrize(
    ("devices", "gpus"),
    [
        ("  BLAS: MKL (0 MiB, 0 MiB free)", []),
        ("  MTL0: Apple M2 (9 MiB, 8 MiB free)", [Gpu("Apple M2", 8 * 2**20, True)]),
        (
            "  CUDA0: A (9 MiB, 1 MiB free)\n  CUDA1: B (R) (9 MiB, 2 MiB free)\n"
            "  Vulkan0: A (9 MiB, 1 MiB free)",
            [Gpu("A", 2**20, False), Gpu("B (R)", 2**21, False)],
        ),
    ],
)
def test_each_gpu_is_counted_once(tmp_path, devices, gpus):
    assert gpus_of(write_program(tmp_path / "llama-server", devices=devices)) == gpus


@pytest.mark.parametrize(
    ("features", "offered", "chosen"),
    [
        ({"__linux"}, ["9300 cuda130_h1_200", "9300 cpu_mkl_h1_0"], "cpu_mkl_h1_0"),
        ({"__osx"}, ["9300 cpu_accelerate_h1_0"], "cpu_accelerate_h1_0"),
        ({"__win", "__cuda"}, ["9300 cpu_mkl_h1_0", "9300 cuda130_h1_200"], "cuda130_h1_200"),
        ({"__linux", "__cuda"}, ["3000 cuda118_h1_200", "9300 cpu_mkl_h1_0"], "cpu_mkl_h1_0"),
    ],
)
def test_the_build_fits_the_computer(features, offered, chosen):
    records = [
        PackageRecord("llama.cpp", version, BuildString(build), 0, "linux-64")
        for version, build in map(str.split, offered)
    ]
    matches = (each for spec in builds_for(features) for each in records if MatchSpec(spec).matches(each))
    assert str(next(matches).build) == chosen


@pytest.mark.parametrize(
    ("script", "detail"),
    [
        ("exit 3", "(exit status 3)"),
        ("echo failed to mlock; echo 'E load: error loading model: no memory.'; exit 1", "(no memory)."),
        ("echo 'bind failed'; exit 1", "(bind failed)"),
        ("echo failed to mlock; kill -9 $$", "it was killed"),
    ],
)
def test_a_server_that_exits_pauses_the_run_with_its_reason(serving, script, detail):
    ran = zxdesk(*serving(script))
    assert (ran.status, ran.json["status"], ran.json["outcomes"]["pending"]) == (1, "paused", 1)
    assert detail in ran.json["pause_reason"]["message"]


def test_loading_does_not_go_on_for_ever(serving, monkeypatch):
    monkeypatch.setattr(server, "_LONGEST_LOAD_MINUTES", 0.005)
    assert zxdesk(*serving("sleep 601")).json["pause_reason"]["code"] == "gguf.loading_too_long"
    assert descendants(having="sleep 601") == []


@pytest.mark.parametrize(("own", "given"), [(None, "5"), ("7", "7")])
def test_the_users_thread_count_comes_first(serving, monkeypatch, own, given):
    monkeypatch.setattr(server, "thread_limit", lambda: 5)
    monkeypatch.setenv("LLAMA_ARG_THREADS", own or "")
    assert f"(error {given})" in zxdesk(*serving("echo error $LLAMA_ARG_THREADS")).err


@pytest.mark.parametrize("how", ["SIGKILL", "SIGINT", "SIGHUP"])
def test_a_server_that_is_still_loading_ends_with_the_app_and_so_do_its_children(serving, how):
    with spawn_zxdesk(*serving("trap '' INT TERM HUP; sleep 602; true")) as app:
        try:
            wait_for(lambda: descendants(app.pid, having="sleep 602"))
            children = descendants(app.pid)
        finally:
            app.send_signal(getattr(signal, how))
    assert_all_end(children)


def test_a_child_gets_its_gpu_settings_and_nothing_secret(monkeypatch):
    for name in ("CUDA_VISIBLE_DEVICES", "ONEAPI_DEVICE_SELECTOR", "ONEAPI_KEY", "LLAMA_API_KEY", "ANYTHING"):
        monkeypatch.setenv(name, "marked")
    passed = {name for name, value in child_environment().items() if value == "marked"}
    assert passed == {"CUDA_VISIBLE_DEVICES", "ONEAPI_DEVICE_SELECTOR"}
