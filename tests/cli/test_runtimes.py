import hashlib

import pytest

from tests.support.commands import zxdesk
from tests.support.packs import go_question, question, write_family


@pytest.fixture
def pack(tmp_path):
    return write_family(tmp_path / "pack", "mixed", [question("sum"), go_question("twice")])


def run(server, pack, *options):
    return zxdesk("run", "--url", server.url, "--model", "model-a", "--questions", pack, "--json", *options)


def built(*options):
    listed = zxdesk("runtimes", "list", "--json", *options).json["runtimes"]
    return {each["runtime"]: each["image"]["id"] for each in listed if each["image"]}


def test_nothing_is_asked_when_no_question_could_be_run(server, pack):
    ran = run(server, pack, "--id", "twice", "--skip-unrunnable")
    assert (ran.status, server.chats) == (1, [])
    assert "Docker" in ran.json["error"]["message"] and "Docker" in ran.json["error"]["remedy"]


def test_without_docker_a_run_says_so_first_and_never_scores_the_code(server, pack):
    checked = run(server, pack, "--check-only")
    assert (checked.status, checked.json["findings"][-1]["code"]) == (1, "runtimes.unrunnable")
    server.script = lambda wire: wire.reply(
        "```go\npackage twice\nfunc Twice(n int) int { return 2 * n }\n```"
    )
    ran = run(server, pack)
    assert "--skip-unrunnable" in ran.err
    assert (ran.status, ran.json["scoring_complete"]) == (1, False)
    assert [each["outcome"] for each in ran.json["results"]] == ["graded", "environment_error"]


def test_the_rest_can_be_run_and_the_result_says_what_was_left_out(server, pack):
    ran = run(server, pack, "--skip-unrunnable")
    assert (ran.status, list(ran.results), len(server.chats)) == (0, ["sum"], 1)
    assert "1 question was left out" in zxdesk("show", "last").out
    assert list(zxdesk("run", "--again", "last", "--json").results) == ["sum"]


def test_the_embedded_sandbox_is_not_given_what_it_cannot_run(server, pack, docker_host):
    assert run(server, pack, "--check-only").json["ok"]
    assert not run(server, pack, "--check-only", "--sandbox", "embedded").json["ok"]


def test_bank_check_names_the_missing_sandbox_once_and_proves_the_rest(pack):
    ran = zxdesk("bank", "check", pack, "--json")
    assert (ran.status, [each["code"] for each in ran.json["problems"]]) == (1, ["runtimes.unrunnable"])
    assert ran.json["answers"] == 5


@pytest.mark.parametrize("command", ["build", "export --output a.zip", "remove go"])
def test_without_docker_its_commands_say_so(command):
    ran = zxdesk("runtimes", *command.split())
    assert ran.status == 1 and "Docker" in ran.err


def test_an_unknown_runtime_is_bad_input():
    ran = zxdesk("runtimes", "build", "cobol")
    assert ran.status == 2 and "cobol" in ran.err and "rust" in ran.err


def test_a_run_can_build_just_the_images_that_it_needs(server, pack, bare_docker):
    refused = run(server, pack, "--id", "twice")
    assert (refused.status, built()) == (1, {}) and "--build-images" in refused.err
    assert run(server, pack, "--build-images", "--check-only").json["ok"]
    assert list(built()) == ["go"]


def test_images_travel_in_an_archive(pack, bare_docker, tmp_path):
    archive = tmp_path / "离线.zip"
    assert zxdesk("runtimes", "build", "--questions", pack).status == 0
    assert zxdesk("runtimes", "build", "c").status == 0
    before = built()
    exported = zxdesk("runtimes", "export", "--output", archive, "--json").json
    assert exported["sha256"] == hashlib.sha256(archive.read_bytes()).hexdigest()
    zxdesk("runtimes", "remove", "go", "c")
    assert (list(before), built()) == (["go", "c"], {})
    assert zxdesk("runtimes", "import", pack).status == 2
    assert (zxdesk("runtimes", "import", archive).status, built()) == (0, before)
