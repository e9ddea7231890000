"""Real GGUF files, served by a llama.cpp that ZxDesk starts."""

import hashlib
import shutil
import subprocess

import gguf
import pytest

from tests.real_model.watching import servers, wait_for
from tests.support.commands import spawn_zxdesk, zxdesk
from tests.support.real_model import llama_server_path, smol_gguf
from zxdesk.core.hashing import file_hash
from zxdesk.core.targets import GgufTarget
from zxdesk.engine.events import TextArrived
from zxdesk.providers.gguf.header import read_header
from zxdesk.providers.gguf.program import package_of


def run(questions, *arguments):
    return zxdesk("run", "--questions", questions, "--max-tokens", 10, "--json", "--gguf", *arguments)


def test_a_batch_is_served_one_file_at_a_time(capital, exported):
    files = {quant: smol_gguf(quant) for quant in ("q8_0", "q4_0")}
    seen, at_once = set(), set()

    def has_ended():
        running = servers(app.pid)
        seen.update(running)
        at_once.add(len(running))
        return app.poll() is not None

    with spawn_zxdesk("run", "--questions", capital, "--max-tokens", 10, "--gguf", *files.values()) as app:
        wait_for(has_ended)
    assert (app.returncode, len(seen), max(at_once)) == (0, 2, 1)
    assert not any(process.is_running() for process in seen)
    runs = {each["model"]: each for each in zxdesk("runs", "--json").json}
    assert runs[files["q8_0"].stem]["score"] == 100
    for quant, path in files.items():
        export = exported(runs[path.stem]["run"])
        facts = export["results"][0]["evidence"][0]["turns"][0]["server"]
        assert facts == export["server"]
        assert facts["file"] == {
            "name": path.name,
            "sha256": file_hash(path),
            "size": path.stat().st_size,
            "quantisation": quant.upper(),
        }
        assert facts["build"].startswith(package_of(llama_server_path()) or "b")


def test_options_reach_the_server_and_any_path_will_do(start, tmp_path):
    path = tmp_path / "我的 模型, 2" / "-小模型, 第 1 版.gguf"
    path.parent.mkdir()
    shutil.copy(smol_gguf(), path)
    commands = []

    def listen(event):
        if isinstance(event, TextArrived) and not commands:
            commands.append(" ".join(servers()[0].cmdline()))

    _, (runner,) = start([GgufTarget(path=str(path), kv_cache="q8_0", gpu_layers=0, context=768)], listen)
    assert runner.wait(90)
    assert runner.summary().scoring_complete
    assert (runner.run.facts.context, runner.run.facts.file.name) == (768, path.name)
    assert "--cache-type-k q8_0 --cache-type-v q8_0 --gpu-layers 0" in commands[0]


def test_the_context_that_preflight_names_is_the_one_served(capital):
    options = (smol_gguf("q4_0"), "--context", 20000)
    findings = run(capital, *options, "--check-only").json["findings"]
    assert any("context of 8,192 tokens" in finding["message"] for finding in findings)
    assert run(capital, *options).json["server"]["context"] == 8192


def test_a_split_model_is_opened_by_any_part(capital, tmp_path):
    splitter = llama_server_path().with_stem("llama-gguf-split")
    command = [splitter, "--split-max-tensors", "140", "--no-tensor-first-split", smol_gguf(), tmp_path / "m"]
    subprocess.run(command, check=True, capture_output=True)
    parts = sorted(tmp_path.glob("m-*.gguf"))
    assert len(parts) == 3
    ran = run(capital, parts[2], parts[1])
    assert (ran.json["model"], ran.json["score"]) == ("m", 100)
    whole = b"".join(part.read_bytes() for part in parts)
    file = ran.json["server"]["file"]
    assert (file["sha256"], file["size"]) == (hashlib.sha256(whole).hexdigest(), len(whole))
    assert file["quantisation"] == "Q8_0"

    parts[1].rename(tmp_path / "renamed.gguf")
    missing = run(capital, parts[0])
    assert (missing.status, missing.json["error"]["code"]) == (2, "gguf.part_missing")
    assert parts[1].name in missing.err
    assert run(capital, tmp_path / "renamed.gguf").json["error"]["code"] == "gguf.not_gguf"


@pytest.mark.parametrize("kept", [0, 0.001, 0.5, 0.97, 0.99999])
def test_a_file_that_was_cut_off_is_refused_before_any_run(capital, tmp_path, kept):
    data = smol_gguf("q4_0").read_bytes()
    (path := tmp_path / "cut.gguf").write_bytes(data[: int(len(data) * kept)])
    ran = run(capital, path)
    assert (ran.status, ran.json["error"]["code"]) == (2, "gguf.not_gguf")
    assert zxdesk("runs", "--json").json == []


def test_an_unknown_architecture_pauses_the_run_with_the_reason(capital, tmp_path):
    data = smol_gguf("q4_0").read_bytes()
    (path := tmp_path / "new.gguf").write_bytes(data[:2000].replace(b"llama", b"zorbo") + data[2000:])
    ran = run(capital, path)
    assert (ran.status, ran.json["status"], ran.results["france"]["outcome"]) == (1, "paused", "pending")
    assert "unknown model architecture: 'zorbo'" in ran.err
    assert "use a newer llama.cpp" in ran.err


def test_the_header_reads_as_in_the_gguf_package():
    path = smol_gguf("q4_0")
    fields = gguf.GGUFReader(path).fields
    layers, width, heads, kv_heads, context = (
        fields[f"llama.{name}"].contents()
        for name in (
            *("block_count", "embedding_length"),
            *("attention.head_count", "attention.head_count_kv", "context_length"),
        )
    )
    header = read_header(path)
    assert f"MOSTLY_{header.quantisation}" == gguf.LlamaFileType(fields["general.file_type"].contents()).name
    assert header.trained_context == context
    assert header.cache_values_per_token == layers * kv_heads * 2 * width // heads
    assert header.mentions_tools == ("tools" in fields["tokenizer.chat_template"].contents())
