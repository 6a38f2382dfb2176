"""The grid, with the path and the cells expanded."""

import math

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, to_rgb
from matplotlib.ticker import MaxNLocator

from solvers.arrays import AnyArray, Floats, Integers
from solvers.drawing import marks
from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.drawing.style import GREY, INK, ORANGE, PAPER
from solvers.drawing.words import number
from solvers.problems.grid_path.problem import Grid
from solvers.problems.grid_path.terrain import BLOCKED, WATER
from solvers.routing.drawing import add_ends, add_routes, begin

_MOST_PIXELS_ALONG = 512
_MOST_RULED, _MOST_PRICED = 48, 16  # cells along a side
_MOST_OBLONG = 40
_WALL, _WATER, _DEAREST = "#3e4c59", "#cfe8f7", "#a69b85"
_SHADES = 16  # few, so that the image packs small
_COST_COLOURS = LinearSegmentedColormap.from_list("cost", [PAPER, _DEAREST], _SHADES)


def draw(sheet: Sheet, solved: Solved[Grid]) -> None:
    grid, journey = solved.problem, begin(sheet, solved)
    height, width = grid.terrain.shape
    axes = sheet.chart(0.4 + marks.height_for(np.array([[0, 0], [width, height]]), sheet.width))
    _add_terrain(sheet, axes, grid)

    def cells(states: Integers) -> AnyArray:
        return np.column_stack(np.divmod(states, width)[::-1])

    cell_points = 72 * min(sheet.width / width, sheet.height / height)
    size = float(np.clip(0.55 * cell_points, 2, 16))
    style = {"markersize": size, "markeredgewidth": 0, "color": ORANGE, "zorder": 2}
    marks.dots(axes, cells(journey.expanded), label="Expanded", **style)
    routes = [_corners(cells(route)) for route in (journey.route, *journey.others)]
    add_routes(sheet, axes, routes, width=float(np.clip(size / 3, 1.8, 4)))
    add_ends(axes, cells(journey.ends), max(size, 8))


def _corners(cells: AnyArray) -> AnyArray:
    """The cells at which a route starts, turns or ends."""
    is_corner = np.ones(len(cells), np.bool_)
    is_corner[1:-1] = np.diff(cells, 2, axis=0).any(axis=1)
    corners: AnyArray = cells[is_corner]
    return corners


def _add_terrain(sheet: Sheet, axes: Axes, grid: Grid) -> None:
    height, width = grid.terrain.shape
    block = math.ceil(max(height, width) / _MOST_PIXELS_ALONG)
    if block > 1:
        sheet.note(f"The grid is {width:,} by {height:,}; a pixel blends {block} by {block} cells.")
    colours = np.ones(3) if grid.is_uniform else _cost_colours(sheet, grid, block)
    for name, terrain, colour in (("Water", WATER, _WATER), ("Blocked", BLOCKED, _WALL)):
        share = _blended(grid.terrain == terrain, block)[..., None]
        if share.any():
            axes.fill([], [], color=colour, label=name)
        colours = colours + (share * _SHADES).round() / _SHADES * (to_rgb(colour) - colours)
    down, across = block * np.array(colours.shape[:2]) - 0.5
    axes.imshow(colours.clip(0, 1), interpolation="none", extent=(-0.5, across, down, -0.5))
    axes.set(xlim=(-0.5, width - 0.5), ylim=(height - 0.5, -0.5))
    if max(height, width) > _MOST_OBLONG * min(height, width):
        sheet.note("The grid is stretched, or it would be too thin to see.")
        axes.set_aspect("auto")
    axes.spines[:].set_visible(True)
    axes.xaxis.tick_top()
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
    if max(height, width) <= _MOST_RULED:
        axes.hlines(np.arange(1, height) - 0.5, -0.5, width - 0.5, GREY, linewidth=0.4, zorder=1)
        axes.vlines(np.arange(1, width) - 0.5, -0.5, height - 0.5, GREY, linewidth=0.4, zorder=1)
    if max(height, width) <= _MOST_PRICED and not grid.is_uniform:
        _add_prices(axes, grid)


def _cost_colours(sheet: Sheet, grid: Grid, block: int) -> Floats:
    least, most = grid.least_cost, grid.most_cost
    sheet.note(f"Darker ground costs more, from {number(least)} to {number(most)} a cell.")
    costs = grid.costs.reshape(grid.terrain.shape)[::block, ::block]
    colours: Floats = _COST_COLOURS((np.nan_to_num(costs, nan=least) - least) / (most - least or 1))
    return colours[..., :3]


def _add_prices(axes: Axes, grid: Grid) -> None:
    is_open = grid.terrain != BLOCKED
    costs = (number(cost, 3) for cost in grid.costs[is_open.ravel()].tolist())
    corners = np.argwhere(is_open)[:, ::-1] - 0.45
    marks.inscribe(axes, corners, costs, ha="left", va="top", size=7, color=INK)


def _blended(values: AnyArray, block: int) -> Floats:
    """The mean of each square block."""
    padded = np.pad(values, [(0, -side % block) for side in values.shape], mode="edge")
    rows = padded.reshape(-1, block, padded.shape[1]).sum(axis=1, dtype=np.uint16)
    means: Floats = rows.reshape(len(rows), -1, block).sum(axis=2) / block**2
    return means
