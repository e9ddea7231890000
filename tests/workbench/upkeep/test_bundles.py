"""Runs that travel, and bundles that must not get in."""

import json
import random
import shutil
import stat
import zipfile
from pathlib import Path

import pytest

from tests.support.commands import zxdesk
from tests.support.packs import question, write_family
from tests.support.questions import write_sums
from tests.support.rig import Rig, model_on, sql
from tests.support.tampering import ZIPPERS, at, files_in, repack, rezip, tamper
from tests.support.web_runs import use_word_tester, write_project
from zxdesk.core.errors import BadInput
from zxdesk.core.settings import Settings, WebOptions
from zxdesk.core.targets import ServerTarget
from zxdesk.web import project as project_module
from zxdesk.web.project import Project
from zxdesk.workbench.archive import packed, unpacked
from zxdesk.workbench.bundles import writing
from zxdesk.workbench.bundles.layout import BUNDLE
from zxdesk.workbench.bundles.reading import read_bundle

KEY = "sk-not-for-anyone-else"


def export(path, *runs):
    return zxdesk("export", *runs, "--format", "bundle", "--output", path, "--json")


@pytest.fixture
def bundle(home, mixed, tmp_path):
    if not (kept := mixed.folder / "runs 运行.zxbundle").exists():
        writing.write_bundle(home, [mixed.run], kept)
    return Path(shutil.copy(kept, tmp_path))


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    def move():
        monkeypatch.setenv("ZXDESK_HOME", str(tmp_path / "elsewhere"))
        return tmp_path / "elsewhere"

    return move


def test_runs_reach_a_new_folder_whole_and_audit_clean(mixed, edited, tmp_path, elsewhere):
    zxdesk(
        "regrade",
        mixed.run,
        "--questions",
        edited(wrong={"grader": {"type": "math", "answer": "41"}}),
        "--yes",
    )

    def seen(run):
        audit = zxdesk("audit", run, "--json").json
        shown = zxdesk("show", run, "--id", "wrong", "--id", "judged", "--id", "part2", "--json").json
        return audit["ok"], audit["fingerprint"], shown["score"], shown["comparability_key"], shown["results"]

    before = [seen(run) for run in (mixed.run, mixed.reused)]
    assert export(tmp_path / "b.zip", mixed.run, mixed.reused).status == 0
    elsewhere()
    for is_new in (True, False):
        assert [each["new"] for each in zxdesk("import", tmp_path / "b.zip", "--json").json["runs"]] == [
            is_new
        ] * 2
    assert [seen(run) for run in (mixed.run, mixed.reused)] == before and before[0][0]
    assert zxdesk("runs").out.count("imported") == 2
    assert "Imported from a bundle" in zxdesk("show", "last").out


def test_a_run_s_own_bundle_is_known_and_another_state_of_it_gets_a_new_id(mixed, bundle):
    assert "is here already" in zxdesk("import", bundle).out
    zxdesk("review", mixed.run, "--id", "wrong", "--pass", "--reason", "Close enough.")
    (first,), (second,) = (zxdesk("import", bundle, "--json").json["runs"] for _ in range(2))
    assert (first["new"], second["new"]) == (True, False) and mixed.run != first["run"] == second["run"]
    scores = [zxdesk("show", run, "--json").results["wrong"]["score"] for run in (mixed.run, first["run"])]
    assert (scores, zxdesk("audit", "--all").status) == ([100, 0], 0)


def edit(files, prefix, old, new):
    (name,) = (each for each in files if each.startswith(prefix))
    assert old in files[name]
    return files | {name: files[name].replace(old, new)}


def link():
    member = zipfile.ZipInfo("runs/00000000.jsonl")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member, b"../zxdesk.db"


def without(files, prefix):
    return {name: data for name, data in files.items() if not name.startswith(prefix)}


