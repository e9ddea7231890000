import pytest

from tests.support.code_questions import OneSandbox
from tests.support.embedded import embedded  # noqa: F401


@pytest.fixture(scope="session")
def in_docker(docker_sandbox):
    return OneSandbox(docker_sandbox)


@pytest.fixture(scope="session")
def in_embedded(request):
    return OneSandbox(request.getfixturevalue("embedded"))


@pytest.fixture(params=["in_docker", "in_embedded"])
def in_each(request):
    return request.getfixturevalue(request.param)
