"""The route through its stops. One too dense to follow is shown by colouring them in its order."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Normalize

from solvers.arrays import Floats, Integers
from solvers.drawing import earth, layout, marks
from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.drawing.style import BLUE, END, INK, PAPER, SCALE, START
from solvers.drawing.words import counted, label, number
from solvers.problems.tsp.geojson import places_on_earth
from solvers.problems.tsp.problem import Metric, Stops

_MOST_NAMED, _MOST_DOTTED, _MOST_JOINED = 40, 600, 30_000
_MOST_PIVOTS = 60
_MOST_PIXELS_ALONG = 500
_STOPS_PER_PIXEL = 3


def draw(sheet: Sheet, solved: Solved[Stops]) -> None:
    stops, route = solved.problem, solved.problem.labels.find(solved.solution["tour"])
    sheet.head(_title(solved), solved.result)
    points = _points(sheet, stops)
    walk = np.append(route, route[:1]) if stops.round_trip else route
    axes = sheet.canvas(marks.height_for(points, sheet.width))
    axes.margins(0.06 if stops.count <= _MOST_NAMED else 0.02)
    if len(route) > _MOST_JOINED:
        _add_colours(sheet, axes, points[route])
    else:
        _add_legs(sheet, axes, points, walk)
    if stops.count <= _MOST_DOTTED or not len(route):
        size = float(np.clip(55 / np.sqrt(stops.count + 1), 1.5, 7))
        look = {"color": PAPER, "markeredgecolor": INK, "markeredgewidth": size / 6}
        marks.dots(axes, points, label="Stop", markersize=size, clip_on=False, **look)
    marks.dots(axes, points[route[:1]], label="Start", markersize=10, clip_on=False, **START)
    if not stops.round_trip:
        marks.dots(axes, points[route[-1:]], label="End", markersize=9, clip_on=False, **END)
    if stops.count <= _MOST_NAMED:
        names = map(label, stops.labels.select())
        marks.names_beside(axes, points, names, (walk[:-1], walk[1:]), 8)


def _title(solved: Solved[Stops]) -> str:
    through = f"through {counted(solved.problem.count, 'stop')}"
    length, unit = solved.objective, solved.solution["unit"]
    if length is None:
        is_proved = solved.solution["status"] == "impossible"
        return f"No route {'exists' if is_proved else 'found'} {through}"
    shape = "Tour" if solved.problem.round_trip else "Route"
    if unit:
        return f"{shape} of {number(length)} {unit} {through}"
    return f"{shape} of length {number(length)} {through}"


def _points(sheet: Sheet, stops: Stops) -> Floats:
    if (places := places_on_earth(stops)) is not None:
        return earth.flattened(places)
    if stops.metric == Metric.MATRIX:
        sheet.note("The stops came with no places, so they are laid out by their distances.")
        return _laid_out(stops.matrix)
    if stops.coordinates.shape[1] > 2:
        sheet.note("Seen from above: z is left out.")
    return stops.coordinates[:, :2]


def _laid_out(matrix: Floats) -> Floats:
    pivots = np.arange(len(matrix))[marks.every_nth(len(matrix), _MOST_PIVOTS)]
    both_ways = np.stack([matrix[:, pivots], matrix[pivots].T]).clip(min=0)
    longest = both_ways[np.isfinite(both_ways)].max()
    return layout.scaled(both_ways.clip(max=longest).mean(axis=0), pivots)


def _add_legs(sheet: Sheet, axes: Axes, points: Floats, route: Integers) -> None:
    starts, ends = points[route[:-1]], points[route[1:]]
    width = float(np.clip(30 / np.sqrt(len(route) + 1), 0.5, 2))
    style = {"label": "Route", "color": BLUE, "linewidth": width}
    sample = marks.affordable(starts, ends)
    if len(sample) == len(starts):
        marks.line(axes, points[route], **style)
    else:
        sheet.note(f"Only {len(sample):,} of {len(starts):,} legs are drawn.")
        marks.segments(axes, starts[sample], ends[sample], **style)
    if len(points) <= _MOST_NAMED:
        marks.arrowheads(axes, starts, ends, BLUE)


def _add_colours(sheet: Sheet, axes: Axes, visited: Floats) -> None:
    sheet.note("The legs are too many to draw. Colour shows when the route passes each place.")
    across, up = visited.T
    span = max(np.ptp(across), np.ptp(up)) or 1
    pixel = span / min(_MOST_PIXELS_ALONG, np.sqrt(len(visited) / _STOPS_PER_PIXEL))
    columns, rows = (((axis - axis.min()) / pixel).astype(np.int64) for axis in (across, up))
    image = np.full((rows.max() + 1, columns.max() + 1), np.nan)
    image[rows, columns] = np.linspace(0, 1, len(visited))
    left, bottom, (height, width) = across.min(), up.min(), pixel * np.array(image.shape)
    extent = (left, left + width, bottom, bottom + height)
    shown = axes.imshow(
        image, SCALE, Normalize(0, 1), origin="lower", extent=extent, interpolation="none"
    )
    axes.set_adjustable("box")
    scale = sheet.figure.colorbar(shown, ax=axes, shrink=0.5)
    scale.set_ticks([0, 1], labels=["First stop", "Last stop"])
