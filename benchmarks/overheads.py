"""What the service costs around the solver: latency, starting, large bodies and limits."""

import contextlib
import http.client
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import orjson

from benchmarks.report import heading, row
from solvers.limits import Limits
from solvers.registry import KINDS
from tests.support.problems import hard_body, random_edges
from tests.support.server import Server, eventually

_REPEATS = 3


def latency(server: Server, _data: Path | None) -> None:
    heading("Tiny job, POST to answer (ms)", "Kind", "Median", "99th percentile")
    connection = http.client.HTTPConnection(urlsplit(server.url).netloc)
    for name in ("max-cut", "hopfield", "qubo", "tic-tac-toe", "game-graph"):
        body, times = orjson.dumps(KINDS[name].example), []
        for _ in range(1000):
            began = time.perf_counter()
            connection.request("POST", f"/v1/solve/{name}?wait=30", body)
            assert b'"succeeded"' in connection.getresponse().read()
            times.append(1000 * (time.perf_counter() - began))
        row(name, f"{median(times):.1f}", f"{sorted(times)[990]:.1f}")


def start(_server: Server, _data: Path | None) -> None:
    heading("From `solvent serve` to the first answer (s)", "Job", "Empty cache", "Restart")
    jobs = {
        "Tiny": (KINDS["max-cut"].example, {}),
        "400 nodes, 0.2 s": (hard_body("max-cut"), {"time_limit": 0.2}),
    }
    for name, job in jobs.items():
        pairs = [_cold_and_warm(*job) for _ in range(_REPEATS)]
        row(name, *(f"{median(column):.1f}" for column in zip(*pairs, strict=True)))


def _cold_and_warm(body: dict, options: dict) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        server, seconds = Server(folder, cache_dir=Path(folder) / "cache", workers=2), []
        for _ in range(2):
            began = time.perf_counter()
            server.start()
            try:
                server.solve("max-cut", body, **options)
                seconds.append(time.perf_counter() - began)
                eventually(lambda: not server.parts("compiler"), 300)
            finally:
                server.stop()
        return seconds


def large(_server: Server, _data: Path | None) -> None:
    columns = (
        "Accepted in (s)",
        "Largest process (MB)",
        "`seconds` at a limit of 0.5",
        "Cancel (s)",
    )
    heading("Large max-cut bodies", "Body", *columns)
    edges = random_edges(200_000, 1_000_000)
    lines = "".join(f"{u + 1} {v + 1} {w}\n" for u, v, w in edges)
    _large_row("1,000,000 edges, JSON", orjson.dumps({"edges": edges}))
    _large_row(
        "... with string ids", orjson.dumps({"edges": [[f"n{u}", f"n{v}", w] for u, v, w in edges]})
    )
    objects = [{"source": u, "target": v, "weight": w} for u, v, w in edges]
    _large_row("... as node-link objects", orjson.dumps({"edges": objects}))
    _large_row("... as `gset`", f"200000 1000000\n{lines}".encode(), format="gset")
    _large_row("... as `csv`", lines.replace(" ", ",").encode(), format="csv")
    largest = random_edges(Limits.max_nodes, Limits.max_edges)
    _large_row("The largest allowed, JSON", orjson.dumps({"edges": largest}))


def _large_row(name: str, body: bytes, **options: str) -> None:
    """On a new server, so that its peak memory is this body's."""
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        accepts, cancels, sizes = [], [], []
        for _ in range(_REPEATS):
            began = time.perf_counter()
            with _watching_memory(server, sizes):
                job = server.submit("max-cut", body, time_limit=600, **options)
                accepts.append(time.perf_counter() - began)
            server.best_so_far(job)
            began = time.perf_counter()
            server.cancel(job)
            cancels.append(time.perf_counter() - began)
        peak = max(sizes)
        seconds = server.solve("max-cut", body, time_limit=0.5, **options)["seconds"]
        row(name, f"{median(accepts):.2f}", peak, f"{seconds:.3f}", f"{median(cancels):.2f}")


@contextlib.contextmanager
def _watching_memory(server: Server, sizes: list[int]) -> Iterator[None]:
    """The process that reads a large body is gone by the time of the answer."""
    over = threading.Event()

    def watch() -> None:
        while not over.wait(0.1):
            with contextlib.suppress(OSError, TypeError):  # one has just ended
                sizes.append(server.peak_megabytes())

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        over.set()
