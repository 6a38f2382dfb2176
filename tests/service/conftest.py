import pytest

from solvers.warm_up import warm_up
from tests.support.cluster import own_redis
from tests.support.server import Server


@pytest.fixture(scope="session", autouse=True)
def compiled_kernels():
    warm_up()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared")) as server:
        yield server


@pytest.fixture
def api(shared_server):
    """A server with one process for long jobs and one for short, and no jobs."""
    yield shared_server
    while jobs := shared_server.get("/v1/jobs", limit=1000).json()["jobs"]:
        for job in jobs:
            shared_server.request("DELETE", f"/v1/jobs/{job['id']}")


@pytest.fixture
def redis_url(tmp_path_factory):
    """A Redis of the test's own, with no service around it."""
    with own_redis(tmp_path_factory.mktemp("redis")) as url:
        yield url
