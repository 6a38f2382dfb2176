"""Swap, 2-opt and Or-opt, in the forms that the shared local search takes.

The stop at place 0 stays put. A move is a sort of change and two of the other places.
"""

from typing import NamedTuple

import numpy as np

from solvers.algorithms.local_search import NO_MOVE
from solvers.arrays import Integers
from solvers.kernels import inlined, widened
from solvers.problems.tsp.space.distances import Distances, StopArray, between, distance, legs_of

# Sorts 1 to 3 carry so many stops from the first place to the second.
_SWAP, _REVERSE, _SORTS = 0, 4, 5
_STAY = 0  # swaps a stop with itself
_MOVES_WEIGHED_IN_A_STEP = 100
_LOW, _HIGH = 0, 1
_NEXT, _BEST_MOVE, _BEST_DELTA = range(3)


class Rearrangements(NamedTuple):
    distances: Distances
    order: StopArray  # with its first stop again at the end
    skews: Integers  # if directed: how much longer the loop up to each place is backwards
    best: StopArray
    changed: Integers  # the places from _LOW to _HIGH hold all that differs from the best

    @classmethod
    def over(cls, distances: Distances, order: StopArray) -> "Rearrangements":
        closed, skews = np.append(order, order[0]), np.zeros(len(order) + 1, np.int64)
        if distances.directed:
            skews[1:] = (between(distances, closed[1:], order) - legs_of(distances, order)).cumsum()
        return cls(distances, closed, skews, order.copy(), np.array([len(order), 0]))

    def move_count(self) -> int:
        return _SORTS * (len(self.best) - 1) ** 2

    def delta(self, move: int) -> float:
        sort, low, middle, high = _decoded(len(self.best), move)
        if high >= len(self.best):
            return np.inf
        if low == high or middle == low:
            return 0.0
        # The legs that the move makes, and where those that it cuts begin.
        before, after, delta = low - 1, high + 1, 0
        if sort == _REVERSE or (sort == _SWAP and high == low + 1):
            legs, count = ((before, high), (low, after), (0, 0), (0, 0)), 2
            cut = (before, high, 0, 0)
            delta = self.skews[high] - self.skews[low]
        elif sort == _SWAP:
            legs, count = ((before, high), (high, low + 1), (high - 1, low), (low, after)), 4
            cut = (before, low, high - 1, high)
        else:
            legs, count = ((before, middle), (high, low), (middle - 1, after), (0, 0)), 3
            cut = (before, middle - 1, high, 0)
        for leg in range(count):
            delta += _leg(self.distances, self.order, legs[leg][0], legs[leg][1])
            delta -= _leg(self.distances, self.order, cut[leg], cut[leg] + 1)
        return float(delta)

    def apply(self, move: int) -> None:
        sort, low, middle, high = _decoded(len(self.best), move)
        order = self.order
        if low == high or middle == low:
            return
        if sort == _SWAP:
            order[low], order[high] = order[high], order[low]
        else:
            if sort != _REVERSE:
                _reverse(order, low, middle - 1)
                _reverse(order, middle, high)
            _reverse(order, low, high)
        self.changed[_LOW] = min(self.changed[_LOW], low)
        self.changed[_HIGH] = max(self.changed[_HIGH], high)
        if self.distances.directed:
            for place in range(low, len(order)):
                back = _leg(self.distances, order, place, place - 1)
                forth = _leg(self.distances, order, place - 1, place)
                self.skews[place] = self.skews[place - 1] + back - forth

    def keep_best(self) -> None:
        for place in range(self.changed[_LOW], self.changed[_HIGH] + 1):
            self.best[place] = self.order[place]
        self.changed[_LOW], self.changed[_HIGH] = len(self.best), 0


@inlined
def _decoded(size: int, move: int) -> tuple[int, int, int, int]:
    """The sort, and the places low to high that it changes. Or-opt puts `middle` on first."""
    pair, sort = move // _SORTS, move % _SORTS
    origin, goal = 1 + pair // (size - 1), 1 + pair % (size - 1)
    low, high = min(origin, goal), max(origin, goal)
    if sort == _SWAP or sort == _REVERSE:  # noqa: SIM109 - as compiled code needs it
        return sort, low, high, high
    return sort, low, origin + sort * (origin < goal), high + sort - 1


@inlined
def _leg(distances: Distances, order: StopArray, one: int, other: int) -> int:
    return distance(distances, widened(order[np.uint32(one)]), widened(order[np.uint32(other)]))


@inlined
def _reverse(order: StopArray, low: int, high: int) -> None:
    for step in range((high - low + 1) // 2):
        left, right = np.uint32(low + step), np.uint32(high - step)
        order[left], order[right] = order[right], order[left]


class SteepestSlope(NamedTuple):
    """Descent by the best move. Weighing them all takes many steps, each of which stays put."""

    moves: Rearrangements
    scan: Integers

    @classmethod
    def over(cls, moves: Rearrangements) -> "SteepestSlope":
        return cls(moves, np.array([0, NO_MOVE, 0]))

    def improving_move(self) -> int:
        scan, count = self.scan, self.moves.move_count()
        end = min(scan[_NEXT] + _MOVES_WEIGHED_IN_A_STEP, count)
        for move in range(scan[_NEXT], end):
            delta = self.moves.delta(move)
            if delta < scan[_BEST_DELTA]:
                scan[_BEST_MOVE], scan[_BEST_DELTA] = move, delta
        scan[_NEXT] = end
        if end < count:
            return _STAY
        move = widened(scan[_BEST_MOVE])
        scan[_NEXT], scan[_BEST_MOVE], scan[_BEST_DELTA] = 0, NO_MOVE, 0
        return move

    def delta(self, move: int) -> float:
        return self.moves.delta(move)

    def apply(self, move: int) -> None:
        self.moves.apply(move)
        self.moves.keep_best()
