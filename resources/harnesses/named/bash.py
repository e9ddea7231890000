"""Runs one test in a copy of the project, and reports what its call printed."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from zx_process import Process

_END = "\n\x1eend"


def main():
    process, number = Process(), int(sys.argv[1])
    given, folder = process.given, Path(tempfile.mkdtemp())
    test, printed = given["tests"][number], folder / "printed"
    shutil.copytree(".", folder / "project", ignore=shutil.ignore_patterns("zx_*"))
    printed.touch()
    # The end mark is missing if the answer made the whole test exit.
    # An answer's `set -e` holds within the call, but a failing call still has a result.
    errexit = "zx_options=$-; set +e\n(\n[[ $zx_options != *e* ]] || set -e"
    call = f"{errexit}\n{test['call']}\n) >'{printed}'\nprintf '\\n\\036end' >>'{printed}'"
    (folder / "test").write_text(f"{given['prelude']}\n{test['setup']}\n{call}\n", "utf-8")
    ended = subprocess.run(["bash", folder / "test"], cwd=folder / "project", stdout=2, check=False)
    text = printed.read_bytes().decode("utf-8", "replace")
    if not text.endswith(_END):
        sys.exit(ended.returncode)
    process.report({"test": number, "value": text.removesuffix(_END).rstrip("\n")})


main()
