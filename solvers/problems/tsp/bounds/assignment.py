"""The assignment relaxation: each stop has a successor of its own, in any number of loops.

Where distances differ much by direction it is nearly tight, and Karp's patching of its loops
gives a nearly optimal tour.
"""

import numpy as np

from solvers.arrays import AnyArray, Integers
from solvers.pacing import Span
from solvers.problems.tsp.incumbent import Incumbent
from solvers.problems.tsp.space.distances import full_table, loop_length
from solvers.problems.tsp.work import STEPS_PER_SECOND, charge
from solvers.run import Run

# SciPy's routine cannot be interrupted. At this size it usually takes a few hundredths of a
# second, and half a second on a matrix made to be hard for it.
_MOST_STOPS = 1000
_STEPS_FOR_A_CELL = 6


def assign_and_patch(best: Incumbent, span: Span) -> None:
    distances, run = best.layout.distances, span.run
    steps = _STEPS_FOR_A_CELL * distances.size**2
    if distances.size > _MOST_STOPS or steps > span.affordable_steps(STEPS_PER_SECOND):
        return
    with run.compiling():  # loading SciPy is a one-off too
        from scipy.optimize import linear_sum_assignment  # noqa: PLC0415
    table = full_table(distances, run)
    charge(run, steps)
    costs = table.astype(np.float64)  # exact, as is any sum of them
    np.fill_diagonal(costs, np.inf)
    stops, successors = linear_sum_assignment(costs)
    best.prove(int(table[stops, successors].sum()))
    order = np.array(_loop_from(0, _patched(table, successors, run)), np.int32)
    best.offer(order, loop_length(distances, order), "assignment")


def _patched(table: Integers, successors: AnyArray, run: Run) -> AnyArray:
    """Join each loop to the rest, the smallest first, by the cheapest swap of two successors."""
    loops, left = [], set(range(len(table)))
    while left:
        loops.append(_loop_from(min(left), successors))
        left -= set(loops[-1])
    for loop in sorted(loops, key=len)[:-1]:
        run.checkpoint()
        inside = np.array(_loop_from(loop[0], successors))
        outside = np.delete(np.arange(len(table)), inside)
        if len(outside):
            legs = table[np.arange(len(table)), successors]
            added = table[inside][:, successors[outside]] + table[:, successors[inside]][outside].T
            row, column = divmod(
                (added - legs[inside, None] - legs[outside]).argmin(), len(outside)
            )
            pair = [inside[row], outside[column]]
            successors[pair] = successors[pair[::-1]]
    return successors


def _loop_from(stop: int, successors: AnyArray) -> list[int]:
    loop, following = [stop], successors.tolist()
    while following[loop[-1]] != stop:
        loop.append(following[loop[-1]])
    return loop
