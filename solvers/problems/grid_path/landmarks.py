"""Costs from a few far-flung cells to all others, added one by one as queries pay for them."""

import numpy as np

from solvers.algorithms.best_first import DIJKSTRA, NO_STATE, STAMP, Workspace
from solvers.arrays import Floats
from solvers.pacing import chunks
from solvers.problems.grid_path.problem import Grid
from solvers.problems.grid_path.steps import Steps, has_unit_costs
from solvers.problems.grid_path.wave import spread_wave
from solvers.run import Run

_MOST = 16
_MOST_BYTES = 2**28
_CELLS_COMPARED_IN_A_SLICE = 30_000
# Estimates are differences of these costs. Beyond so many of the cheapest step, rounding
# could put them out by more than 1e-10 of a path's cost.
_MOST_STEPS_IF_ROUNDED = 1e6
_SECONDS_TO_STEP, _SECONDS_TO_JUMP, _SECONDS_IN_A_WAVE = 1e-7, 2e-7, 3e-8  # for one cell
_QUERIES_TO_JUDGE_BY = 4
_TIME_MARGIN = 5  # none is begun with less than so many times its price left


class Landmarks:
    def __init__(self, grid: Grid) -> None:
        self._cells = grid.terrain.size
        self._room = min(_MOST, _MOST_BYTES // (8 * self._cells))
        self._costs = np.empty((0, self._cells))
        self._regions: list[int] = []
        self._exact = has_unit_costs(grid)
        self._seconds_to_expand = _SECONDS_TO_JUMP if grid.is_uniform else _SECONDS_TO_STEP
        self._queries = self._expansions = 0  # since the last one was added

    def __len__(self) -> int:
        return len(self._regions)

    @property
    def costs(self) -> Floats:
        """[landmark, cell]; 0 outside the landmark's region, where it then tells nothing."""
        return self._costs[: len(self)]

    @property
    def is_full(self) -> bool:
        return len(self) >= self._room

    def note(self, queries: int, expansions: int) -> None:
        self._queries += queries
        self._expansions += expansions

    def would_pay(self, queries_left: int, run: Run) -> bool:
        """Whether one more should save what it costs. The k-th saves about 1/2k of the work.

        A stored grid is expected to be asked as much again as it has been.
        """
        price = self._cells * (_SECONDS_IN_A_WAVE if self._exact else _SECONDS_TO_STEP)
        if self._queries < _QUERIES_TO_JUDGE_BY or run.seconds_left() < _TIME_MARGIN * price:
            return False
        expected = self._expansions * (queries_left / self._queries + run.prepared.lasting)
        return expected * self._seconds_to_expand / (2 * len(self) + 2) > price

    def add(self, region: int, steps: Steps, workspace: Workspace, run: Run) -> None:
        """One more in this region, as far as can be from the others there."""
        if not len(self):
            self._costs = np.empty((self._room, self._cells))
        start, costs = self._farthest(region, run), self._costs[len(self)]
        if self._exact:
            spread_wave(steps, start, costs, run)
        elif not _search_all(steps, start, costs, workspace, run):
            self._room = len(self)
            return
        self._regions.append(region)
        self._queries = self._expansions = 0

    def _farthest(self, region: int, run: Run) -> int:
        """The first is the region's first cell, which lies on its upper edge.

        A cell in the middle may be far from its nearest landmark, but lies behind few ways.
        Weighing in its farthest one favours the rim.
        """
        others = [landmark for landmark, one in enumerate(self._regions) if one == region]
        farthest, most = region, 0.0
        for first, last in chunks(self._cells * bool(others), run, _CELLS_COMPARED_IN_A_SLICE):
            costs = self._costs[others, first:last]
            scores = costs.min(axis=0) * costs.max(axis=0)
            if scores.max() > most:
                farthest, most = first + int(scores.argmax()), scores.max()
        return farthest


def _search_all(steps: Steps, start: int, costs: Floats, workspace: Workspace, run: Run) -> bool:
    """Fill in `costs`. Returns whether they are precise enough to use."""
    workspace.start_trace(0)
    with run.uncounted():
        for _ in workspace.search(steps, DIJKSTRA, start, NO_STATE, run):
            pass
    records, stamp = workspace.frontier.records, workspace.frontier.counters[STAMP]
    dearest, cheapest = 0.0, np.inf
    for first, last in chunks(len(costs), run):
        part = records[first:last]
        costs[first:last] = np.where(part["stamp"] >= stamp, part["g"], 0)
        dearest = max(dearest, costs[first:last].max())
        entering = steps.cell_costs[first:last] if len(steps.cell_costs) else steps.step_costs
        cheapest = min(cheapest, entering.min(initial=np.inf, where=entering > 0))
    return bool(dearest <= cheapest * _MOST_STEPS_IF_ROUNDED)
