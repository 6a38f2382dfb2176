"""Jobs a second: beside bare Flask and Celery, on one and two workers, and for a long time."""

import concurrent.futures
import contextlib
import http.client
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import orjson

from benchmarks.report import heading, row
from solvers.registry import KINDS
from tests.support.cluster import Cluster, free_port, own_redis
from tests.support.problems import hard_body
from tests.support.server import Server, eventually

_CLIENTS = 8
_TINY = orjson.dumps(KINDS["max-cut"].example)
_ROUNDS = 3


def tiny_jobs(server: Server, _data: Path | None) -> None:
    heading(f"Tiny jobs a second, {_CLIENTS} clients", "Solvent", "Bare Flask and Celery", "Ratio")
    with _bare_service() as bare:
        rates = [[_rate(url, 3000) for url in (server.url, bare)] for _ in range(1 + _ROUNDS)]
    ours, theirs = map(median, zip(*rates[1:], strict=True))
    row(f"{ours:.0f}", f"{theirs:.0f}", f"{ours / theirs:.2f}")


def scale_out(_server: Server, _data: Path | None) -> None:
    heading("Jobs of fixed work on separate workers", "`solvent worker`s", "Jobs a second", "Ratio")
    with contextlib.ExitStack() as running:
        clusters = [
            running.enter_context(Cluster(folder, machines, separate_caches=True))
            for machines in (1, 2)
            for folder in [running.enter_context(tempfile.TemporaryDirectory())]
        ]
        rates = [[_rate_of_fixed_work(one) for one in clusters] for _ in range(_ROUNDS)]
    one, two = map(median, zip(*rates, strict=True))
    row(1, f"{one:.2f}", "")
    row(2, f"{two:.2f}", f"{two / one:.2f}")


def _rate_of_fixed_work(cluster: Cluster) -> float:
    body = orjson.dumps(hard_body("max-cut") | {"algorithm": "annealing", "max_steps": 10**8})
    began = time.perf_counter()
    jobs = [cluster.submit("max-cut", body, seed=seed) for seed in range(20)]
    assert all(cluster.job(job, wait=60)["status"] == "succeeded" for job in jobs)
    return len(jobs) / (time.perf_counter() - began)


def expiry(_server: Server, _data: Path | None) -> None:
    heading("Memory (MB) as jobs expire", "Jobs so far", "Redis", "Solver processes", "API")
    with tempfile.TemporaryDirectory() as folder, Server(folder, job_ttl=1, workers=2) as server:
        for done in range(10_000, 50_001, 10_000):
            _rate(server.url, 10_000)
            eventually(lambda: not server.get("/v1/jobs", limit=1).json()["jobs"])
            held = (
                sum(one.memory_info().rss for one in server.parts(title))
                for title in ("celeryd", "gunicorn: worker")
            )
            sizes = (server.metric("solvent_redis_used_bytes"), *held)
            row(f"{done:,}", *(f"{size / 2**20:.1f}" for size in sizes))


def _rate(url: str, count: int) -> float:
    def client(_number: int) -> None:
        with contextlib.closing(http.client.HTTPConnection(urlsplit(url).netloc)) as connection:
            for _ in range(count // _CLIENTS):
                connection.request("POST", "/v1/solve/max-cut?wait=30", _TINY)
                assert b'"succeeded"' in connection.getresponse().read()

    began = time.perf_counter()
    with concurrent.futures.ThreadPoolExecutor(_CLIENTS) as pool:
        list(pool.map(client, range(_CLIENTS)))
    return count / (time.perf_counter() - began)


@contextlib.contextmanager
def _bare_service() -> Iterator[str]:
    """With as many processes as ours, on a Redis that keeps no log."""
    address = f"127.0.0.1:{free_port()}"
    commands = (
        "celery --quiet -A benchmarks.bare:celery worker --concurrency 2 --loglevel error",
        f"gunicorn benchmarks.bare:app -b {address} -w 2 --threads 8 --log-level error",
    )
    with contextlib.ExitStack() as running:
        url = running.enter_context(own_redis(running.enter_context(tempfile.TemporaryDirectory())))
        variables = os.environ | {"BARE_REDIS_SOCKET": url.removeprefix("unix://")}
        variables["PYTHONWARNINGS"] = "ignore"  # Celery's, to root
        for command in commands:
            process = subprocess.Popen(
                [sys.executable, "-m", *command.split()], env=variables, stdout=subprocess.DEVNULL
            )
            running.callback(running.enter_context(process).terminate)
        eventually(lambda: _answers(f"http://{address}"), 60)
        yield f"http://{address}"


def _answers(url: str) -> bool:
    with contextlib.suppress(ConnectionError):
        return bool(_rate(url, _CLIENTS))
    return False
