import pytest

from tests.support.packs import go_question, question, write_family
from tests.ui.journeys import connect, go_to_check, start, wait_for_end


@pytest.fixture
def pack(tmp_path):
    return write_family(tmp_path / "pack", "mixed", [question("sum"), go_question("twice")])


def test_without_docker_the_check_offers_to_run_the_rest(person, server, pack):
    connect(person, server.url, "model-a")
    go_to_check(person, pack)
    person.sees("Questions that no sandbox can run: 1.")
    assert not person.button("Start").isEnabled() and not person.button("Build what is missing")
    person.press("Run the other 1 question")
    start(person)
    wait_for_end(person)
    person.press("Result")
    person.sees("1 question was left out")
    assert len(server.chats) == 1


def test_the_check_builds_a_missing_image_and_shows_why_a_build_failed(
    person, server, pack, bare_docker, recipe
):
    recipe("go", "echo no route to the mirror; exit 1")
    connect(person, server.url, "model-a")
    go_to_check(person, pack)
    person.press("Build what is missing")
    person.sees("no route to the mirror")
    person.press("OK")
    recipe("go", "echo built")
    person.press("Build what is missing")
    person.sees("Questions that run in Docker: 1.")
    person.sees("Ready to start.")


def test_settings_builds_exports_removes_and_imports(person, pack, bare_docker, tmp_path):
    person.session.library.import_file(pack)
    person.press("Settings")
    person.sees("with 0 of 8 runtimes built")
    person.choose("Needed for", "mixed")
    person.sees("python | Python, SQL | 0 | ○ not built")
    person.sees("go | Go | 1 | ○ not built")
    person.press("Build what is missing")
    person.sees("with 1 of 8 runtimes built")
    person.press("Export…")
    person.pick_file(tmp_path / "go.zip")
    person.sees("with the SHA-256")
    person.wait_until(lambda: not person.session.jobs.under_way)
    person.click_row("Go")
    person.press("Remove…")
    person.press("Remove")
    person.sees("with 0 of 8 runtimes built")
    person.press("Import…")
    person.pick_file(tmp_path / "go.zip")
    person.sees("go | Go | 1 | ✓ built")