SPOILED = {
    **{
        name: ("leads out", lambda path, files, name=name: repack(path, files | {name: b"x"}, manifest={}))
        for name in ("../evil", "runs/../../evil", "/evil", "C:/evil", "runs\\..\\..\\evil")
    },
    "a link": ("is a link", lambda path, files: repack(path, files, link())),
    "a name twice": ("twice", lambda path, files: repack(path, files, next(iter(files.items())))),
    "a stowaway": ("does not belong", lambda path, files: repack(path, files | {"a.exe": b""}, manifest={})),
    "a bomb": ("times its size", lambda path, files: repack(path, files, ("runs/a", bytes(2**23)))),
    "another method": ("another way", lambda path, files: repack(path, files, method=zipfile.ZIP_BZIP2)),
    "newer": ("newer ZxDesk", lambda path, files: repack(path, files, manifest={"version": 2, "files": 7})),
    "no manifest": ("did not write", lambda path, files: repack(path, without(files, "manifest"))),
    "no paper": ("is missing", lambda path, files: repack(path, without(files, "papers"), manifest={})),
    "zipped whole": (
        "with a.zxbundle inside",
        lambda path, files: repack(path, {"a.zxbundle": path.read_bytes()}),
    ),
    "a path in the manifest alone": (
        "leads out",
        lambda path, files: repack(path, files, manifest={"files": {"runs/../../evil": ""}}),
    ),
    "a reply, zipped again": (
        "checksum",
        lambda path, files: rezip(repack(path, edit(files, "runs", b"is 41", b"is 42")), "Finder"),
    ),
    "cut short": ("is damaged", lambda path, files: path.write_bytes(path.read_bytes()[:-300])),
    "a reply": ("checksum", lambda path, files: repack(path, edit(files, "runs", b"is 41", b"is 42"))),
    "a reply and the manifest": (
        "wrong · Reply",
        lambda path, files: repack(path, edit(files, "runs", b"is 41", b"is 42"), manifest={}),
    ),
    "a question": (
        "fails its audit",
        lambda path, files: repack(path, edit(files, "papers", b"40 + 2", b"40 + 1"), manifest={}),
    ),
    "an id that is a path": (
        "line 1",
        lambda path, files: repack(path, edit(files, "runs", b'{"id":"', b'{"id":"../'), manifest={}),
    ),
    "deep nesting": (
        "line 2",
        lambda path, files: repack(
            path, edit(files, "runs", b'"values": ', b'"values": ' + b"[" * 5000), manifest={}
        ),
    ),
}


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize("how", SPOILED)
def test_a_spoiled_bundle_is_refused_whole(bundle, elsewhere, tmp_path, how):
    words, spoil = SPOILED[how]
    spoil(bundle, files_in(bundle))
    folder = elsewhere()
    ran = zxdesk("import", bundle, "--json")
    assert (ran.status, ran.json["error"]["code"]) == (2, "bundle.refused")
    assert words in ran.err and bundle.name in ran.err and ran.json["error"]["remedy"]
    assert sql(folder, "SELECT (SELECT count(*) FROM run), (SELECT count(*) FROM paper)") == [(0, 0)]
    assert not list(tmp_path.rglob("evil"))


@pytest.mark.parametrize("by", ZIPPERS)
def test_a_bundle_that_was_unzipped_and_zipped_again_is_the_same(bundle, by):
    (right,) = read_bundle(bundle)
    assert [each.stored for each in read_bundle(rezip(bundle, by))] == [right.stored]


def test_no_flipped_byte_gives_other_runs(bundle):
    sound, chance, refused = bundle.read_bytes(), random.Random(5), 0
    (right,) = read_bundle(bundle)
    for place in [*chance.sample(range(len(sound)), 20), *range(len(sound) - 300, len(sound), 11)]:
        bundle.write_bytes(
            sound[:place] + bytes([sound[place] ^ 1 << chance.randrange(8)]) + sound[place + 1 :]
        )
        try:
            assert [each.stored for each in read_bundle(bundle)] == [right.stored]
        except BadInput:
            refused += 1
    assert refused > 25


def test_a_forged_verdict_is_neither_sent_nor_taken_although_every_hash_agrees(
    home, mixed, tmp_path, monkeypatch
):
    tamper(home, f"UPDATE verdict SET body = json_set(body, '$.score', 100) WHERE {at('wrong')}")
    tamper(home, "UPDATE verdict SET sha256 = checksum(effort, body)")
    assert export(tmp_path / "b", mixed.run).json["error"]["code"] == "audit.not_sound"
    assert not (tmp_path / "b").exists()
    monkeypatch.setattr(writing, "require_none", lambda *_: None)
    export(tmp_path / "b", mixed.run)
    assert "wrong · Verdict: Stored: score 100" in zxdesk("import", tmp_path / "b").err


def test_the_most_repetitive_reply_is_not_taken_for_a_bomb(tmp_path):
    (tmp_path / "b").write_bytes(b"".join(packed(BUNDLE, [("runs/a", [b"a" * 2**20] * 32)])))
    with unpacked(tmp_path / "b", BUNDLE) as archive:
        assert 200 < archive.size / (tmp_path / "b").stat().st_size < 250


@pytest.fixture
def keyed(tmp_path, model, monkeypatch):
    """An unfinished run, on a server that takes a key."""
    monkeypatch.setenv("PRIVATE_VARIABLE", KEY)
    pack = write_family(tmp_path / "private-folder", "f", [question("right"), question("spoiled")])
    options = (*model_on(model), "--api-key-env", "PRIVATE_VARIABLE", "--header", "X-Team: private-team")
    return lambda *more: zxdesk("run", "--questions", pack, *options, *more, "--json").json["run"]


def test_no_key_header_or_folder_travels(keyed, tmp_path):
    export(tmp_path / "b", keyed())
    packed_text = b"".join(files_in(tmp_path / "b").values()).decode()
    assert (
        "The answer is 42" in packed_text and KEY not in packed_text and "private" not in packed_text.lower()
    )
    pasted = export(tmp_path / "c", keyed("--system", f"My key is {KEY}"))
    assert pasted.json["error"]["code"] == "bundle.holds_key" and KEY not in pasted.out + pasted.err


