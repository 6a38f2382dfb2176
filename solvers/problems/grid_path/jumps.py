"""Jump points (Harabor and Grastien): on a uniform grid, the only cells worth expanding.

Of equally short ways, only the one that takes its diagonal steps first is followed. That one
turns only where it has just passed the end of a wall: a jump point. So a cell's successors
are found by *sweeping* diagonally, and from each cell of the sweep *scanning* straight ahead,
64 cells at a time. With four neighbours, the vertical steps sweep and the horizontal scan.
"""

import functools
from typing import NamedTuple

import numpy as np

from solvers.algorithms.best_first import NO_STATE
from solvers.arrays import Floats, Indices, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.kernels.bits import trailing_zeros
from solvers.problems.grid_path.compass import Compass, Point, coordinates, guess, look_ahead
from solvers.problems.grid_path.moves import (
    ALL,
    DIRECTIONS,
    EAST,
    NORTH,
    SOUTH,
    STEP_X,
    STEP_Y,
    WEST,
    Directions,
)
from solvers.problems.grid_path.steps import Steps

# A sweep ends here with a successor of its own, so that it goes on only if it is promising.
_LONGEST_SWEEP = 24
_MOST_JUMPS = 4 + 4 * (2 * _LONGEST_SWEEP + 1)
START = DIRECTIONS  # in place of the direction of arrival
# The bit that the numbers of the sweeping directions have, and the angle to their scans.
_DIAGONALS_SWEEP, _VERTICALS_SWEEP = 1, 2
_DIRECTION_OF = np.array([[5, NORTH, 7], [WEST, START, EAST], [3, SOUTH, 1]])  # [1 + dy, 1 + dx]


def _bit(direction: int) -> int:
    return 1 << direction % DIRECTIONS


def _forced(direction: int, moves: int) -> int:
    """The turns that a straight way must try: to a side where a wall has just ended."""
    return sum(
        _bit(direction + side) | _bit(direction + 2 * side)
        for side in (1, -1)
        if moves & _bit(direction + 2 * side) and not moves & _bit(direction + 3 * side)
    )


_FORCED = np.array([[_forced(one, moves) for moves in range(256)] for one in range(8)], np.uint8)


class Stops(NamedTuple):
    """Where scans end: at a jump point, or before a wall."""

    bits: Integers  # for each straight direction all cells, in the order that scans meet them
    frames: Integers  # [direction]: the bit of cell [0, 0], and what x and y each add to that


