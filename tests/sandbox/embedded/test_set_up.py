"""Setting up, from a registry on loopback that serves the real packages."""

import base64
import hashlib
import io
import json
import shutil
import ssl
import subprocess
import sys
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

import pytest

from tests.sandbox.embedded.jobs import PORTABLE, node, printed, python
from tests.support.embedded import HOME
from tests.support.needs import need
from zxdesk.core.errors import EnvironmentFault, Stopped
from zxdesk.core.paths import cache_folder
from zxdesk.sandbox.embedded import deno
from zxdesk.sandbox.embedded.parts import Parts, pins
from zxdesk.sandbox.embedded.sandbox import EmbeddedSandbox


def archive(package, altered):
    pin, packed = pins()[package], io.BytesIO()
    files = {
        path: (Parts(HOME).folder / PurePosixPath(path).name).read_bytes() + altered for path in pin["files"]
    }
    files["package.json"] = json.dumps({"name": package, "version": pin["version"]}).encode()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=0) as tar:
        for path, content in files.items():
            member = tarfile.TarInfo(f"package/{path}")
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return packed.getvalue()


class Mirror(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.asked.append(self.path)
        server.on_request()
        package = self.path.removeprefix("/mirror/").removesuffix(".tgz")
        if package not in server.packages:
            return self.send_error(404)
        body = server.archives.get(package) or server.archives.setdefault(
            package, archive(package, server.altered)
        )
        if not self.path.endswith(".tgz"):
            version, digest = pins()[package]["version"], base64.b64encode(hashlib.sha512(body).digest())
            dist = {"tarball": f"{server.address}{package}.tgz", "integrity": f"sha512-{digest.decode()}"}
            listing = {
                "name": package,
                "dist-tags": {},
                "versions": {version: {"version": version, "dist": dist}},
            }
            body = json.dumps(listing).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(embedded, monkeypatch, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.asked, server.archives, server.altered, server.packages = [], {}, b"", set(pins())
        server.on_request = server.handle_error = lambda *_: None
        server.address = f"http://127.0.0.1:{server.server_port}/mirror/"
        for name, value in {"HOME": tmp_path, "USERPROFILE": tmp_path, "NO_PROXY": "127.0.0.1"}.items():
            monkeypatch.setenv(name, str(value))
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", server.address)
        monkeypatch.setenv("ZXDESK_CACHE", str(tmp_path / "cache, 100% 缓存 #1"))
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


def left_in_cache():
    return [path.name for path in (cache_folder() / "embedded").iterdir() if path.name != "lock"]


def test_threads_and_processes_share_one_download_that_repairs_the_damaged_parts(mirror):
    damaged = Parts(cache_folder() / "embedded").folder
    shutil.copytree(Parts(HOME).folder, damaged)
    (damaged / "snapshot.bin").write_bytes(b"cut short")
    (damaged.parent / "unfinished" / "parts").mkdir(parents=True)
    sandbox, shares = EmbeddedSandbox(), []
    program = (
        "import threading; from zxdesk.sandbox.embedded.sandbox import EmbeddedSandbox;"
        "EmbeddedSandbox().set_up(lambda *_: None, threading.Event())"
    )
    with ThreadPoolExecutor() as pool:
        other = pool.submit(subprocess.run, [sys.executable, "-c", program], check=True)
        asked = pool.submit(sandbox.set_up, lambda share, line: shares.append(share), threading.Event())
        jobs = [
            pool.submit(run, sandbox, source)
            for run, source in [(python, "print(1)"), (node, "console.log(1)")]
        ]
        assert [printed(job.result()) for job in jobs] == [["1"], ["1"]]
        other.result(), asked.result()
    assert [path for path in mirror.asked if path.endswith(".tgz")] == [
        f"/mirror/{name}.tgz" for name in pins()
    ]
    assert shares == sorted(shares) and shares[-1] == 1
    assert sandbox.is_ready() and left_in_cache() == [damaged.name]


def test_an_altered_package_is_refused(mirror):
    mirror.altered = b"\n// altered"
    sandbox = EmbeddedSandbox()
    with pytest.raises(EnvironmentFault, match="pyodide is not the one"):
        node(sandbox, "")
    assert not sandbox.is_ready() and left_in_cache() == []


def test_a_failed_download_names_the_remedy_and_is_not_repeated_at_once(mirror):
    mirror.packages = set()
    sandbox = EmbeddedSandbox()
    assert sandbox.obstacle(PORTABLE) is None and mirror.asked == []
    for _ in range(2):
        with pytest.raises(EnvironmentFault, match="NPM_CONFIG_REGISTRY"):
            node(sandbox, "")
    assert mirror.asked == ["/mirror/pyodide"]
    assert sandbox.obstacle(PORTABLE).code == "embedded.fetch_failed"


def test_a_download_can_be_cancelled(mirror):
    cancelled, over = threading.Event(), threading.Event()
    mirror.on_request = lambda: (cancelled.set(), over.wait(60))
    with pytest.raises(Stopped):
        EmbeddedSandbox().set_up(lambda share, line: None, cancelled)
    over.set()
    assert left_in_cache() == []


def test_the_users_npmrc_names_the_registry_and_its_certificate(mirror, tmp_path, monkeypatch):
    need(shutil.which("openssl"), "openssl makes the test's certificate")
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=mirror -addext subjectAltName=IP:127.0.0.1"
    command = [*request.split(), "-addext", "basicConstraints=CA:FALSE", "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    accept = mirror.socket.accept
    mirror.get_request = lambda: (context.wrap_socket(accept()[0], server_side=True), None)
    mirror.packages = set()
    for name in ("NPM_CONFIG_REGISTRY", "npm_config_registry", "DENO_CERT"):
        monkeypatch.delenv(name, raising=False)
    settings = f"registry={mirror.address.replace('http:', 'https:')}\ncafile = {certificate}\n"
    (tmp_path / ".npmrc").write_text(settings, "utf-8")
    with pytest.raises(EnvironmentFault):
        node(EmbeddedSandbox(), "")
    assert mirror.asked == ["/mirror/pyodide"]


def test_without_deno_there_is_an_obstacle_with_a_remedy(monkeypatch, tmp_path):
    monkeypatch.setattr(deno, "_candidates", lambda: [str(tmp_path / "deno")])
    sandbox = EmbeddedSandbox()
    assert "Install Deno" in sandbox.obstacle(PORTABLE).remedy
    assert not sandbox.is_ready() and list(sandbox.versions()) == list(pins())


def test_a_copied_folder_needs_no_download(embedded_in_cache):
    assert EmbeddedSandbox().is_ready()
