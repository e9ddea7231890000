import pytest

from zxdesk.catalog.sources import read_bank


@pytest.fixture(scope="session")
def bank(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ZXDESK_CACHE", str(tmp_path_factory.mktemp("cache")))
        return read_bank()


@pytest.fixture(scope="session")
def questions(bank):
    """The first instance of each."""
    return list({instance.question: instance for instance in reversed(bank.instances)}.values())
