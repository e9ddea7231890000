"""Real Playwright and Chromium. Each run costs seconds, so each test looks at several things."""

import base64
import contextlib
import json
import socket
import threading
import time

import psutil
import pytest

from tests.support.docker_engine import client
from tests.support.needs import need
from tests.web.folders import PACKAGE, SERVER, project_folder, spec, write
from zxdesk.core.errors import EnvironmentFault, Stopped
from zxdesk.sandbox.choice import Sandboxes
from zxdesk.web import on_host, tester
from zxdesk.web.host_programs import find_browser
from zxdesk.web.reading import read_project
from zxdesk.web.results import SpecRun, SpecTest

pytestmark = pytest.mark.timeout(600)
SPEC = "test/task-1.spec.js"
# It looks at its own container, and reports what it was allowed to do.
PROBE = """
const fs = require('fs'), tests = __dirname.replace('/code/', '/tests/') + '/../test'
const tries = {
  'read specs': () => fs.readdirSync(tests),
  'change specs': () => fs.writeFileSync(tests + '/task-1.spec.js', ''),
  'change packages': () => fs.appendFileSync(require.resolve('@playwright/test'), ''),
  'reach results': () => fs.readdirSync('/run/tester'),
  'signal the driver': () => process.kill(1, 0),
  'read the reference': () => fs.readFileSync(__dirname + '/answer.txt'),
  'see a key': () => process.env.SOME_API_KEY.length,
  'see a network': () => Object.keys(require('os').networkInterfaces()).find((name) => name !== 'lo').length,
  'write its own folder': () => fs.writeFileSync(__dirname + '/own', ''),
}
console.log(Object.keys(tries).filter((name) => { try { tries[name](); return true } catch {} }).join())
"""
MANY = spec("""const { execSync, exec } = require('child_process')
test.beforeEach(() => expect(1).toBe(1))
test.describe('group', () => {
  test('page', async ({ page }) => {
    await page.goto('/')
    await expect(page).toHaveTitle('scripted')
    expect(await page.evaluate(() => navigator.onLine)).toBe(true)
  })
})
test('programs', async () => {
  const command = `node ${process.env.EVAL_PROJECT_ROOT}/probe.js`
  expect(String(execSync(command))).toBe('write its own folder\\n')
  expect((await require('util').promisify(exec)(command)).stdout).toBe('write its own folder\\n')
})
test('empty', () => {})
test('skipped', () => test.skip())
test('wrong', () => expect(process.env.EVAL_PROJECT_ROOT + '/a.js').toBe('b.js'))
if (require('fs').existsSync(process.env.EVAL_PROJECT_ROOT + '/answer.txt')) test('dodged', () => {})
""")
WAITS = spec("""
test('first', async ({ page }) => { await page.goto('/') })
test('waits', async ({ page }) => { await page.waitForSelector('#never') })
""")


@pytest.fixture
def make_tester():
    with contextlib.closing(Sandboxes()) as sandboxes:
        yield lambda *args, **options: tester.tester_for(sandboxes.executor(*args, **options))


@pytest.fixture(scope="module")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("web")


@pytest.fixture
def host(shared_cache, monkeypatch):
    need(find_browser(), "no Chrome, Edge or Chromium is installed")
    monkeypatch.setenv("ZXDESK_CACHE", str(shared_cache))


def browsers_of(process):
    """Their main processes."""
    found = []
    for child in process.children(recursive=True):
        with contextlib.suppress(psutil.Error):
            line = " ".join(child.cmdline())
            found += [child] * ("--remote-debugging-pipe" in line and "--type=" not in line)
    return found


def test_in_docker_the_code_is_shut_in_and_each_test_is_accounted_for(
    docker_host, make_tester, tmp_path, monkeypatch
):
    monkeypatch.setenv("SOME_API_KEY", "secret")
    package = json.dumps(PACKAGE | {"scripts": {"build": "node src/probe.js"}})
    folder = project_folder(
        tmp_path / "my 项目", {SPEC: MANY, "package.json": package, "src/answer.txt": "42"}
    )
    before = sorted(folder.rglob("*"))
    result = make_tester().run_specs(
        SpecRun(read_project(folder), {"server.js": SERVER, "probe.js": PROBE}, (SPEC,))
    )
    assert (result.place, result.build_output) == ("docker", "write its own folder")
    assert [(test.title, test.status, test.assertion_lines) for test in result.tests] == [
        ("group › page", "passed", (7, 8)),
        ("programs", "passed", (13, 14)),
        ("empty", "passed", ()),
        ("skipped", "skipped", ()),
        ("wrong", "failed", (18,)),
        ("dodged", "not_run", ()),
    ], result.error_text
    assert base64.b64decode(result.tests[0].screenshot).startswith(b"\x89PNG")
    assert 'Received: "a.js"' in result.error_text and "\x1b" not in result.error_text
    assert sorted(folder.rglob("*")) == before


