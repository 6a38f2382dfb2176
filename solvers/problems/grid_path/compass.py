"""Estimates of the cost from a cell to the goal. All are consistent."""

import enum
import math
from typing import NamedTuple

import numpy as np

from solvers.arrays import Floats, Integers
from solvers.kernels import inlined, widened
from solvers.kernels.bits import prefetch

Point = tuple[int, int]

# Only the landmarks that say most about a query's start are read during its search.
_LANDMARKS_READ = 2


class Heuristic(enum.StrEnum):
    OCTILE = "octile"
    MANHATTAN = "manhattan"
    STRAIGHT_LINE = "straight-line"
    EUCLIDEAN = "euclidean"  # the same
    ZERO = "zero"
    LANDMARKS = "landmarks"


class Compass(NamedTuple):
    width: int
    for_longer: float  # times the longer of the distances in x and y,
    for_shorter: float  # plus this times the shorter,
    for_straight_line: float  # plus this times the straight line
    landmarks: Floats  # [landmark, cell]: the cost from there
    symmetric: bool  # whether that is also the cost of the way back
    aimed_at: Integers  # its one entry is the goal that `chosen` was made for
    chosen: Integers  # landmarks


def new_compass(
    heuristic: Heuristic, width: int, straight: float, diagonal: float, symmetric: bool
) -> Compass:
    """From the least that a straight step and a diagonal one cost, in one step or two."""
    by_straight_line = 0.0, 0.0, min(straight, diagonal / math.sqrt(2))
    factors = {
        Heuristic.MANHATTAN: (diagonal / 2, diagonal / 2, 0.0),
        Heuristic.STRAIGHT_LINE: by_straight_line,
        Heuristic.EUCLIDEAN: by_straight_line,
        Heuristic.ZERO: (0.0, 0.0, 0.0),
    }.get(heuristic, (straight, diagonal - straight, 0.0))
    none = np.empty(0, np.int64)
    return Compass(width, *factors, np.empty((0, 0)), symmetric, np.array([-1]), none)


def with_landmarks(compass: Compass, landmarks: Floats) -> Compass:
    chosen = np.zeros(min(len(landmarks), _LANDMARKS_READ), np.int64)
    return compass._replace(landmarks=landmarks, aimed_at=np.array([-1]), chosen=chosen)


@inlined
def coordinates(compass: Compass, cell: int) -> Point:
    y = widened(np.uint32(cell) // np.uint32(compass.width))
    return cell - y * compass.width, y


@inlined
def guess(compass: Compass, cell: int, goal: int) -> float:
    (x, y), (goal_x, goal_y) = coordinates(compass, cell), coordinates(compass, goal)
    dx, dy = abs(x - goal_x), abs(y - goal_y)
    estimate = max(dx, dy) * compass.for_longer + min(dx, dy) * compass.for_shorter
    if compass.for_straight_line:
        estimate += math.sqrt(dx * dx + dy * dy) * compass.for_straight_line
    if compass.aimed_at[0] != goal:  # so a search has just begun, at this cell
        _aim(compass, cell, goal)
    for landmark in compass.chosen:
        estimate = max(estimate, _by_landmark(compass, landmark, cell, goal))
    return estimate


@inlined
def look_ahead(compass: Compass, cell: int) -> None:
    """Start fetching what `guess` will read, so that the waits for several cells overlap."""
    for landmark in compass.chosen:
        prefetch(compass.landmarks[landmark], np.uint64(cell))


@inlined
def _aim(compass: Compass, start: int, goal: int) -> None:
    compass.aimed_at[0] = goal
    taken = 0
    for rank in range(len(compass.chosen)):
        best = -math.inf
        for landmark in range(len(compass.landmarks)):
            bound = _by_landmark(compass, landmark, start, goal)
            if bound > best and not taken >> landmark & 1:
                best, compass.chosen[rank] = bound, landmark
        taken |= 1 << compass.chosen[rank]


@inlined
def _by_landmark(compass: Compass, landmark: int, cell: int, goal: int) -> float:
    """The triangle inequality: a way from the landmark to the goal could pass the cell."""
    costs = compass.landmarks[np.uint64(landmark)]
    ahead: float = costs[np.uint64(goal)] - costs[np.uint64(cell)]
    return abs(ahead) if compass.symmetric else ahead
