"""Building, moving and removing images, with small recipes on an engine of the tests' own."""

import contextlib
import hashlib
import io
import json
import re
import threading
import zipfile

import pytest

from tests.support.docker_engine import client
from tests.support.jobs import eventually
from tests.support.small_images import BASE
from zxdesk.core.errors import BadInput, EnvironmentFault, Stopped
from zxdesk.sandbox.docker.sandbox import DockerSandbox
from zxdesk.sandbox.job import Runtime

GO, C = Runtime.GO, Runtime.C
LIST = "zxdesk-runtimes.json"


@pytest.fixture
def api(small_engine):
    with client(small_engine.address) as api:
        yield api


@pytest.fixture
def images(small_engine, recipe):
    with contextlib.closing(DockerSandbox(small_engine.address)) as sandbox:
        yield sandbox.images
        for runtime in (GO, C):
            sandbox.images.remove(runtime)


@pytest.fixture(scope="module")
def kept():
    return {}


@pytest.fixture
def exported(images, tmp_path, kept):
    """An archive of two images, which the engine no longer has."""
    path = tmp_path / "运行 时.zip"
    if not kept:
        kept["images"] = {runtime: images.build(runtime) for runtime in (GO, C)}
        checksum = images.export_archive([GO, C, GO], path)
        kept["bytes"] = path.read_bytes()
        assert checksum == hashlib.sha256(kept["bytes"]).hexdigest()
        for runtime in (GO, C):
            images.remove(runtime)
    path.write_bytes(kept["bytes"])
    return path


def tags(api):
    return [tag for image in api.images() for tag in image["RepoTags"] or () if "<none>" not in tag]


def test_a_build_reports_progress_and_a_new_recipe_needs_a_new_build(images, recipe, api):
    recipe(GO, "echo compiling")
    seen = []
    assert images.image(GO) is None
    built = images.build(GO, lambda share, line: seen.append((share, line)))
    shares, lines = zip(*seen, strict=True)
    assert (built, shares[-1]) == (images.image(GO), 1)
    assert list(shares) == sorted(shares)
    assert "compiling" in lines
    assert images.engine_version() == api.version()["Version"]
    recipe(GO, "echo otherwise")
    assert images.image(GO) is None
    images.remove(GO)
    assert tags(api) == [BASE]


def test_a_failed_build_gives_its_last_words(images, recipe, api):
    recipe(GO, "echo no such $((6 * 7)) >&2; exit 1")
    with pytest.raises(EnvironmentFault, match=r"go runtime couldn't be built.*no such 42"):
        images.build(GO)
    assert (images.image(GO), api.containers(all=True)) == (None, [])


@pytest.mark.parametrize("config", [{"credsStore": "absent"}, {"credHelpers": {"example.test": "absent"}}])
def test_a_build_does_without_a_credential_helper_that_cannot_be_run(images, tmp_path, monkeypatch, config):
    """Docker Desktop names one, and an app started from the Finder doesn't have it on its PATH."""
    (tmp_path / "config.json").write_text(json.dumps(config))
    monkeypatch.setenv("DOCKER_CONFIG", str(tmp_path))
    assert images.build(GO) == images.image(GO)


def test_a_cancel_ends_a_silent_build(images, recipe, api):
    recipe(GO, "echo begun; while :; do :; done")
    cancelled = threading.Event()
    with pytest.raises(Stopped):
        images.build(GO, lambda share, line: line == "begun" and cancelled.set(), cancelled)
    eventually(lambda: not api.containers(all=True))
    assert images.image(GO) is None


def test_an_archive_brings_back_the_same_images(images, exported, kept):
    shares = []
    assert images.image(GO) is None
    assert images.import_archive(exported, lambda share, line: shares.append(share)) == kept["images"]
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] == 1


def relisted(change):
    def rewrite(data):
        source, target = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
        contents = json.loads(source.read(LIST))
        change(contents)
        with zipfile.ZipFile(target, "w") as archive:
            archive.writestr("images.tar", source.read("images.tar"))
            archive.writestr(LIST, json.dumps(contents))
        return target.getvalue()

    return rewrite


SPOILT = {
    "empty": (lambda data: b"", "foreign_archive"),
    "cut short": (lambda data: data[:-100], "foreign_archive"),
    "docker's own tar": (
        lambda data: zipfile.ZipFile(io.BytesIO(data)).read("images.tar"),
        "foreign_archive",
    ),
    "another zip": (lambda data: data.replace(LIST.encode(), b"x" * len(LIST)), "foreign_archive"),
    "a later format": (relisted(lambda listed: listed.update(format=2)), "foreign_archive"),
    "an unlisted image": (relisted(lambda listed: listed["images"].pop()), "foreign_archive"),
    "a flipped bit": (lambda data: data[:9999] + bytes([data[9999] ^ 1]) + data[10000:], "damaged_archive"),
    "another checksum": (relisted(lambda listed: listed.update(sha256="0" * 64)), "damaged_archive"),
    "another id": (relisted(lambda listed: listed["images"][1].update(id="sha256:0")), "damaged_archive"),
    "another recipe": (
        relisted(lambda listed: listed["images"][0].update(tag="zxdesk-go:0")),
        "other_release",
    ),
    "another processor": (relisted(lambda listed: listed.update(architecture="s390x")), "other_processor"),
}


@pytest.mark.parametrize("name", SPOILT)
def test_a_spoilt_archive_is_refused_and_changes_nothing(images, exported, api, name):
    spoil, code = SPOILT[name]
    exported.write_bytes(spoil(exported.read_bytes()))
    with pytest.raises(BadInput, match=re.escape(str(exported))) as raised:
        images.import_archive(exported)
    assert raised.value.message.code == f"docker.{code}"
    assert tags(api) == [BASE]


def test_an_image_with_the_wrong_id_does_not_replace_the_one_in_use(images, exported):
    in_use = images.build(C)
    exported.write_bytes(SPOILT["another id"][0](exported.read_bytes()))
    with pytest.raises(BadInput):
        images.import_archive(exported)
    assert images.image(C) == in_use


@pytest.mark.parametrize("name", ["missing.zip", "."])
def test_an_archive_that_cannot_be_read(images, tmp_path, name):
    with pytest.raises(BadInput, match="can't be read"):
        images.import_archive(tmp_path / name)


def test_a_failed_export_leaves_the_earlier_file(images, tmp_path):
    folder = tmp_path / "out"
    path, cancelled = folder / "runtimes.zip", threading.Event()
    images.build(GO)
    with pytest.raises(EnvironmentFault, match="can't be written"):
        images.export_archive([GO], path)
    folder.mkdir()
    with pytest.raises(EnvironmentFault, match=r"Is a directory\. Choose"):
        images.export_archive([GO], folder, lambda *_: pytest.fail("it began to write"))
    path.write_text("earlier")
    with pytest.raises(EnvironmentFault, match="c runtime isn't built"):
        images.export_archive([GO, C], path)
    with pytest.raises(Stopped):
        images.export_archive([GO], path, lambda *_: cancelled.set(), cancelled)
    assert [(file, file.read_text()) for file in folder.iterdir()] == [(path, "earlier")]
