"""Metrics and the log."""

import concurrent.futures

from solvers.registry import KINDS
from tests.support.problems import hard_body
from tests.support.server import Client, Server, eventually

TINY = KINDS["max-cut"].example


def test_metrics_add_up_across_processes(api):
    counted = {
        "solvent_http_requests_total": {"route": "/v1/solve/max-cut", "status": "200"},
        "solvent_solves_total": {"kind": "max-cut", "outcome": "succeeded"},
        "solvent_queue_wait_seconds_count": {"lane": "short"},
    }
    before = [api.metric(name, **labels) for name, labels in counted.items()]
    with concurrent.futures.ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: Client(api.url).solve("max-cut", TINY), range(40)))
    for _ in range(6):  # whichever API process answers
        fresh = Client(api.url)
        assert [fresh.metric(name, **labels) - 40 for name, labels in counted.items()] == before
    assert api.metric("solvent_workers") == 2
    for _ in range(3):
        api.submit("max-cut", hard_body("max-cut"), time_limit=600)
    eventually(lambda: api.metric("solvent_queue_depth", lane="long") == 2)
    assert api.metric("solvent_running") == 1


def test_each_request_and_each_change_of_a_job_has_one_line(api):
    job = api.submit("max-cut", TINY, wait=30)["id"]
    api.request("DELETE", f"/v1/jobs/{job}")
    eventually(lambda: len(api.logged(job=job)) == 6)
    changes = sorted(line["status"] for line in api.logged(message="job", job=job))
    assert changes == ["forgotten", "queued", "running", "succeeded"]
    assert [line["status"] for line in api.logged(message="request", job=job)] == [200, 204]


def test_what_a_client_sends_stays_text_in_the_log_and_makes_no_series(api):
    forged = '/x%0A{"message": "job", "job": "forged"}%25s%ff'
    api.request("BREW", forged)
    (line,) = eventually(lambda: api.logged(method="other"))
    assert line["path"].startswith('/x\n{"message"')
    assert not api.logged(job="forged")
    assert api.metric("solvent_http_requests_total", method="other", route="none") == 1


def test_while_redis_is_away_the_api_says_so_at_once_and_then_recovers(tmp_path):
    with Server(tmp_path) as server:
        supervisor = server.parts("redis-server")[0].parent()
        supervisor.suspend()  # or it would start Redis again at once
        try:
            server.parts("redis-server")[0].kill()
            eventually(lambda: server.metric("solvent_redis_up") == 0)
            for response in (server.post("/v1/solve/max-cut", TINY), server.get("/readyz")):
                assert (response.status_code, response.headers["Retry-After"]) == (503, "2")
                assert response.elapsed.total_seconds() < 1
            assert server.get("/healthz").ok
        finally:
            supervisor.resume()
        eventually(server.is_ready)
        assert server.solve("max-cut", TINY)["optimal"]
