"""Tour quality: Solvent through HTTP, and fast-tsp in process with its matrix built for free."""

import math
import time
from pathlib import Path
from statistics import mean, median

import fast_tsp
import numpy as np
from scipy.spatial.distance import cdist

from benchmarks.instances import Instance, instances
from benchmarks.report import heading, row
from solvers.problems.tsp.check import leg_lengths
from solvers.problems.tsp.problem import Metric, Stops
from tests.support.core import read
from tests.support.server import Server

SEEDS = (1, 2, 3)
_LARGEST_ENTRY = 2**16 - 1  # of fast-tsp's matrix
_POINTS = 100_000


def small(server: Server, data: Path) -> None:
    columns = ("Cities", "Solvent, worst seed", "Reached in (s)", "Proved in (s)", "fast-tsp")
    heading("TSP up to 1,002 cities: gap to the optimum at 1 s", "File", *columns)
    for one, stops in _files(data, ".tsp"):
        if stops.count <= 1002:
            results = _ours(server, one, 1)
            proof = server.solve("tsp", one.body(), seed=1, time_limit=1, **one.options)
            proved = f"{proof['seconds']:.3f}" if proof["optimal"] else "-"
            theirs = _percent(_fast_tsp(one, stops, 1))
            row(one.name, stops.count, _worst(one, results), _seconds(results), proved, theirs)


def large(server: Server, data: Path) -> None:
    columns = ("Solvent 10 s", "fast-tsp 20 s", "Solvent's bound")
    heading("TSP from 1,000 cities: gap to the optimum", "File", *columns)
    gaps = []
    for one, stops in _files(data, ".tsp"):
        if stops.count >= 1000:
            results = _ours(server, one, 10)
            ours = median(-one.gap(result["objective"]) for result in results)
            gaps.append((ours, _fast_tsp(one, stops, 20)))
            bound = -one.gap(median(result["bound"] for result in results))
            row(one.name, *map(_percent, gaps[-1]), f"{bound:.2f}%")
    means = (f"**{_percent(mean(column))}**" for column in zip(*gaps, strict=True))
    row("**Mean gap**", *means, "")


def asymmetric(server: Server, data: Path) -> None:
    heading("Asymmetric TSP: gap to the optimum at 10 s", "File", "Worst seed", "Reached in (s)")
    for one, _ in _files(data, ".atsp"):
        results = _ours(server, one, 10)
        row(one.name, _worst(one, results), _seconds(results))


def scale(server: Server, _: Path | None) -> None:
    columns = ("Above 0.7124·√(n·area)", "Above its own bound", "Seconds", "Largest process (MB)")
    heading("TSP on random points, 60 s", "Points", *columns)
    points = np.random.default_rng(0).random((_POINTS, 2))
    job, peak = server.submit("tsp", {"points": points}, time_limit=60, seed=1), 0
    while (job := server.job(job))["status"] in ("queued", "running"):
        peak = max(peak, *(part.memory_info().rss for part in server.parts()))
        time.sleep(1)
    result = job["result"]
    floors = (0.7124 * math.sqrt(_POINTS), result["bound"])
    excesses = (f"{100 * result['objective'] / floor - 100:.2f}%" for floor in floors)
    row(f"{_POINTS:,}", *excesses, f"{result['seconds']:.1f}", peak // 10**6)


def _files(data: Path, suffix: str) -> list[tuple[Instance, Stops]]:
    chosen = [one for one in instances(data / "tsp") if one.name.endswith(suffix)]
    return [(one, read("tsp", one.body(), **one.options).problem) for one in chosen]


def _ours(server: Server, one: Instance, seconds: float) -> list[dict]:
    options = {"time_limit": seconds, "stop_at": one.best, **one.options}
    return [server.solve("tsp", one.body(), seed=seed, **options) for seed in SEEDS]


def _fast_tsp(one: Instance, stops: Stops, seconds: float) -> float:
    """Its median gap. It cannot stop at a target, so one optimal run stands for all."""
    matrix, gaps = _matrix_of(stops), []
    while len(gaps) < len(SEEDS):
        tour = np.array(fast_tsp.find_tour(matrix, seconds, max_threads=1))
        gaps.append(-one.gap(leg_lengths(stops, tour).sum()))
        if gaps[-1] == 0:
            return 0
    return median(gaps)


def _matrix_of(stops: Stops) -> np.ndarray:
    """Exact if it fits 16 bits, and otherwise scaled down to fit."""
    count, points = stops.count, stops.coordinates
    if stops.metric == Metric.ROUNDED:  # the large files, which are taken a row at a time
        longest = math.hypot(*np.ptp(points, axis=0))
        rows = (cdist(point[None], points)[0] for point in points)
    else:
        pairs = np.indices((count, count)).reshape(2, -1).T.ravel()
        rows = leg_lengths(stops, pairs)[::2].reshape(count, count) * (1 - np.eye(count))
        longest = rows.max()
    factor = min(1, _LARGEST_ENTRY / longest)
    return np.fromiter((one * factor + 0.5 for one in rows), (np.uint16, count), count)


def _worst(one: Instance, results: list[dict]) -> str:
    return _percent(max(-one.gap(result["objective"]) for result in results))


def _seconds(results: list[dict]) -> str:
    return f"{median(result['seconds'] for result in results):.3f}"


def _percent(gap: float) -> str:
    return f"{gap:.4f}%" if gap else "0"
