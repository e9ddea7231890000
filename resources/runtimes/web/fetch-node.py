"""Installs Node in /opt/node while the image is built."""

import asyncio
import os

import rattler


async def fetch() -> None:
    features = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], ["nodejs 22.*"], virtual_packages=features)
    await rattler.install(records, "/opt/node", show_progress=False)


asyncio.run(fetch())
# rattler's threads can crash an interpreter that is shutting down.
os._exit(0)