def new_stops(height: int, width: int) -> Stops:
    cells, frames = height * width, np.zeros((DIRECTIONS, 3), np.int64)
    frames[EAST], frames[WEST] = (0, 1, width), (2 * cells - 1, -1, -width)
    frames[SOUTH], frames[NORTH] = (2 * cells, height, 1), (4 * cells - 1, -height, -1)
    return Stops(np.zeros(4 * cells // 64 + 1, np.int64), frames)


@kernel
def mark_stops(stops: Stops, moves: Directions, width: int, first_row: int, last_row: int) -> None:
    for direction in range(0, DIRECTIONS, 2):
        for x in range(width):
            for y in range(first_row, last_row):
                steps = moves[np.uint64(y * width + x)]
                is_stop = (_FORCED[direction, steps] != 0) | (steps >> direction & 1 == 0)
                bit = _place(stops, direction, x, y)
                stops.bits[np.uint64(bit >> 6)] |= is_stop << (bit & 63)


class Jumps(NamedTuple):
    """The state space. A cell's successors depend on its parent and on the goal."""

    compass: Compass
    moves: Directions
    stops: Stops
    onward: Directions
    branch: int  # a sweep scans this many directions to its left and right
    step_costs: Floats  # [direction]
    heads: Indices  # of the cell being expanded
    costs: Floats

    def arcs_from(self, state: int, parent: int, goal: int) -> tuple[int, int]:
        here, target = coordinates(self.compass, state), coordinates(self.compass, goal)
        arrival = START if parent == NO_STATE else _arrival(self, here, parent)
        directions, count = widened(self.onward[arrival, self.moves[np.uint64(state)]]), 0
        while directions:
            direction = trailing_zeros(directions)
            directions &= directions - 1
            if direction & self.branch:
                count = _sweep(self, direction, here, target, count)
            else:
                count = _scan(self, direction, here, target, 0.0, count)
        for head in self.heads[:count]:
            look_ahead(self.compass, widened(head))
        return 0, count

    def arc_head(self, arc: int) -> int:
        return widened(self.heads[np.uint64(arc)])

    def arc_cost(self, arc: int) -> float:
        return float(self.costs[np.uint64(arc)])

    def estimate(self, state: int, goal: int) -> float:
        return guess(self.compass, state, goal)


def new_jumps(steps: Steps, stops: Stops) -> Jumps:
    onward, branch = onward_table(steps.allowed), _branch(steps.allowed)
    heads, costs = np.empty(_MOST_JUMPS, np.uint32), np.empty(_MOST_JUMPS)
    return Jumps(steps.compass, steps.moves, stops, onward, branch, steps.step_costs, heads, costs)


@functools.cache
def onward_table(allowed: int) -> Directions:
    """[direction of arrival, the cell's moves]: the directions to try."""
    table, branch = np.full((DIRECTIONS + 1, 256), ALL, np.uint8), _branch(allowed)
    for arrival in range(DIRECTIONS):
        sweeps = arrival & branch
        turns = _bit(arrival - branch) | _bit(arrival + branch) if sweeps else _FORCED[arrival]
        table[arrival] = _bit(arrival) | turns
    return table & np.arange(256, dtype=np.uint8) & np.uint8(allowed)


def _branch(allowed: int) -> int:
    return _DIAGONALS_SWEEP if allowed == ALL else _VERTICALS_SWEEP


@inlined
def _arrival(jumps: Jumps, here: Point, parent: int) -> int:
    """The direction of the last step from the parent: its sweep's, unless a scan followed."""
    x, y = coordinates(jumps.compass, parent)
    dx, dy = here[0] - x, here[1] - y
    if jumps.branch == _VERTICALS_SWEEP:
        across, down = dx != 0, dx == 0
    else:
        across, down = abs(dx) >= abs(dy), abs(dy) >= abs(dx)
    return widened(_DIRECTION_OF[1 + np.sign(dy) * down, 1 + np.sign(dx) * across])


@inlined
def _sweep(jumps: Jumps, direction: int, start: Point, target: Point, count: int) -> int:
    x, y = start
    for steps in range(1, _LONGEST_SWEEP + 1):
        x, y = x + STEP_X[direction], y + STEP_Y[direction]
        cell, cost = y * jumps.compass.width + x, steps * jumps.step_costs[direction]
        if steps == _LONGEST_SWEEP or (x, y) == target:
            jumps.heads[count], jumps.costs[count] = cell, cost
            return count + 1
        moves = jumps.moves[np.uint64(cell)]
        for turn in (-jumps.branch, jumps.branch):
            side = (direction + turn) % DIRECTIONS
            if moves >> side & 1:
                count = _scan(jumps, side, (x, y), target, cost, count)
        if not moves >> direction & 1:
            break
    return count


@inlined
def _scan(
    jumps: Jumps, direction: int, start: Point, target: Point, cost: float, count: int
) -> int:
    """Add the target or the jump point that lies straight ahead, if either does."""
    x, y = start
    place = _place(jumps.stops, direction, x, y)
    word = (place + 1) >> 6
    bits = jumps.stops.bits[np.uint64(word)] & (-1 << ((place + 1) & 63))
    while bits == 0:
        word += 1
        bits = jumps.stops.bits[np.uint64(word)]
    to_stop = (word << 6) + trailing_zeros(bits) - place
    to_target = _place(jumps.stops, direction, target[0], target[1]) - place
    meets_target = np.uint64(to_target - 1) < np.uint64(to_stop)
    steps = to_target if meets_target else to_stop
    cell = (y + steps * STEP_Y[direction]) * jumps.compass.width + x + steps * STEP_X[direction]
    # Written in any case and kept only if it counts, to spare a branch that is hard to predict.
    jumps.heads[np.uint64(count)] = cell
    jumps.costs[np.uint64(count)] = cost + steps * jumps.step_costs[EAST]
    is_jump_point = _FORCED[direction, jumps.moves[np.uint64(cell)]] != 0
    return count + int(meets_target | is_jump_point)


@inlined
def _place(stops: Stops, direction: int, x: int, y: int) -> int:
    frame = stops.frames[np.uint64(direction)]
    return widened(frame[0] + x * frame[1] + y * frame[2])
