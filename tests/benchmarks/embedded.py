"""What the embedded sandbox costs. Run it with `python -m tests.benchmarks.embedded`."""

import resource
import statistics
import subprocess
import sys
import time

from tests.sandbox.embedded.jobs import printed, python, run
from tests.support.embedded import ready_sandbox

TRIVIAL = {"python3 a.py": "a.py", "node a.js": "a.js", "to-cjs a.ts a.js": "a.ts"}
WORK = """
import time
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)
started = time.perf_counter()
fibonacci(34)
sorted({n * 2654435761 % 10**9: str(n) for n in range(2 * 10**6)})
print(time.perf_counter() - started)
"""


def processor_s():
    used = [resource.getrusage(whose) for whose in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    return sum(each.ru_utime + each.ru_stime for each in used)


def main():
    sandbox = ready_sandbox()
    for command, file in TRIVIAL.items():
        samples = []
        for _ in range(7):
            started, used = time.perf_counter(), processor_s()
            step = run(sandbox, {file: "1"}, command).steps[0]
            printed(step)
            samples.append((time.perf_counter() - started, processor_s() - used, step.seconds))
        medians = [statistics.median(column) for column in zip(*samples, strict=True)]
        print("{}: {:.2f} s in all, {:.2f} s of processor, {:.2f} s charged".format(command, *medians))
    inside = float(printed(python(sandbox, WORK))[0])
    outside = float(subprocess.run([sys.executable, "-c", WORK], capture_output=True, check=True).stdout)
    print(f"Calls, a dictionary and a sort: {inside:.1f} s in the sandbox, {outside:.1f} s in this Python")


if __name__ == "__main__":
    main()
