"""Estimates from the costs to and from a few outlying nodes (Goldberg and Harrelson's ALT).

No arc lowers cost(v, L), or -cost(L, v), by more than its own cost. So the largest drop of
any such potential between a node and the target is a consistent estimate.
"""

import math

import numpy as np

from solvers.algorithms.best_first import DIJKSTRA, NO_STATE, Outcome, Workspace
from solvers.arrays import Floats, Indices
from solvers.problems.path.arcs import Arcs
from solvers.problems.path.chore import Work, ranges
from solvers.problems.path.question import LANDMARKS
from solvers.problems.path.space import POTENTIALS, Gauge, GraphSpace, Heuristic

_LANDMARKS = 8
_EXACT_BITS = 52
_LEAST_EXPONENT = -1074
_ARCS_AT_ONCE = 50_000
_ROWS_AT_ONCE = 20_000


def place_landmarks(forward: Arcs, backward: Arcs, regions: Indices) -> Work[Heuristic]:
    """Each is the node of the largest region with the greatest product of costs to those before.

    That spreads them round the rim. The farthest from its nearest is often in a slow pocket.
    """
    directed = backward is not forward
    forward = yield from _with_exact_sums(forward)
    backward = (yield from _with_exact_sums(backward)) if directed else forward
    workspace = Workspace(len(regions))
    potentials = np.empty((len(regions), 2 * _LANDMARKS))
    in_largest = regions == np.bincount(regions).argmax()
    yield
    hub = int((forward.degrees() * in_largest).argmax())
    remoteness = yield from _costs_from(hub, forward, workspace)
    remoteness[np.isinf(remoteness)] = 0
    for number in range(_LANDMARKS):
        landmark = int(remoteness.argmax())
        outward = inward = yield from _costs_from(landmark, forward, workspace)
        if directed:
            inward = yield from _costs_from(landmark, backward, workspace)
        for column, costs, sign in ((2 * number, inward, 1), (2 * number + 1, outward, -1)):
            # Capped, a potential still is one, and it stays finite where there is no path.
            cap = float(costs.max(where=np.isfinite(costs), initial=0))
            for first, end in ranges(len(costs), _ROWS_AT_ONCE):
                capped = np.minimum(costs[first:end], cap)
                potentials[first:end, column] = sign * capped
                remoteness[first:end] *= capped / cap if cap else 1
                yield
    return Heuristic(LANDMARKS, Gauge(POTENTIALS, potentials))


def _with_exact_sums(arcs: Arcs) -> Work[Arcs]:
    """Costs rounded down to a unit so large that no sum or difference of them is rounded.

    Otherwise the error in a long way to a landmark could exceed a whole short query.
    """
    exponent = math.frexp(arcs.costs.max(initial=0) * len(arcs.firsts))[1] - _EXACT_BITS
    unit, costs = math.ldexp(1, max(exponent, _LEAST_EXPONENT)), np.empty_like(arcs.costs)
    for first, end in ranges(len(costs), _ARCS_AT_ONCE):
        costs[first:end] = np.floor(arcs.costs[first:end] / unit) * unit
        yield
    return arcs._replace(costs=costs)


def _costs_from(start: int, arcs: Arcs, workspace: Workspace) -> Work[Floats]:
    steps = 1 + _ARCS_AT_ONCE * len(arcs.firsts) // (len(arcs.heads) + 4 * len(arcs.firsts))
    while workspace.step(GraphSpace(arcs), DIJKSTRA, start, NO_STATE, steps)[0] == Outcome.PAUSED:
        start = NO_STATE
        yield
    return workspace.costs()
