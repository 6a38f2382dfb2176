"""The quick proof that there is no route: some stop cannot be reached, or leads nowhere."""

import numpy as np

from solvers.arrays import Flags
from solvers.pacing import chunks
from solvers.problems.tsp.incumbent import Incumbent
from solvers.problems.tsp.space.distances import NONE, Distances, Rule
from solvers.run import Run

_CHUNK_ROWS = 64


def rule_out_islands(best: Incumbent, run: Run) -> None:
    distances = best.layout.distances
    if distances.rule == Rule.TABLE and best.length >= best.blocked:
        ways = _ways(distances, run)
        if not (_first_reaches_all(ways, run) and _first_reaches_all(ways.T, run)):
            best.prove(best.blocked)


def _ways(distances: Distances, run: Run) -> Flags:
    """The legs that a loop may use, those to and from the depot included."""
    count, depot = len(distances.table), distances.depot
    ways = np.empty((distances.size, distances.size), np.bool_)
    for first, last in chunks(count, run, _CHUNK_ROWS):
        ways[first:last, :count] = distances.table[first:last] < distances.penalty
    if depot != NONE:
        ways[depot], ways[:, depot] = distances.start == NONE, distances.end == NONE
    for legs, fixed in ((ways, distances.start), (ways.T, distances.end)):
        if fixed != NONE:
            legs[:, fixed] = np.arange(distances.size) == depot
    return ways


def _first_reaches_all(ways: Flags, run: Run) -> bool:
    reached, pending = np.arange(len(ways)) == 0, [0]
    while pending and not reached.all():
        run.checkpoint()
        found = ways[pending[:_CHUNK_ROWS]].any(axis=0) & ~reached
        reached |= found
        pending = pending[_CHUNK_ROWS:] + np.flatnonzero(found).tolist()
    return bool(reached.all())
