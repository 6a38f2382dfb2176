"""Grid paths: Solvent through HTTP, w9-pathfinding in process, one at a time."""

import math
import re
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import numpy as np
import orjson
from w9_pathfinding.envs import DiagonalMovement, Grid
from w9_pathfinding.pf import AStar

from benchmarks.report import heading, row
from tests.support.grids import moving_ai, random_rows, scenarios
from tests.support.server import Server

KIND = "grid-path"
REPEATS = 3
PEER_QUERIES = 1000  # of a longer scenario file, the peer gets an even sample
LARGEST_SIDE = 4096
_ID, _COST = rb'"id":"([^"]+)"', rb'"cost":([^,]+)'


def batches(server: Server, data: Path) -> None:
    """From sending the request to having the answer's bytes. Only `stored` is spared set-up."""
    columns = ("With cells", "`costs_only`", "Stored, with cells", "Stored, `costs_only`")
    heading("Grid batches: ms a query", "Map", "Optimal", "w9-pathfinding", *columns)
    for name, body, queries, lengths in scenarios(data / "grid"):
        theirs = _peer_ms(body, queries[:: math.ceil(len(queries) / PEER_QUERIES)])
        instance = server.post(f"/v1/instances/{KIND}", body, format="movingai").json()["id"]
        ours, right = [], len(queries)
        for problem in ({"grid": _rows(body)}, {"instance": instance}):
            for costs_only in (False, True):
                request = problem | {"queries": queries, "costs_only": costs_only}
                runs = [_timed(server, request) for _ in range(REPEATS)]
                ours.append(1000 * median(seconds for seconds, _ in runs) / len(queries))
                for _, costs in runs:
                    right = min(right, np.isclose(costs, lengths, rtol=0, atol=1e-4).sum())
        cells = (f"{ms:.3f} ({theirs / ms:.0f}x)" for ms in ours)
        row(name, f"{right:,} of {len(queries):,}", f"{theirs:.2f}", *cells)


def largest(server: Server, _data: Path | None) -> None:
    columns = ("Upload (s)", "First query (s)", "Again (s)", "Peak memory of a process (MB)")
    heading(f"A {LARGEST_SIDE} by {LARGEST_SIDE} grid, corner to corner", "Grid", *columns)
    for name, body, options in _large_grids():
        began = time.perf_counter()
        instance = server.post(f"/v1/instances/{KIND}", body, **options).json()["id"]
        upload = time.perf_counter() - began
        request = {"instance": instance, "source": [0, 0], "target": [LARGEST_SIDE - 1] * 2}
        times = [upload, *(_timed(server, request)[0] for _ in range(2))]
        row(name, *(f"{seconds:.2f}" for seconds in times), server.peak_megabytes())
        server.request("DELETE", f"/v1/instances/{KIND}/{instance}")


def _large_grids() -> Iterator[tuple[str, str | bytes, dict[str, str]]]:
    for walls in (0.0, 0.1, 0.3):
        rows = random_rows(LARGEST_SIDE, LARGEST_SIDE, walls)
        rows[0] = rows[-1] = "." * LARGEST_SIDE
        yield f"{walls:.0%} walls", moving_ai(rows), {"format": "movingai"}
    costs = np.random.default_rng(0).integers(1, 10, (LARGEST_SIDE, LARGEST_SIDE), np.uint8)
    yield "costs from 1 to 9", orjson.dumps({"grid": costs}, option=orjson.OPT_SERIALIZE_NUMPY), {}


def _timed(server: Server, request: dict) -> tuple[float, list[float]]:
    """The seconds and the costs. Those are picked out, since parsing every cell takes long."""
    body, began = orjson.dumps(request), time.perf_counter()
    answer = server.post(f"/v1/solve/{KIND}", body, stream=True, wait=60)
    text = answer.raw.read()
    seconds = time.perf_counter() - began
    assert answer.status_code == 200, text[:500]
    server.request("DELETE", f"/v1/jobs/{re.search(_ID, text)[1].decode()}")
    return seconds, [float(cost) for cost in re.findall(_COST, text)]


def _peer_ms(body: bytes, queries: list) -> float:
    grid = Grid(
        [[1 if cell == "." else -1 for cell in cells] for cells in _rows(body)],
        diagonal_movement=DiagonalMovement.only_when_no_obstacle,
        diagonal_movement_cost_multiplier=math.sqrt(2),
    )
    finder, ends = AStar(grid), [tuple(map(tuple, query)) for query in queries]
    began = time.perf_counter()
    for source, target in ends:
        finder.find_path(source, target)
    return 1000 * (time.perf_counter() - began) / len(ends)


def _rows(body: bytes) -> list[str]:
    return body.decode().splitlines()[4:]
