"""Rewrites the locked requirements from pyproject.toml. Needs uv on PATH.

python packaging/lock.py             change only the versions that must change
python packaging/lock.py --upgrade   take the newest versions
"""

import shutil
import subprocess
import sys
import tomllib

from launcher.environment import APP_LOCK, BUILD_LOCK, PROJECT, TEST_LOCK
from launcher.main import CHECKOUT


def main(uv_options: list[str]) -> int:
    uv = shutil.which("uv")
    if uv is None:
        sys.exit("Locking needs uv. Install it with `python -m pip install uv`.")
    project = tomllib.loads((CHECKOUT / PROJECT).read_text("utf-8"))
    oldest_python = project["project"]["requires-python"].removeprefix(">=")
    # The launcher builds the project with the locked backend, which uv reads from standard input.
    backend = "\n".join(project["build-system"]["requires"])
    # The header would record the command line, and with it any registry's address.
    command = [uv, "pip", "compile", "--universal", "--no-header", "--no-annotate", "--quiet", PROJECT, "-"]
    command += ["--python-version", oldest_python, *uv_options]
    extras = {"test": TEST_LOCK, "build": BUILD_LOCK}
    with_extras = (["-o", lock, "--extra", name, "--constraint", APP_LOCK] for name, lock in extras.items())
    for options in (["-o", APP_LOCK], *with_extras):
        locking = subprocess.run([*command, *options], input=backend.encode(), cwd=CHECKOUT, check=False)
        if locking.returncode:
            return locking.returncode
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
