"""A job's objective and bound against time."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, NullFormatter

from solvers.arrays import Flags, Floats
from solvers.drawing.sheet import Sheet
from solvers.drawing.style import BLUE, CENTRED, DASHES, MUTED, VERMILION
from solvers.drawing.words import number

_HEIGHT = 3.4
_WIDEST_EVEN_SPAN = 100  # of the last time over the first; past it the scale is logarithmic
_TICK_DIGITS = 10
# A bound is plotted if its gap is within so many times the objective's range, or its size.
_GAP_IN_RANGES, _GAP_IN_SIZES = 2, 0.1


def draw(
    sheet: Sheet,
    kind: str,
    points: Sequence[Sequence[float | None]],
    result: Mapping[str, Any] | None,
) -> None:
    seconds, objectives, bounds = np.array(points, np.float64).reshape(-1, 3).T
    known = objectives[np.isfinite(objectives)]
    title = f"{kind}: objective {number(known[-1])}" if len(known) else f"{kind}: no objective"
    if result:
        sheet.head(title, result)
    else:
        sheet.title, sheet.subtitle = title, "The job has no result"
    axes = sheet.chart(_HEIGHT)
    if not len(known) and not np.isfinite(bounds).any():
        axes.set_axis_off()
        axes.text(0.5, 0.5, "There is nothing to plot.", color=MUTED, **CENTRED)
        return
    if (far := _are_far(bounds, known)).any():
        nearest = number(bounds[far][-1])
        sheet.note(f"Not drawn: a bound as far off as {nearest}, which would flatten the curve.")
        bounds = np.where(far, np.nan, bounds)
    _add_steps(axes, seconds, objectives, label="Objective", color=BLUE, marker="o", zorder=3)
    _add_steps(axes, seconds, bounds, label="Bound", color=VERMILION, linestyle=DASHES, marker="s")
    axes.fill_between(seconds, objectives, bounds, step="post", color=BLUE, alpha=0.07, linewidth=0)
    _add_scales(axes, seconds)


def _are_far(bounds: Floats, objectives: Floats) -> Flags:
    """Such as the 0 that a tour's search begins with."""
    if not len(objectives):
        return np.zeros(len(bounds), np.bool_)
    last, moved = objectives[-1], np.ptp(objectives)
    gaps = abs(bounds - last)
    reach = _GAP_IN_RANGES * moved if moved else np.fmin.reduce(gaps)  # else nothing to flatten
    far: Flags = gaps > max(reach, _GAP_IN_SIZES * abs(last))
    return far


def _add_steps(axes: Axes, seconds: Floats, values: Floats, **style: Any) -> None:
    """A value holds until the next. The last is marked, so that a single one shows too."""
    if (known := np.isfinite(values)).any():
        axes.step(seconds[known], values[known], where="post", markevery=[-1], **style)


def _add_scales(axes: Axes, seconds: Floats) -> None:
    if 0 < seconds.min() < seconds.max() / _WIDEST_EVEN_SPAN:
        axes.set(xscale="log", xlabel="Seconds (logarithmic)")
        axes.xaxis.set_minor_formatter(NullFormatter())
    else:
        axes.set(xlim=(0, 1.05 * seconds.max() or 1), xlabel="Seconds")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(FuncFormatter(lambda value, _: number(value, _TICK_DIGITS)))
    axes.grid()
