"""Paths in road networks: Solvent through HTTP, its peers in process, one at a time."""

import http.client
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import numpy as np
import orjson

from benchmarks.report import heading, row
from benchmarks.road_peers import ch_router, w9_pathfinding
from tests.support.path import costs_of, random_pairs, road_like
from tests.support.roads import ROADS, Road, dijkstra_costs, read_road
from tests.support.server import Server

PAIRS = 1000
LARGE_BATCH = 20_000
REPEATS = 5
_IDLE_SECONDS = 1  # after longer, the server may have dropped a connection
_WARM_UPS = 12  # each solver process prepares a stored graph for itself


class Stored:
    """A stored graph. A solve is timed from sending its bytes to having those of the answer."""

    def __init__(self, server: Server, body: bytes, **options: str) -> None:
        self._id = server.post("/v1/instances/path", body, **options).json()["id"]
        self._connection = http.client.HTTPConnection(urlsplit(server.url).netloc)
        self._last_used = 0.0

    def solve(self, **question: object) -> tuple[float, dict]:
        body = orjson.dumps({"instance": self._id, **question})
        if time.perf_counter() - self._last_used > _IDLE_SECONDS:
            self._connection.close()
            self._connection.connect()
        began = time.perf_counter()
        self._connection.request("POST", "/v1/solve/path?wait=60", body)
        answer = self._connection.getresponse().read()
        self._last_used = time.perf_counter()
        return self._last_used - began, orjson.loads(answer)["result"]

    def seconds_a_query(self, queries: list, **options: object) -> float:
        times = [self.solve(queries=queries, **options)[0] for _ in range(REPEATS)]
        return median(times) / len(queries)


def networks(server: Server, data: Path) -> None:
    figures = {name: _measure(server, read_road(data, name)) for name in ROADS}
    heading(
        f"Roads: {PAIRS:,} pairs, every node listed, no preprocessing (µs a query)",
        *("Graph", "Optimal, `astar` and `auto`", "w9-pathfinding", "`astar`"),
    )
    for name, one in figures.items():
        row(
            name,
            one["right"],
            f"{one['w9']:.0f}",
            f"{one['astar']:.0f} ({one['w9'] / one['astar']:.1f}x)",
        )
    heading(
        "Stored roads: `auto`, `costs_only` (µs a query; speed against w9-pathfinding, ch-router)",
        *("Graph", "ch-router", f"Batch of {PAIRS:,}", f"Batch of {LARGE_BATCH:,}"),
        "One query, with nodes (ms)",
    )
    for name, one in figures.items():
        batches = (
            f"{ours:.1f} ({one['w9'] / ours:.0f}x, {one['ch'] / ours:.1f}x)"
            for ours in (one[PAIRS], one[LARGE_BATCH])
        )
        row(name, f"{one['ch']:.1f}", *batches, f"{one['single'] / 1000:.1f}")


def million(_server: Server, _data: Path | None) -> None:
    """On a new server, so that its peak memory is this graph's."""
    heading(
        "A road-like graph of a million nodes and 2.8 million arcs", "Step", "Seconds", "Ran", "End"
    )
    body, pairs = orjson.dumps(road_like(1000, directed=True)), random_pairs(range(10**6), PAIRS)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        began = time.perf_counter()
        stored = Stored(server, body)
        row("Upload as JSON", f"{time.perf_counter() - began:.1f}", "", "")
        batch = {"queries": pairs, "costs_only": True, "time_limit": 55}  # a wait ends at 60
        for step, question in {
            "First query": {"queries": pairs[:1]},
            "Second query": {"queries": pairs[1:2]},
            f"First batch of {PAIRS:,}": batch,
            "The same again": batch,
        }.items():
            seconds, result = stored.solve(**question)
            row(step, f"{seconds:.3f}", f"`{result['algorithm']}`", result["stop_reason"])
        peak = server.peak_megabytes()
        print(f"\nPeak memory of a process: {peak:,} MB.")


def _measure(server: Server, road: Road) -> dict:
    stored, ids = Stored(server, road.body, **road.options), list(road.graph)
    numbered = random_pairs(range(len(ids)), LARGE_BATCH)
    queries = [[ids[source], ids[target]] for source, target in numbered]
    seconds = {
        "w9": _peer_seconds(w9_pathfinding(road.graph), numbered[:PAIRS]),
        "astar": stored.seconds_a_query(queries[:PAIRS], algorithm="astar"),
        "single": median(stored.solve(source=one, target=other)[0] for one, other in queries[:200]),
        "ch": _peer_seconds(ch_router(road.graph), numbered),
    }
    for _ in range(_WARM_UPS):
        stored.solve(queries=queries[:PAIRS], costs_only=True)
    for size in (PAIRS, LARGE_BATCH):
        seconds[size] = stored.seconds_a_query(queries[:size], costs_only=True)
    least, right = dijkstra_costs(road.graph, numbered[:PAIRS]), np.ones(PAIRS, bool)
    for options in ({"algorithm": "astar"}, {}, {"costs_only": True}):
        costs = np.array(costs_of(stored.solve(queries=queries[:PAIRS], **options)[1]), float)
        right &= np.isclose(costs, least, rtol=1e-12, atol=0, equal_nan=True)
    return {name: 1e6 * one for name, one in seconds.items()} | {"right": f"{right.sum():,}"}


def _peer_seconds(answer: Callable[[list], list], pairs: list) -> float:
    times = []
    for _ in range(3):
        began = time.perf_counter()
        answer(pairs)
        times.append(time.perf_counter() - began)
    return median(times) / len(pairs)
