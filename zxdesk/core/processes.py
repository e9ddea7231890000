"""Starting outside programs."""

import os
import subprocess
import sys

from zxdesk.core.patterns import deferred

if sys.platform == "win32":
    NO_WINDOW = subprocess.CREATE_NO_WINDOW
else:
    NO_WINDOW = 0

_NEEDED = deferred(
    r"PATH(EXT)?|HOME|USER(PROFILE)?|LANG|LC_\w+|TE?MP(DIR)?|SYSTEM(ROOT|DRIVE)|WINDIR|COMSPEC|(LOCAL)?APPDATA"
    r"|PROGRAM\w+|(DY)?LD_LIBRARY_PATH|XDG_\w+|(CUDA|HIP|HSA|ROCR|ROCM|VK|GGML|OMP|KMP|MKL|OPENBLAS|ONEAPI)_\w+"
)
# ONEAPI_KEY, say, belongs to a gateway for models, and not to Intel's toolkit.
_SECRET = deferred(r"KEY|TOKEN|SECRET|PASSWORD")


def child_environment() -> dict[str, str]:
    """Only what a program needs in order to run and find its GPU, so that no key can reach it."""
    return {
        name: value
        for name, value in os.environ.items()
        if _NEEDED.fullmatch(name.upper()) and not _SECRET.search(name.upper())
    }
