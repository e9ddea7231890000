"""A real Docker engine for tests: the one that $ZXDESK_TEST_DOCKER names, or else one of their own.

`python -m tests.support.docker_engine` builds the base image and every runtime on the named engine.
"""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from filelock import FileLock

from tests.support.needs import need
from zxdesk.core.errors import EnvironmentFault
from zxdesk.sandbox.docker.sandbox import DockerSandbox
from zxdesk.sandbox.job import Runtime

BASE = "local-base:bookworm"
_OWN_AUTHORITIES = "/usr/local/share/ca-certificates"
_STARTING_S = 90


def client(address):
    import docker

    return docker.APIClient(address, timeout=120)


def sleeping(api, containers):
    """The one that is in the middle of a job's `sleep`."""
    from docker.errors import APIError

    for one in containers:
        with contextlib.suppress(APIError):
            if any(process[-1].startswith("sleep") for process in api.top(one)["Processes"] or ()):
                return one
    return None


class OwnEngine:
    """An engine with no images, that a test may stop and start again. It leaves the host's network alone."""

    def __init__(self):
        need(
            sys.platform == "linux" and os.geteuid() == 0 and shutil.which("dockerd"),
            "starting a Docker engine needs Linux, root and dockerd",
        )
        # A socket's path must be short, and pytest's own folders aren't.
        self._folder = Path(tempfile.mkdtemp(prefix="zxd"))
        self.address = f"unix://{self._folder}/docker.sock"
        self._process = None

    def start(self):
        folder = self._folder
        (folder / "daemon.json").write_text("{}")
        places = {"data-root": "data", "exec-root": "exec", "pidfile": "pid", "config-file": "daemon.json"}
        command = ["dockerd", "--host", self.address, *(f"--{k}={folder / v}" for k, v in places.items())]
        command += ["--bridge=none", "--iptables=false", "--ip-forward=false", "--ip-masq=false"]
        # containerd refuses a name with an underscore at its end, or two together.
        name = folder.name.replace("_", "u")
        command += [f"--containerd-namespace={name}", f"--containerd-plugins-namespace={name}p"]
        with (folder / "log").open("ab") as log:
            self._process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        deadline = time.monotonic() + _STARTING_S
        while self._process.poll() is None and time.monotonic() < deadline:
            with (
                contextlib.suppress(EnvironmentFault),
                contextlib.closing(DockerSandbox(self.address)) as one,
            ):
                one.images.engine_version()
                return
            time.sleep(0.1)
        self.stop()
        need(False, f"the Docker engine didn't start: {(folder / 'log').read_text()[-1000:]}")

    def stop(self):
        self._process.terminate()
        self._process.wait(_STARTING_S)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        # After a container has run, the engine leaves its default network namespace mounted.
        subprocess.run(["umount", self._folder / "exec/netns/default"], capture_output=True, check=False)
        shutil.rmtree(self._folder, ignore_errors=True)


def build_base(address, bootstrapped=None):
    """Debian from its packages, so that the tests need no image registry. CI has it unpacked already."""
    with client(address) as api:
        if api.images(BASE):
            return
        need(shutil.which("debootstrap"), f"making the image {BASE} needs debootstrap")
        with tempfile.TemporaryDirectory() as folder:
            root, archive = bootstrapped or f"{folder}/root", f"{folder}/root.tar"
            if not bootstrapped:
                command = ["debootstrap", "--variant=minbase", "bookworm", root]
                subprocess.run(command, check=True, capture_output=True)
            # As in Debian's own image: a layer needs no sync after each file.
            Path(root, "etc/dpkg/dpkg.cfg.d/quick").write_text("force-unsafe-io\n")
            # The web runtime fetches Node over TLS, perhaps through a proxy that only this machine trusts.
            if Path(_OWN_AUTHORITIES).is_dir():
                shutil.copytree(_OWN_AUTHORITIES, root + _OWN_AUTHORITIES, dirs_exist_ok=True)
            unused = ["var/cache/apt/*.bin", "var/cache/apt/archives/*.deb", "var/lib/apt/lists/*_*"]
            unused += ["usr/share/doc/*", "usr/share/locale/*", "usr/share/man/*"]
            subprocess.run(
                ["tar", "-C", root, *(f"--exclude=./{p}" for p in unused), "-cf", archive, "."], check=True
            )
            api.import_image_from_file(archive, *BASE.split(":"))


def build_runtimes(address):
    with contextlib.closing(DockerSandbox(address)) as sandbox:

        def build(*runtimes):
            for runtime in runtimes:
                if not sandbox.images.image(runtime):
                    sandbox.images.build(runtime, base=BASE, network="host")

        if all(map(sandbox.images.image, Runtime)):
            return
        with FileLock(Path(tempfile.gettempdir()) / "zxdesk-test-images.lock"):
            build_base(address)
            # The layers that recipes share are built once: Python's first, and C's before Rust and web.
            build(Runtime.PYTHON)
            queues = [
                (Runtime.C, Runtime.WEB, Runtime.SHELL),
                (Runtime.JAVA, Runtime.GO, Runtime.NODE, Runtime.RUST),
            ]
            with ThreadPoolExecutor() as builders:
                list(builders.map(lambda queue: build(*queue), queues))


@contextlib.contextmanager
def engine_with_runtimes():
    with contextlib.ExitStack() as stack:
        address = os.environ.get("ZXDESK_TEST_DOCKER") or stack.enter_context(OwnEngine()).address
        build_runtimes(address)
        yield address


@pytest.fixture(scope="session")
def docker_address():
    """The address of an engine that has every runtime. Others share it: never stop it."""
    with engine_with_runtimes() as address:
        yield address


@pytest.fixture
def docker_host(docker_address, home, monkeypatch):
    """Makes that engine the one that the app, and any command that the test starts, will find."""
    monkeypatch.setenv("DOCKER_HOST", docker_address)
    return docker_address


@pytest.fixture(scope="session")
def docker_sandbox(docker_address):
    with contextlib.closing(DockerSandbox(docker_address)) as sandbox:
        yield sandbox


if __name__ == "__main__":
    build_base(os.environ["ZXDESK_TEST_DOCKER"], *sys.argv[1:])
    build_runtimes(os.environ["ZXDESK_TEST_DOCKER"])
