"""Many waiters, large uploads, and small bodies that ask for much."""

import concurrent.futures
import gzip
import resource
import time

import pytest

from tests.service.test_http import connect
from tests.support.core import encode
from tests.support.problems import hard_body, random_edges
from tests.support.server import Client, Server, eventually, is_running

_MATRIX_MARKET = "%%MatrixMarket matrix array real general"
_TSPLIB = "EDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\nEDGE_WEIGHT_SECTION"
_ENTITIES = '<!DOCTYPE g [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><graphml>&b;</graphml>'


def health_seconds(api):
    """On a new connection, and on one that is kept open."""
    return [client.get("/healthz").elapsed.total_seconds() for client in (Client(api.url), api)]


def test_500_clients_wait_to_the_end_while_the_api_answers(api):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4096), most))
    job = api.submit("max-cut", hard_body("max-cut"), time_limit=600)
    waiters = [connect(api) for _ in range(500)]
    for waiter in waiters:
        waiter.sendall(
            f"GET /v1/jobs/{job['id']}?wait=60 HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
        )
    eventually(lambda: sum(one.num_threads() for one in api.parts("gunicorn: worker")) > 490)
    eventually(lambda: max(health_seconds(api)) < 0.1)
    api.cancel(job)
    for waiter in waiters:
        with waiter, waiter.makefile("rb") as reply:
            assert any(b'"status":"cancelled"' in line for line in reply)


@pytest.mark.parametrize("edges", [0, pytest.param(5_000_000, marks=pytest.mark.full)])
def test_the_api_answers_while_a_large_body_is_read(api, edges):
    body = encode({"edges": [[1, 2, 5], *random_edges(2_000_000, edges)[1:]]}).ljust(25 << 20)
    with concurrent.futures.ThreadPoolExecutor(1) as pool:
        upload, slowest = pool.submit(Client(api.url).submit, "max-cut", body, max_steps=1), 0
        while not upload.done():
            slowest = max(slowest, *health_seconds(api))
            time.sleep(0.05)
    assert slowest < 1
    assert api.job(upload.result(), wait=60)["status"] == "succeeded"


def test_a_large_body_gets_its_errors_and_its_instances_like_any_other(api):
    def padded(body):
        return gzip.compress(encode(body).ljust(25 << 20), 1)

    faulty = api.post("/v1/solve/max-cut", padded({"edges": [[1, 2], [1]]}))
    assert (faulty.status_code, faulty.json()["errors"][0]["index"]) == (422, 1)
    instance = api.post("/v1/instances/max-cut", padded({"edges": [[1, 2, 5]]})).json()["id"]
    checked = padded({"instance": instance, "solution": {"sides": [[1], [2]]}})
    assert api.post("/v1/check/max-cut", checked).json()["objective"] == 5


@pytest.mark.parametrize(
    ("kind", "body", "options"),
    [
        ("max-cut", "1000000000 1\n1 2\n", {"format": "gset"}),
        ("max-cut", "p edge 1000000000 0\n", {"format": "dimacs"}),
        ("max-cut", "1000000000 0\n", {"format": "metis"}),
        ("max-cut", f"{_MATRIX_MARKET}\n1000000 1000000\n1\n", {"format": "mtx"}),
        ("max-cut", _ENTITIES, {"format": "graphml"}),
        ("max-cut", "[" * 100_000, {}),
        ("vertex-cover", "p edge 2000000 1\ne 1 2\n", {"format": "dimacs", "complement": True}),
        ("qubo", "p qubo 0 1000000000 1 0\n999999999 999999999 1\n", {"format": "qbsolv"}),
        ("knapsack", "1000000000 5\n", {"format": "pisinger"}),
        ("tsp", f"DIMENSION: 1000000\n{_TSPLIB}\n0\n", {"format": "tsplib"}),
        ("grid-path", "type octile\nheight 99999\nwidth 99999\nmap\n.\n", {"format": "movingai"}),
        ("gomoku", {"width": 10**6, "height": 10**6}, {}),
    ],
    ids=lambda value: str(value)[:20],
)  # fmt: skip
def test_a_small_body_that_declares_much_is_refused_quickly_in_little_memory(
    api, kind, body, options
):
    def peak_bytes():
        return max(process.memory_info().rss for process in api.parts("gunicorn: worker"))

    before = peak_bytes()
    responses = (api.post(f"/v1/solve/{kind}", body, **options) for _ in range(3))
    assert any(
        one.status_code in (400, 413, 422) and one.elapsed.total_seconds() < 1 for one in responses
    )
    assert peak_bytes() - before < 100 << 20


def test_a_gzip_bomb_is_refused_in_little_memory(api):
    before = api.peak_megabytes("gunicorn: worker")
    assert api.post("/v1/solve/max-cut", gzip.compress(bytes(1 << 20)) * 2000).status_code == 413
    assert api.peak_megabytes("gunicorn: worker") - before < 50


def test_a_search_that_outgrows_its_memory_ends_with_its_best(tmp_path):
    with Server(tmp_path, max_job_memory_mb=5) as server:
        result = server.solve("hex", {}, algorithm="mcts", plain=True, time_limit=30)
        assert (result["stop_reason"], bool(result["solution"]["move"])) == ("memory_limit", True)


@pytest.mark.full
def test_a_client_that_falls_silent_gives_its_thread_back(api):
    head = b"POST /v1/solve/max-cut HTTP/1.1\r\nHost: localhost\r\n"
    with connect(api) as in_headers, connect(api) as in_body:
        in_headers.sendall(head)
        in_body.sendall(head + b"Content-Length: 9\r\n\r\n{")
        for client, answer in ((in_headers, b""), (in_body, b"HTTP/1.1 400")):
            client.settimeout(60)
            assert client.recv(12) == answer
    assert not api.logged(level="error")


def test_a_reader_ends_with_the_api_process_that_started_it(tmp_path):
    body = encode({"edges": random_edges(9, 3)}).replace(
        b"[[", b"[" + b"[1, 2], " * 4_000_000 + b"["
    )
    with (
        Server(tmp_path, api_processes=1) as server,
        concurrent.futures.ThreadPoolExecutor() as pool,
    ):
        pool.submit(Client(server.url).post, "/v1/solve/max-cut", body)
        (process,) = server.parts("gunicorn: worker")
        family = eventually(
            lambda: len(found := process.children(recursive=True)) > 2 and found, 60
        )
        process.kill()
        eventually(lambda: not any(map(is_running, family)))
