from contextlib import closing

import pytest

from zxdesk.workbench.workbench import Workbench


@pytest.fixture
def bench(home):
    with closing(Workbench(home)) as opened:
        yield opened
