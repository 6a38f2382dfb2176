"""What the searches for short tours work on.

Road distances differ by direction, but only a little. Moves that never reverse a stretch do
badly on them, so they are also searched *folded*: each edge costs the sum of its two directions,
and has a twist, their difference. Twice a loop's length, driven the better way round, is then

    the sum of its costs - |the sum of its twists|
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Integers
from solvers.pacing import chunks
from solvers.problems.tsp.space.boxes import Boxes
from solvers.problems.tsp.space.candidates import Candidates, find_candidates
from solvers.problems.tsp.space.distances import Distances, StopArray, full_table, loop_length
from solvers.problems.tsp.space.scaling import tabled
from solvers.run import Run

_CHUNK_ROWS = 64


class Terrain(NamedTuple):
    distances: Distances
    candidates: Candidates
    twists: Integers = np.empty((0, 0), np.int64)  # unless folded

    def unfolded(self, order: StopArray) -> tuple[StopArray, int]:
        """A loop the better way round, and its length in the original distances."""
        length = loop_length(self.distances, order)
        if not self.twists.size:
            return order, length
        twist = int(self.twists[order, np.roll(order, -1)].sum())
        return (order[::-1].copy() if twist > 0 else order), (length - abs(twist)) // 2


def folded(distances: Distances, boxes: Boxes, run: Run) -> Terrain:
    table = full_table(distances, run)
    sums, twists = np.empty_like(table), np.empty_like(table)
    for first, last in chunks(len(table), run, _CHUNK_ROWS):
        forth, back = table[first:last], table[:, first:last].T
        sums[first:last], twists[first:last] = forth + back, forth - back
    both_ways = tabled(sums, distances.penalty)
    return Terrain(both_ways, find_candidates(both_ways, boxes, run), twists)