def test_nothing_that_a_bundle_names_is_used_until_the_user_chooses_their_own(
    keyed, model, tmp_path, elsewhere
):
    export(path := tmp_path / "b", keyed("--judge-url", model.url, "--judge-model", "model-b"))
    files = edit(files_in(path), "runs", b'"key_env":null', b'"key_env":"PRIVATE_VARIABLE"')
    files = edit(files, "runs", b'"allow_host":false', b'"allow_host":true')
    pack = json.dumps(str(tmp_path / "private-folder" / "f.yaml")).encode()
    repack(path, edit(files, "runs", b'"f.yaml"', pack), manifest={})
    write_family(
        tmp_path / "private-folder", "f", [question("right", grader={"type": "math", "answer": "0"})]
    )
    folder = elsewhere()
    assert zxdesk("import", path).status == 0
    model.chats.clear()
    for command in ("resume", "retry", "judge", "run --again", "run --extend", "resume --use-my-models"):
        assert zxdesk(*command.split(), "last", "--json").json["error"]["code"].startswith("bundle."), command
    assert zxdesk("regrade", "last", "--yes", "--json").json["changed"] is False
    assert model.chats == []
    assert sql(folder, "SELECT plan ->> '$.settings.allow_host', plan ->> '$.target.key_env' FROM run") == [
        (0, None)
    ]

    zxdesk("models", "add", *model_on(model), "--model", "model-b")
    model.script = lambda wire: wire.reply("42")
    resumed = zxdesk("resume", "last", "--use-my-models", "--json").json
    assert (resumed["score"], resumed["imported"], zxdesk("audit", "last").status) == (100, True, 0)
    assert not any(KEY in str(each.headers) for each in model.chats)


def test_an_imported_reply_is_executed_only_with_consent(mixed, bundle, edited, elsewhere):
    elsewhere()
    zxdesk("import", bundle)
    options = (
        "--questions",
        edited(wrong={"grader": {"type": "regex", "answer": r"4\d"}, "reference": "41"}),
        "--json",
    )
    assert zxdesk("regrade", "last", *options).json["error"]["code"] == "regrade.needs_consent"
    assert zxdesk("regrade", "last", *options, "--execute").json["executed_again"] == 1


def test_a_web_project_travels_with_its_screenshots(home, server, tmp_path, elsewhere, monkeypatch):
    use_word_tester(monkeypatch)
    server.script = lambda wire: wire.reply("index.html\n```html\n<p>done-0 done-1</p>\n```")
    project = write_project(tmp_path / "words")
    with Rig(home, server) as rig:
        target = ServerTarget(model="model-a", urls=(server.url,))
        rig.ended(rig.control.start(rig.bench.projects.batch(project, [target], WebOptions(), Settings()))[0])
    assert zxdesk("regrade", "last", "--json").json["changed"] is False
    (project / "test" / "task-2.spec.js").write_text("// stricter")
    assert len(zxdesk("regrade", "last", "--json").json["ask_again"]) == 3
    shown = ("show", "last", "--id", "words/task-1", "--id", "words/task-2", "--id", "words/task-3", "--json")
    before = zxdesk(*shown).results
    assert [each["score"] for each in before.values()] == [100, 0, 0] and "iVBOR" in json.dumps(before)
    export(tmp_path / "b", "last")
    elsewhere()
    assert zxdesk("import", tmp_path / "b").status == zxdesk("audit", "last").status == 0
    assert zxdesk(*shown).results == before


@pytest.mark.parametrize(
    ("files", "words"), [({"../../evil": ""}, "../../evil"), ({"large": "a" * 2**20}, "> 1 MB")]
)
def test_the_project_inside_a_bundle_is_checked_too(home, server, tmp_path, monkeypatch, files, words):
    use_word_tester(monkeypatch)
    pack = Project.packed
    monkeypatch.setattr(Project, "packed", lambda self: pack(self.but(harness=self.harness | files)))
    with Rig(home, server) as rig, monkeypatch.context() as lax:
        lax.setattr(project_module, "require_inside", lambda paths: None)
        target, folder = ServerTarget(model="model-a", urls=(server.url,)), write_project(tmp_path / "words")
        server.script = lambda wire: wire.reply("No.")
        rig.ended(rig.control.start(rig.bench.projects.batch(folder, [target], WebOptions(), Settings()))[0])
        writing.write_bundle(home, ["last"], tmp_path / "b")
    project_module.unpacked.cache_clear()
    monkeypatch.setattr(project_module, "_MOST_UNPACKED_BYTES", 2**20)
    with pytest.raises(BadInput, match=words):
        read_bundle(tmp_path / "b")


def test_a_batch_that_stopped_when_decided_travels_and_stays_stopped(tmp_path, elsewhere):
    options = ("--baseline", "reference", "--baseline", "wrong", "--stop-when-decided", 5, "--json")
    runs = zxdesk("run", "--questions", write_sums(tmp_path / "q.jsonl", 50), *options).json
    assert zxdesk("audit", "--all").status == 0
    export(tmp_path / "b", *(each["run"] for each in runs))
    elsewhere()
    zxdesk("import", tmp_path / "b")
    assert {each["status"] for each in (*runs, *zxdesk("runs", "--json").json)} == {"decided"}
    assert zxdesk("resume", "last", "--to-the-end", "--json").json["error"]["code"] == "bundle.foreign"