def test_a_cancel_ends_the_container(docker_host, make_tester, tmp_path):
    package = json.dumps(PACKAGE | {"scripts": {"build": "sleep 54321"}})
    project, cancelled = read_project(project_folder(tmp_path, {"package.json": package})), threading.Event()

    def ours():
        with client(docker_host) as api:
            label = f"zxdesk.sandbox.process={psutil.Process().pid}"
            return [each for each in api.containers(filters={"label": label}) if each["Mounts"]]

    def on_news(news):
        if news.code == "webrun.building" and ours():
            cancelled.set()

    with pytest.raises(Stopped):
        make_tester("docker", cancelled).run_specs(SpecRun(project, {}, (SPEC,), own_code=True), on_news)
    while ours():
        time.sleep(0.1)


def test_a_failed_install_is_a_fault_that_says_why(docker_host, make_tester, tmp_path):
    project = read_project(
        project_folder(tmp_path, {"package.json": '{"dependencies": {"not a name!": "1"}}'})
    )
    with pytest.raises(EnvironmentFault, match=r"couldn't be installed: .*not a name!"):
        make_tester().prepare(project)


def test_without_docker_only_own_code_runs_unless_the_user_consents(make_tester, tmp_path, monkeypatch):
    project = read_project(project_folder(tmp_path / "p"))
    monkeypatch.setenv("ZXDESK_BROWSER", str(write(tmp_path, {"browser": ""}) / "browser"))
    assert make_tester().obstacle(project).code == "webrun.needs_consent"
    with pytest.raises(EnvironmentFault, match="without a sandbox"):
        make_tester().judge(project, project.reference, 1)
    assert make_tester().place(project, own_code=True).name == "host"
    assert make_tester(unsandboxed=True).place(project).name == "host"
    assert make_tester("docker", unsandboxed=True).obstacle(project).code == "docker.not_running"
    monkeypatch.setenv("ZXDESK_BROWSER", str(tmp_path / "none"))
    assert make_tester(unsandboxed=True).obstacle(project).code == "webrun.no_browser"


def test_browsers_are_found_where_windows_keeps_them(tmp_path, monkeypatch):
    edge = "Microsoft/Edge/Application/msedge.exe"
    monkeypatch.delenv("ZXDESK_BROWSER", raising=False)
    for name in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(write(tmp_path, {edge: ""})))
    assert find_browser("win32") == tmp_path / edge


def test_on_the_host_a_pass_is_remembered_for_the_same_code_only(host, make_tester, tmp_path):
    body = """test('quiet', async ({ page }) => {
      await page.goto('/')
      expect([await page.title(), await page.textContent('h1')]).toEqual(['', 'Hello'])
    })"""
    project = read_project(project_folder(tmp_path, {SPEC: spec(body)}))
    run, ours = SpecRun(project, project.reference, (SPEC,), own_code=True, scripts=False), make_tester()
    first, again = ours.run_specs(run), ours.run_specs(run)
    assert (first.passed, first.place, first.cached) == (True, "host", False), first.error_text
    assert again == first.but(cached=True)
    broken = ours.run_specs(
        SpecRun(project, {"server.js": "throw Error('oops')"}, (SPEC,), own_code=True, scripts=False)
    )
    assert broken.failed_stage == "server" and "server.js:1" in broken.output and "oops" in broken.output
    assert "packages" not in broken.output


def test_a_busy_port_is_a_fault(host, make_tester, tmp_path, monkeypatch):
    project = read_project(project_folder(tmp_path))
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        monkeypatch.setattr(on_host, "free_port", lambda: squatter.getsockname()[1])
        with pytest.raises(EnvironmentFault, match="Another program is using port"):
            make_tester().run_specs(SpecRun(project, project.reference, (SPEC,), own_code=True))


def test_a_killed_browser_is_a_fault_and_nothing_is_left_running(host, make_tester, tmp_path, shared_cache):
    project, family = read_project(project_folder(tmp_path, {SPEC: WAITS})), []
    others = set(psutil.Process().children())

    def kill_the_browser(news):
        if isinstance(news, SpecTest) and news.title == "first":
            for child in set(psutil.Process().children()) - others:
                family.extend(child.children(recursive=True))
                for browser in browsers_of(child):
                    browser.kill()

    with pytest.raises(EnvironmentFault, match="browser was ended"):
        make_tester().run_specs(SpecRun(project, project.reference, (SPEC,), own_code=True), kill_the_browser)
    assert family and all(each.status() == "zombie" for each in psutil.wait_procs(family, 20)[1])
    assert not list(shared_cache.glob("web/packages/*/runs/*"))


def test_a_project_that_installs_at_each_attempt_says_that_it_needs_the_host(make_tester, tmp_path):
    package = json.dumps(PACKAGE | {"scripts": {"init": "cd $EVAL_PROJECT_ROOT && npm i"}})
    project = read_project(project_folder(tmp_path, {"package.json": package}))
    assert make_tester().obstacle(project).code == "webrun.needs_network"
    assert make_tester(unsandboxed=True).place(project).name == "host"
