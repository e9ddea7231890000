"""What reading a huge reply costs. Run it with `python -m tests.benchmarks.submissions`."""

import time

from zxdesk.kinds.submission.many_files import read_files
from zxdesk.kinds.submission.one_file import read_file

LOOPS = [
    "`",
    "```\n",
    " ",
    '"""\n',
    "a/",
    "/*",
    "# a.py\nx = 1\n",
    "def f():\n  pass\n",
    "a.py\n```py\nx\n```\n",
]


def seconds(reply):
    began = time.process_time()
    read_file(reply, "python", names=["f"])
    read_files(reply, {"a.py": "x = 1\n"})
    return time.process_time() - began


if __name__ == "__main__":
    for size in (100_000, 400_000):
        worst = max(
            seconds(start + loop * (size // len(loop))) for loop in LOOPS for start in ("", "```py\n")
        )
        print(f"{size:,} characters: {worst:.2f} s of processor time for both readers, at worst")
