"""How busy a model's slots are kept, and what a question costs as the paper grows."""

import httpx

from tests.benchmarks.performance.measuring import functions, run_of, sums
from tests.benchmarks.performance.server import serving

SLOTS = 4


def busy_share(delay_s, questions, *options):
    """By the server's clock, from the first request to the last reply."""
    with serving(delay_s=delay_s) as url:
        run_of(url, questions, *options)
        spans = httpx.get(f"{url}/spans", trust_env=False).json()
    began, ended = zip(*spans, strict=True)
    return (sum(ended) - sum(began)) / SLOTS / (max(ended) - min(began))


def slots(folder):
    yield f"400 text questions, replies of 200 ms: {busy_share(0.2, sums(folder, 400)):.1%} busy"
    for sandbox in ("docker", "embedded"):
        share = busy_share(1, functions(folder, 164), "--sandbox", sandbox)
        yield f"164 code questions, replies of 1 s, {sandbox}: {share:.1%} busy"


def scale(folder):
    with serving() as url:
        start = run_of(url, sums(folder, 1)).seconds
        for count in (1000, 10_000, 100_000):
            cost = run_of(url, sums(folder, count))
            each_ms, net_ms = (1000 * (cost.seconds - less) / count for less in (0, start))
            yield f"{count:,} questions: {cost}; {each_ms:.2f} ms each, or {net_ms:.2f} ms without the start"
