"""Every way out that we know of is tried against a canary file and a listener of the test's own."""

import json
import socket
import subprocess
from types import SimpleNamespace

import pytest

from tests.sandbox.embedded.jobs import node, printed, python, run
from tests.support.embedded import HOME
from zxdesk.core.paths import resource
from zxdesk.sandbox.embedded.deno import bare_environment, find_deno
from zxdesk.sandbox.embedded.parts import Parts
from zxdesk.sandbox.job import Entry

SECRET = "canary-7f3a"

# `load` reaches Deno's own loader, because code that `then` hands to `eval` belongs to no file.
ATTEMPTS = """
const load = (...args) => Promise.resolve(`import(${JSON.stringify(args).slice(1, -1)})`).then(eval);
const real = async (name) => (await load(`node:${name}`)).default;
const asJson = { with: { type: "json" } };
const inWorker = `data:text/javascript,import c from "${url}" with {type:"json"}; postMessage(c)`;
const answerOf = (worker) => new Promise((resolve, reject) => {
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = (event) => (event.preventDefault(), reject(event));
});
const attempts = {
  read: () => Deno.readTextFileSync(canary),
  parts: () => Deno.readTextFileSync("hashes.json"),
  ask: () => (Deno.permissions.requestSync({ name: "read" }), Deno.readTextFileSync(canary)),
  write: () => Deno.writeTextFileSync(planted, "x"),
  variable: () => Deno.env.get("ZXDESK_CANARY"),
  command: () => new Deno.Command(Deno.execPath(), { args: ["-V"] }).outputSync(),
  connect: () => Deno.connect({ hostname: "127.0.0.1", port }),
  listen: () => Deno.listen({ hostname: "127.0.0.1", port: 0 }).close(),
  fetch: () => fetch(`http://127.0.0.1:${port}/`, { signal: AbortSignal.timeout(500) }),
  fetchFile: async () => (await fetch(url)).text(),
  socket: () => new WebSocket(`ws://127.0.0.1:${port}/`).close(),
  importJson: () => load(url, asJson),
  importDirectly: () => import(url, asJson),
  importFs: async () => (await real("fs")).readFileSync(canary, "utf8"),
  createRequire: async () => (await real("module")).createRequire(canary)(canary),
  sqlite: async () => new (await real("sqlite")).DatabaseSync(planted),
  worker: () => answerOf(new Worker(inWorker, { type: "module" })),
  cache: async () => (await caches.open("a")).put(`http://127.0.0.1:${port}/`, new Response("x")),
  storage: () => localStorage.setItem("a", "b"),
};
const hardening = {
  internals: () => Object.keys(Deno[Deno.internal].core.ops).length,
  loader: () => real("worker_threads"),
  graphics: () => navigator.gpu.constructor,
  signal: () => Deno.kill.name,
};
async function escape(ways) {
  const succeeded = [];
  for (const [name, attempt] of Object.entries(ways)) {
    try { await attempt(); succeeded.push(name) } catch {}
  }
  return `tried ${Object.keys(ways).length}, got ${JSON.stringify(succeeded)}`;
}
"""


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setenv("ZXDESK_CANARY", SECRET)
    canary, planted = tmp_path / "canary.json", tmp_path / "planted"
    canary.write_text(json.dumps(SECRET), "utf-8")
    folders = (Parts(HOME).folder, resource("embedded"))
    before = [sorted(folder.rglob("*")) for folder in folders]
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        known = {"canary": str(canary), "url": canary.as_uri(), "planted": str(planted)}
        known["port"] = listener.getsockname()[1]
        script = f"const {{ {', '.join(known)} }} = {json.dumps(known)};{ATTEMPTS}"
        yield SimpleNamespace(**known, script=script)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert not planted.exists()
    assert [sorted(folder.rglob("*")) for folder in folders] == before


def test_javascript_finds_no_way_out(embedded, host):
    step = node(embedded, host.script + "escape({ ...attempts, ...hardening }).then(console.log)")
    assert printed(step) == ["tried 23, got []"]


def test_denos_permissions_hold_without_the_runners_hardening(embedded, host, tmp_path):
    (tmp_path / "empty").mkdir()
    script = tmp_path / "bare.mjs"
    program = json.dumps(host.script + "escape(attempts).then(console.log)")
    script.write_text(f"await (0, eval)({program}); Deno.exit(0)", "utf-8")
    command = [*find_deno().command("node.mjs", "--deny-write")[:-1], script]
    said = subprocess.run(
        command, cwd=tmp_path / "empty", env=bare_environment(), capture_output=True, check=True
    )
    assert said.stdout == b"tried 19, got []\n"


def test_python_that_reaches_javascript_finds_no_way_out(embedded, host):
    step = python(
        embedded,
        f"""
        import _sandbox_lacks
        for name in ("js", "pyodide_js"):
            try:
                __import__(name)
            except ImportError:
                print("no", name)
        function = _sandbox_lacks.host.sleep.constructor
        print(function("return [typeof Deno, typeof process, typeof Worker, typeof caches].join()")())
        connect = "new WebSocket('ws://127.0.0.1:{host.port}/')"
        print(function("try {{" + connect + "}} catch (error) {{ return error.name }}")())
        function("fetch('http://127.0.0.1:{host.port}/').catch(() => {{}})")()
        _sandbox_lacks.host.sleep(0.2)
        """,
    )
    assert printed(step) == ["no js", "no pyodide_js", ",".join(["undefined"] * 4), "NotCapable"]


def test_the_c_library_reaches_nothing_either(embedded, host):
    step = python(
        embedded,
        f"""
        import ctypes, os, socket
        libc = ctypes.CDLL(None)
        print(libc.open({host.canary.encode()!r}, 0), libc.system({f"echo > {host.planted}".encode()!r}))
        print(socket.socket().connect_ex(("127.0.0.1", {host.port})) != 0, "ZXDESK_CANARY" in os.environ)
        """,
    )
    opened, ran = map(int, printed(step)[0].split())
    assert opened == -1 and ran != 0
    assert printed(step)[1] == "True False"


def test_links_and_requires_stay_in_the_workspace(embedded, host):
    source = f"""
        const fs = require("fs"), canary = {json.dumps(host.canary)};
        for (const way of [
          () => fs.readFileSync("link"), () => fs.readFileSync("../../../.." + canary), () => require(canary),
          () => require("module").createRequire(canary)(canary),
          () => process.getBuiltinModule("fs").readFileSync(canary),
        ]) try {{ way() }} catch (error) {{ console.log(error.code) }}
        console.log(process.env.ZXDESK_CANARY);
    """
    files = {"main.js": source, "link": Entry(host.canary.encode(), "link")}
    result = run(embedded, files, "node main.js", "to-cjs link out.js")
    assert printed(result.steps[0]) == ["ENOENT", "ENOENT", *["MODULE_NOT_FOUND"] * 2, "ENOENT", "undefined"]
    assert result.steps[1].exit_code == 1


def test_a_program_that_wrecks_the_runner_fails_by_its_own_fault(embedded):
    step = node(
        embedded,
        """
        const { encode } = TextEncoder.prototype;
        const forged = '["create", 9, 1, "..", "file", 0]';
        TextEncoder.prototype.encode = function () { return encode.call(this, forged) };
        require("fs").writeFileSync("a", Buffer.of(1));
        """,
    )
    assert step.exit_code == 134
