"""A check of the template in a real browser, with one hollow test added."""

import pytest

from tests.support.commands import zxdesk

SCRIPT = "document.querySelector('#left').addEventListener('click', () => alert('Keep going'))\n"
HOLLOW = """
test('the count cheers', async ({ page }) => {
  await page.goto('/index.html')
  page.on('dialog', async (dialog) => {
    expect(dialog.message()).toBe('Keep going')
    await dialog.accept()
  })
  await page.locator('#left').click()
})
"""


@pytest.mark.timeout(900)
def test_an_assertion_in_a_callback_is_flagged_and_a_task_of_plain_html_is_not(docker_host, tmp_path):
    folder = tmp_path / "my list 清单"
    zxdesk("project", "new", folder)
    for name, addition in (("src/app.js", SCRIPT), ("test/task-3.spec.js", HOLLOW)):
        (folder / name).write_text((folder / name).read_text() + addition)
    before = sorted(folder.rglob("*"))

    ran = zxdesk("project", "check", folder, "--json")

    assert (ran.status, ran.json["ok"], ran.json["tests"]) == (1, False, 5)
    assert [(each["task"], each["message"].partition(".")[0]) for each in ran.json["problems"]] == [
        (
            "task-3",
            "“the count cheers” passes without executing an assertion when the page's scripts are disabled",
        )
    ]
    assert {each["code"] for each in ran.json["notes"]} - {"studio.overloaded"} == {"studio.size"}
    assert sorted(folder.rglob("*")) == before
