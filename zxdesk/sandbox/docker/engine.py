"""The connection to a Docker engine, and its failures in words."""

from __future__ import annotations

import contextlib
import os
import shutil
import threading
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.frozen import USUAL_ON_A_MAC
from zxdesk.core.messages import Message
from zxdesk.sandbox.docker import phrases
from zxdesk.sandbox.job import MEMORY_BYTES

if TYPE_CHECKING:
    from docker import APIClient

_FIRST_ANSWER_S = 10
_ANSWER_S = 60
_ANY_VERSION = "1.41"
_USUAL_FOLDERS = (*USUAL_ON_A_MAC, "~/.docker/bin")
_WINDOWS_ACCESS_DENIED, _WINDOWS_PIPE_BUSY = 5, 231
# It doesn't exist, has ended, is being closed, or has nobody at its other end.
_WINDOWS_PIPE_GONE = {2, 109, 232, 233}


class Engine:
    def __init__(self, address: str | None = None) -> None:
        """Without an address, it is the engine that the `docker` command would use."""
        self._address = address
        self._client: APIClient | None = None
        self._lock = threading.Lock()
        self.capacity = 1
        """How many jobs it has the processors and memory for. Its machine may be far smaller than ours."""

    @contextlib.contextmanager
    def api(self) -> Iterator[APIClient]:
        """Any failure of the engine inside the block becomes an EnvironmentFault."""
        with self._worded():
            with self._lock:
                client = self._client = self._client or self._connect()
            yield client

    @contextlib.contextmanager
    def own_api(self) -> Iterator[APIClient]:
        """A connection for one long transfer, with no time limit."""
        with self._worded(), self._connect() as client:
            client.timeout = None  # type: ignore[assignment]
            yield client

    def close(self) -> None:
        client, self._client = self._client, None
        if client:
            client.close()

    @contextlib.contextmanager
    def _worded(self) -> Iterator[None]:
        from docker.errors import DockerException
        from urllib3.exceptions import HTTPError

        try:
            yield
        except Exception as error:
            # The SDK raises KeyError for an error that a proxy has worded in its own way,
            # and lets through the errors of Windows' named pipes, which are not OSErrors.
            is_the_engines = isinstance(error, DockerException | HTTPError | OSError | KeyError)
            if not is_the_engines and not hasattr(error, "winerror"):
                raise
            # What answers next may be another engine, or the same one in another mode.
            self._client = None
            raise EnvironmentFault(self._cause(error)) from error

    def _new_client(self, version: str) -> APIClient:
        import docker

        environment = {"DOCKER_HOST": self._address} if self._address else dict(os.environ)
        client = docker.from_env(environment=environment, version=version, timeout=_FIRST_ANSWER_S).api
        # Otherwise REQUESTS_CA_BUNDLE would replace the engine's own certificate authority.
        client.trust_env = False
        return client

    def _connect(self) -> APIClient:
        try:
            with self._new_client(_ANY_VERSION) as asking:
                client = self._new_client(asking.version(api_version=False)["ApiVersion"])
            about = dict(client.info())
        except Exception as error:
            # A bad address, certificate or context file fails in ways of its own.
            raise EnvironmentFault(self._cause(error)) from error
        if about.get("OSType") == "windows":
            raise EnvironmentFault(phrases.WINDOWS_CONTAINERS())
        if not (about.get("MemoryLimit") and about.get("PidsLimit")):
            raise EnvironmentFault(phrases.NO_LIMITS())
        self.capacity = max(1, min(about.get("NCPU", 1), about.get("MemTotal", 0) // MEMORY_BYTES))
        client.timeout = _ANSWER_S
        return client

    def _cause(self, error: BaseException) -> Message:
        from requests.exceptions import ConnectionError as Unreachable
        from requests.exceptions import SSLError

        causes = list(_chain(error))
        windows_codes = {getattr(cause, "winerror", None) for cause in causes}

        def among(*kinds: type[BaseException]) -> bool:
            return any(isinstance(cause, kinds) for cause in causes)

        if among(PermissionError) or _WINDOWS_ACCESS_DENIED in windows_codes:
            return phrases.NO_PERMISSION()
        if among(TimeoutError) or _WINDOWS_PIPE_BUSY in windows_codes:
            return phrases.NOT_ANSWERING()
        unreachable = among(Unreachable, ConnectionError) and not among(SSLError)
        if unreachable or windows_codes & _WINDOWS_PIPE_GONE:
            known = self._address or os.environ.get("DOCKER_HOST") or _installed()
            return phrases.NOT_RUNNING() if known else phrases.NOT_INSTALLED()
        return phrases.FAILED(reason=getattr(error, "explanation", None) or error)


def error_in(event: Mapping[str, Any]) -> str:
    """Of one event in a stream of progress, or empty. The field `error` is deprecated."""
    return str((event.get("errorDetail") or {}).get("message") or event.get("error") or "")


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _installed() -> bool:
    folders = [os.environ.get("PATH", ""), *map(os.path.expanduser, _USUAL_FOLDERS)]
    return shutil.which("docker", path=os.pathsep.join(folders)) is not None
