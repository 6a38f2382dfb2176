"""Cells and single steps, from the grid as sent."""

import itertools
import math
import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from solvers.arrays import AnyArray, Flags, Floats, Indices, Integers
from solvers.errors import shown
from solvers.problems.grid_path.problem import Grid
from solvers.problems.grid_path.terrain import BLOCKED, LAND, WATER
from solvers.reading.labels import UNKNOWN
from solvers.reading.numbers import is_number
from solvers.routing.network import Network
from solvers.routing.routes import Routes

_TYPED_CELL = re.compile(r"\(? *(\d{1,9}) *, *(\d{1,9}) *\)?")
# An answer may list millions of cells. Taken so many at a time, they stay in the cache.
_CELLS_AT_A_TIME = 30_000


class GridNetwork(Network):
    """A cell's state is y·width + x."""

    def __init__(self, grid: Grid) -> None:
        self._grid, self._terrain = grid, grid.terrain.ravel()
        self._height, self._width = grid.terrain.shape

    def find(self, ids: Sequence[Any], by_text: bool) -> Integers:
        states = np.fromiter(map(self._state, map(_typed, ids)), np.int64)
        return np.where(self._terrain[states] == BLOCKED, UNKNOWN, states)

    def why_unknown(self, id_: Any) -> str:
        cell = _typed(id_)
        if not _is_cell(cell):
            return f"{shown(id_)} is not a cell [x, y] of two whole numbers"
        if self._state(cell) != UNKNOWN:
            return f"the cell {shown(cell)} is blocked (cells are [x, y]: the column, then the row)"
        ranges = f"x runs from 0 to {self._width - 1}, and y from 0 to {self._height - 1}"
        return f"the cell {shown(cell)} is outside the grid: {ranges}"

    def ids(self, states: Indices) -> list[Any]:
        cells: list[Any] = self.listing(states).tolist()
        return cells

    def listing(self, states: Indices) -> AnyArray:
        cells = np.empty((len(states), 2), np.uint16)
        for first in range(0, len(states), _CELLS_AT_A_TIME):
            part = slice(first, first + _CELLS_AT_A_TIME)
            cells[part, 0], cells[part, 1] = self._coordinates(states[part])
        return cells

    def step_costs(self, tails: Indices, heads: Indices) -> Floats:
        costs = np.empty(len(tails))
        for first in range(0, len(tails), _CELLS_AT_A_TIME):
            part = slice(first, first + _CELLS_AT_A_TIME)
            costs[part] = self._step_costs(tails[part], heads[part])
        return costs

    def priced(self, routes: Routes) -> Routes:
        costs, firsts = routes.costs.copy(), routes.firsts
        cuts = np.flatnonzero(np.diff(firsts // _CELLS_AT_A_TIME, prepend=-1, append=-1))
        for first, last in itertools.pairwise(cuts):
            states = routes.states[firsts[first] : firsts[last - 1] + routes.lengths[last - 1]]
            some = Routes._make([*(column[first:last] for column in routes[:-1]), states])
            costs[first:last] = super().priced(some).costs
        return routes._replace(costs=costs)

    def connects(self, sources: Indices, targets: Indices) -> Flags:
        from scipy import ndimage  # noqa: PLC0415 - slow to import, and seldom needed

        joined = np.zeros(len(sources), np.bool_)
        for terrain in (LAND, WATER):
            regions = ndimage.label(self._grid.terrain == terrain)[0].ravel()
            joined |= (regions[sources] == regions[targets]) & (regions[sources] > 0)
        return joined

    def _step_costs(self, tails: Indices, heads: Indices) -> Floats:
        (x, y), (to_x, to_y) = self._coordinates(tails), self._coordinates(heads)
        squared = (to_x - x) ** 2 + (to_y - y) ** 2
        legal = (squared > 0) & (squared <= 1 + self._grid.diagonal)
        # The cells beside a straight step are its own two ends.
        for cell in (heads, y * self._width + to_x, to_y * self._width + x):
            legal &= self._terrain.take(cell) == self._terrain.take(tails)
        entering = self._grid.least_cost if self._grid.is_uniform else self._grid.costs.take(heads)
        return np.where(legal, entering * np.where(squared == 2, math.sqrt(2), 1.0), np.inf)

    def _coordinates(self, states: Indices) -> tuple[Integers, Integers]:
        y = (states // self._width).astype(np.int64)
        return states - y * self._width, y

    def _state(self, cell: Any) -> int:
        if _is_cell(cell) and 0 <= cell[0] < self._width and 0 <= cell[1] < self._height:
            return int(cell[1] * self._width + cell[0])
        return UNKNOWN


def _is_cell(cell: Any) -> bool:
    if type(cell) is not list or len(cell) != 2:
        return False
    x, y = cell
    return is_number(x) and is_number(y) and bool(x % 1 == y % 1 == 0)


def _typed(id_: Any) -> Any:
    """The text `3,4`, as people type it in a query string, is the cell [3, 4]."""
    match = _TYPED_CELL.fullmatch(id_) if type(id_) is str else None
    return list(map(int, match.groups())) if match else id_
