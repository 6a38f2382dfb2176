"""Putting in the cells between jump points."""

import numpy as np

from solvers.arrays import Floats, Indices, Integers
from solvers.kernels import kernel, widened
from solvers.problems.grid_path.problem import Grid
from solvers.routing.routes import Routes


def most_cells(costs: Floats, grid: Grid) -> Integers:
    """No route of each cost has more, on a uniform grid."""
    return (costs / grid.least_cost).round().astype(np.int64) + 1


def with_every_cell(routes: Routes, grid: Grid) -> Routes:
    cells = np.empty(most_cells(routes.costs, grid).sum(), np.uint32)
    lengths = routes.lengths.copy()
    count = _fill(routes.states, lengths, grid.width, grid.diagonal, cells)
    return routes._replace(lengths=lengths, states=cells[:count])


@kernel
def _fill(points: Indices, lengths: Integers, width: int, diagonal: bool, cells: Indices) -> int:
    """Walk as a sweep and its scan did. Turns `lengths` from points to cells; counts them all."""
    read = count = 0
    for route in range(len(lengths)):
        if lengths[route] == 0:
            continue
        first, (y, x) = count, divmod(widened(points[read]), width)
        cells[count] = points[read]
        count += 1
        for point in points[read + 1 : read + lengths[route]]:
            to_y, to_x = divmod(widened(point), width)
            while x != to_x or y != to_y:
                x += np.sign(to_x - x) * (diagonal or y == to_y)
                y += np.sign(to_y - y)
                cells[np.uint64(count)] = y * width + x
                count += 1
        read += lengths[route]
        lengths[route] = count - first
    return count
