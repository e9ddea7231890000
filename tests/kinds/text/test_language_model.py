import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from zxdesk.kinds.text.constraints import languages


def test_threads_share_one_copy_of_the_model(monkeypatch):
    loads = []

    @cache
    def slowly():
        loads.append(time.sleep(0.05))
        return lambda text: [("de", 1.0)]

    monkeypatch.setattr(languages, "_ranker", slowly)
    with ThreadPoolExecutor(6) as pool:
        found = set(pool.map(languages.language_of, ["Guten Morgen"] * 6, ["de"] * 6))
    assert (found, len(loads)) == ({"de"}, 1)
