"""The figures of docs/performance.md. Run them alone on a quiet machine, with a display or under xvfb-run.

python -m tests.benchmarks.performance [MEASURE ...]
"""

import argparse
import compileall
import os
import platform
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from tests.support import ROOT
from zxdesk.core.paths import cache_folder

MEASURES = {
    "peers": "peers.measure",
    "slots": "throughput.slots",
    "scale": "throughput.scale",
    "start": "start.measure",
    "live": "stalls.live",
    "large": "stalls.large",
    "reports": "reports.measure",
    "soak": "soak.measure",
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "names", nargs="*", metavar="MEASURE", help=f"{', '.join(MEASURES)} (default: all but soak)"
    )
    names = parser.parse_args().names or list(MEASURES)[:-1]
    if unknown := set(names) - set(MEASURES):
        parser.error(f"no such measure: {min(unknown)}")
    if names[1:]:
        # A process each, so that none inherits another's memory.
        commands = ([sys.executable, "-m", __package__, name] for name in names)
        return max(subprocess.run(command, check=False).returncode for command in commands)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["ZXDESK_LANG"] = "en"
    compileall.compile_dir(ROOT / "zxdesk", quiet=1)
    machine = f"{os.cpu_count()} processors, load {os.getloadavg()[0]:.1f}"
    machine += f", Qt on {os.environ.get('QT_QPA_PLATFORM', 'the usual platform')}"
    print(f"== {names[0]}: {machine}, Python {platform.python_version()}", flush=True)
    module, function = MEASURES[names[0]].split(".")
    cache_folder().mkdir(parents=True, exist_ok=True)
    # Not the temporary folder, which may be in memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(dir=cache_folder()) as folder:
        for line in getattr(import_module(f"{__package__}.{module}"), function)(Path(folder)):
            print(line, flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
