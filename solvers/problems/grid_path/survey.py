"""What is worked out about a grid before any search, and kept for the next."""

import mmap
from collections import Counter
from collections.abc import Iterator

import numpy as np

from solvers.algorithms.best_first import Workspace
from solvers.arrays import Indices
from solvers.pacing import chunks
from solvers.problems.grid_path.jumps import Stops, mark_stops, new_stops
from solvers.problems.grid_path.moves import Directions, fill_moves, find_regions, join_regions
from solvers.problems.grid_path.terrain import Terrain
from solvers.run import Run

_CELLS_IN_A_SLICE = 300_000


class Survey:
    """Each part is made when it is first asked for. If that is cut short, it goes on next time."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain, (self._height, self._width) = terrain, terrain.shape
        self._moves = np.empty(terrain.size, np.uint8)
        self._leaders = np.empty(terrain.size, np.uint32)
        self._stops = new_stops(self._height, self._width)
        self._rows_done: Counter[str] = Counter()
        self.workspace = _sparse_workspace(terrain.size)

    def moves(self, run: Run) -> Directions:
        for first, last in self._bands_left("moves", run):
            fill_moves(self._terrain, self._moves, first, last)
        return self._moves

    def stops(self, run: Run) -> Stops:
        moves = self.moves(run)
        for first, last in self._bands_left("stops", run):
            mark_stops(self._stops, moves, self._width, first, last)
        return self._stops

    def regions(self, cells: Indices, run: Run) -> Indices:
        """For each cell, the first of all the cells that it is connected to."""
        moves, width = self.moves(run), self._width
        for first, last in self._bands_left("regions", run):
            join_regions(moves, self._leaders, width, first * width, last * width)
        regions = np.empty_like(cells)
        for first, last in chunks(len(cells), run):
            find_regions(self._leaders, cells[first:last].copy(), regions[first:last])
        return regions

    def _bands_left(self, part: str, run: Run) -> Iterator[tuple[int, int]]:
        done = self._rows_done[part]
        for first, last in chunks(self._height - done, run, _CELLS_IN_A_SLICE // self._width):
            yield done + first, done + last
            self._rows_done[part] = done + last


def _sparse_workspace(cells: int) -> Workspace:
    """NumPy asks for pages of 2 MB, and one jump across a large grid would fetch them all."""
    workspace = Workspace(0)
    record = workspace.frontier.records.dtype
    small_pages = mmap.mmap(-1, cells * record.itemsize, mmap.MAP_PRIVATE)
    workspace.frontier = workspace.frontier._replace(records=np.frombuffer(small_pages, record))
    return workspace
