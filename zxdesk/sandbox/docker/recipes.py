"""The files that an image is built from, and the name that they give it."""

import functools
import hashlib
import io
import tarfile

from zxdesk.core.paths import resource
from zxdesk.sandbox.job import Runtime


@functools.cache
def tag(runtime: Runtime) -> str:
    """It changes with the recipe, so an image from another release is never taken for this one's."""
    digest = hashlib.sha256()
    for name, content in _files(runtime).items():
        digest.update(f"{name} {len(content)}\n".encode() + content)
    return f"zxdesk-{runtime}:{digest.hexdigest()[:12]}"


def build_context(runtime: Runtime) -> io.BytesIO:
    context = io.BytesIO()
    with tarfile.open(fileobj=context, mode="w") as archive:
        for name, content in _files(runtime).items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    context.seek(0)
    return context


def _files(runtime: Runtime) -> dict[str, bytes]:
    """A checkout on Windows may have changed the line ends, and a file manager may have left hidden files."""
    paths = {path.name: path for path in resource("runtimes", runtime).glob("[!.]*")}
    return {name: paths[name].read_bytes().replace(b"\r\n", b"\n") for name in sorted(paths)}
