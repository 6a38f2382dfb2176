"""Sliding puzzles through HTTP."""

import time
from pathlib import Path
from statistics import mean, median

from benchmarks.report import heading, row
from tests.support import puzzles
from tests.support.server import Server

KIND = "sliding-puzzle"
SEEDS = range(5)


def korf(server: Server, data: Path) -> None:
    columns = ("Proved, at the published length", "Mean (s)", "Median (s)", "Slowest (s)")
    heading("Korf's 15-puzzles, POST to answer", "Algorithm", *columns)
    for algorithm in ("auto", "ida-star"):
        times, right = [], 0
        for _, body, length in puzzles.korf(data / KIND):
            began = time.perf_counter()
            result = server.solve(KIND, body, algorithm=algorithm)
            times.append(time.perf_counter() - began)
            right += result["optimal"] and result["objective"] == length
        figures = (f"{summary(times):.3f}" for summary in (mean, median, max))
        row(f"`{algorithm}`", f"{right} of {len(times)}", *figures)


def out_of_reach(server: Server, _data: Path | None) -> None:
    heading(f"Random 24-puzzles, means of {len(SEEDS)}", "`time_limit`", "Moves", "Bound")
    boards = [puzzles.scrambled(puzzles.in_order(5, 5), 20_000, seed) for seed in SEEDS]
    for limit in (0.01, 0.1, 2):
        results = [server.solve(KIND, {"tiles": tiles}, time_limit=limit) for tiles in boards]
        row(limit, *(mean(result[name] for result in results) for name in ("objective", "bound")))
