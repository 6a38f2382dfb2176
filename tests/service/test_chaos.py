"""No job is lost, whatever is killed. `make chaos` runs the long one."""

import collections
import concurrent.futures
import contextlib
import random
import threading
import time

import psutil
import pytest
import requests

from tests.support.core import checked
from tests.support.problems import random_edges
from tests.support.server import Client, Server, eventually

VICTIMS = ("celeryd", "solvent worker", "gunicorn: worker", "gunicorn: master", "redis-server")
GRAPHS = [{"edges": random_edges(size, 6 * size, size)} for size in (8, 12, 150, 200)]
OPTIONS = [
    {},
    {"time_limit": 0.02},
    {"max_steps": 10**5, "parallel": 2},
    {"time_limit": 2, "max_steps": 10**6},
]


def until_answered(client, method, path, body=None, **options):
    """As a client should: try again on a dropped connection or a 503, and on nothing else."""

    def attempt():
        with contextlib.suppress(
            requests.ConnectionError, requests.exceptions.ChunkedEncodingError
        ):
            response = client.request(method, path, body, **options)
            assert response.status_code in (200, 202, 503), response.text
            return response.ok and response.json()
        return None

    return eventually(attempt, 120)


def kill_at_random(server, rng, kills, enough):
    while not enough.wait(rng.uniform(0.3, 1.5)):
        title = min(VICTIMS, key=lambda one: (kills[one], rng.random()))
        with contextlib.suppress(IndexError, psutil.NoSuchProcess):
            rng.choice(server.parts(title)).kill()
            kills[title] += 1
            eventually(server.is_ready, 120)


@pytest.mark.parametrize(
    ("count", "rounds"), [(40, 1), pytest.param(1200, 8, marks=pytest.mark.chaos)]
)
def test_each_accepted_job_reaches_exactly_one_end(tmp_path, count, rounds):
    kills, enough = collections.Counter(), threading.Event()

    def submit_and_follow(number):
        rng, client = random.Random(number), Client(server.url)
        # Spread over the kills, so that each of them meets jobs in every state.
        eventually(lambda: kills.total() >= number * rounds * len(VICTIMS) // count, 600)
        graph, options = GRAPHS[number % 4], OPTIONS[number % 4]
        options = options | {
            "headers": {"Idempotency-Key": str(number)},
            "wait": rng.choice([0, 1]),
        }
        return graph, until_answered(client, "POST", "/v1/solve/max-cut", graph, **options)

    with Server(tmp_path, workers=2) as server, concurrent.futures.ThreadPoolExecutor(9) as pool:
        killer = pool.submit(kill_at_random, server, random.Random(count), kills, enough)
        try:
            accepted = list(pool.map(submit_and_follow, range(count)))
            eventually(lambda: kills.total() >= rounds * len(VICTIMS), 120)
        finally:
            enough.set()
        killer.result()
        began, outcomes = time.monotonic(), collections.Counter()
        for graph, first_seen in accepted:
            job = until_answered(server, "GET", f"/v1/jobs/{first_seen['id']}", wait=60)
            assert first_seen["finished_at"] is None or job == first_seen
            outcomes[job["status"], job["attempts"]] += 1
            if job["status"] == "succeeded":
                verdict = checked("max-cut", graph, job["result"]["solution"])
                assert (verdict.objective, list(verdict.violations)) == (
                    job["result"]["objective"],
                    [],
                )
            else:
                assert (job["status"], job["attempts"], "died" in job["error"]) == (
                    "failed",
                    3,
                    True,
                )
        print(
            f"kills {dict(kills)}; ends {dict(outcomes)}; {time.monotonic() - began:.0f} s to drain"
        )
        assert len({job["id"] for _, job in accepted}) == count
        # Counted by the script that ends a job, so a second end or a stray job would show.
        assert server.metric("solvent_solves_total") == count
        assert server.metric("solvent_running") == server.metric("solvent_queue_depth") == 0
