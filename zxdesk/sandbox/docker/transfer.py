"""Images out of one engine and into another, through an archive."""

import contextlib
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from pathlib import Path
from typing import Any

from zxdesk.core.errors import BadInput, EnvironmentFault, Stopped
from zxdesk.sandbox.docker import archive, phrases, recipes
from zxdesk.sandbox.docker.archive import Contents, Listed
from zxdesk.sandbox.docker.engine import Engine, error_in
from zxdesk.sandbox.job import Runtime
from zxdesk.sandbox.waiting import unless_cancelled

_ALMOST = 0.99


class Meter:
    """Turns bytes into progress, and is where a transfer notices a cancel."""

    def __init__(self, path: Path, report: Callable[[float, str], None], cancelled: threading.Event) -> None:
        self._path, self._report, self.cancelled = path, report, cancelled
        self._done, self.expected = 0, 1

    def add(self, size: int) -> None:
        if self.cancelled.is_set():
            raise Stopped
        self._done += size
        self._report(min(self._done / max(self.expected, 1), _ALMOST), self._path.name)

    def passing(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        for chunk in chunks:
            self.add(len(chunk))
            yield chunk

    def finish(self) -> None:
        self._report(1.0, self._path.name)


def save(engine: Engine, runtimes: list[Runtime], path: Path, meter: Meter) -> str:
    with engine.api() as api:
        about = api.info()
        found = {runtime: api.inspect_image(recipes.tag(runtime)) for runtime in runtimes}
        # A step of the history that two images have in common is a layer that is saved once.
        steps = [step for image in found.values() for step in api.history(image["Id"])]
    meter.expected = sum(size for _, size in {(step["Created"], step["Size"]) for step in steps})
    listed = [
        Listed(runtime=runtime, tag=recipes.tag(runtime), id=image["Id"], layers=image["RootFS"]["Layers"])
        for runtime, image in found.items()
    ]
    contents = Contents(architecture=about["Architecture"], driver=about["Driver"], images=listed)
    with contextlib.closing(_saved(engine, [image.tag for image in listed], meter.cancelled)) as chunks:
        checksum = archive.write(path, contents, meter.passing(chunks))
    meter.finish()
    return checksum


def _saved(engine: Engine, tags: list[str], cancelled: threading.Event) -> Generator[bytes, None, None]:
    with engine.own_api() as api:
        # The SDK's own call takes one image, which would repeat the layers that they share.
        address = f"{api.base_url}/v{api.api_version}/images/get"
        with unless_cancelled(
            lambda: api.get(address, params={"names": tags}, stream=True), cancelled
        ) as sent:
            if not sent.ok:
                raise EnvironmentFault(phrases.FAILED(reason=sent.text))
            yield from sent.iter_content(archive.CHUNK)


def load(engine: Engine, path: Path, meter: Meter) -> list[Runtime]:
    contents = archive.read_contents(path)
    known = {recipes.tag(runtime): runtime for runtime in Runtime}
    for image in contents.images:
        if image.tag not in known:
            raise BadInput(phrases.OTHER_RELEASE(path=path, runtime=image.runtime))
    with engine.api() as api:
        about = api.info()
    if about["Architecture"] != contents.architecture:
        raise BadInput(
            phrases.OTHER_PROCESSOR(path=path, theirs=contents.architecture, ours=about["Architecture"])
        )
    meter.expected = 2 * contents.size
    archive.verify(path, contents, meter.add)

    def send_and_check() -> None:
        with engine.own_api() as api:
            earlier = {image.tag: api.images(image.tag, quiet=True) for image in contents.images}
            for event in api.load_image(meter.passing(archive.read_images(path))):
                if error := error_in(event):
                    raise EnvironmentFault(phrases.FAILED(reason=error))
            same_driver = about["Driver"] == contents.driver
            if all(_is_as_listed(api.inspect_image(one.tag), one, same_driver) for one in contents.images):
                return
            for tag, ids in earlier.items():
                if ids:
                    api.tag(ids[0], tag)
                else:
                    api.remove_image(tag, force=True)
        raise BadInput(phrases.DAMAGED_ARCHIVE(path=path))

    unless_cancelled(send_and_check, meter.cancelled)
    meter.finish()
    return [known[image.tag] for image in contents.images]


def _is_as_listed(loaded: dict[str, Any], listed: Listed, same_driver: bool) -> bool:
    # Docker's two image stores give one image different ids. Its layers are the same in both.
    return loaded["RootFS"]["Layers"] == listed.layers and (loaded["Id"] == listed.id or not same_driver)
