"""A grid as a state space of single steps."""

import math
from typing import NamedTuple

import numpy as np

from solvers.arrays import Floats, Indices
from solvers.kernels import widened
from solvers.kernels.bits import trailing_zeros
from solvers.problems.grid_path.compass import Compass, Heuristic, guess, new_compass
from solvers.problems.grid_path.moves import (
    ALL,
    DIRECTIONS,
    SHORT_ROOT_2,
    STEP_X,
    STEP_Y,
    STRAIGHT,
    Directions,
)
from solvers.problems.grid_path.problem import Grid


class Steps(NamedTuple):
    compass: Compass
    moves: Directions
    allowed: int  # directions
    step_costs: Floats  # [direction]
    cell_costs: Floats  # unless it is empty, a step's cost is multiplied by that of its head
    heads: Indices  # of the cell being expanded
    costs: Floats

    def arcs_from(self, state: int, parent: int, goal: int) -> tuple[int, int]:
        directions, count = widened(self.moves[np.uint64(state)]) & self.allowed, 0
        while directions:
            direction = np.uint64(trailing_zeros(directions))
            directions &= directions - 1
            head = state + STEP_Y[direction] * self.compass.width + STEP_X[direction]
            cost = self.step_costs[direction]
            if len(self.cell_costs):
                cost *= self.cell_costs[np.uint64(head)]
            self.heads[np.uint64(count)], self.costs[np.uint64(count)] = head, cost
            count += 1
        return 0, count

    def arc_head(self, arc: int) -> int:
        return widened(self.heads[np.uint64(arc)])

    def arc_cost(self, arc: int) -> float:
        return float(self.costs[np.uint64(arc)])

    def estimate(self, state: int, goal: int) -> float:
        return guess(self.compass, state, goal)


def has_unit_costs(grid: Grid) -> bool:
    """If so, searches add up `SHORT_ROOT_2`, with no rounding."""
    return grid.least_cost == grid.most_cost == 1


def new_steps(grid: Grid, moves: Directions, heuristic: Heuristic) -> Steps:
    root_2 = SHORT_ROOT_2 if has_unit_costs(grid) else math.sqrt(2)
    diagonal = grid.least_cost * (root_2 if grid.diagonal else 2)
    return Steps(
        new_compass(heuristic, grid.width, grid.least_cost, diagonal, grid.is_uniform),
        moves,
        ALL if grid.diagonal else STRAIGHT,
        np.array([1, root_2] * (DIRECTIONS // 2)) * (grid.least_cost if grid.is_uniform else 1),
        grid.costs,
        np.empty(DIRECTIONS, np.uint32),
        np.empty(DIRECTIONS),
    )
