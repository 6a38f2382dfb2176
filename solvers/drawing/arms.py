"""A bandit's arms, one to a row, each with its mean and the interval around it."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from solvers.bandits.tallies import CONFIDENCE
from solvers.drawing import marks
from solvers.drawing.sheet import Sheet
from solvers.drawing.style import BLUE, INK, SKY
from solvers.drawing.words import counted, label

MOST_ARMS = 30
_ROW_INCHES, _SCALE_INCHES = 0.32, 0.7
_LONGEST_ID = 28


def add_arms(
    sheet: Sheet, arms: Sequence[Mapping[str, Any]], reward_range: Sequence[float]
) -> Axes:
    """`arms` are `Tallies.summaries`, each with an `id` and perhaps a `remark`."""
    axes, rows = sheet.chart(_SCALE_INCHES + _ROW_INCHES * len(arms)), np.arange(len(arms))
    lows, highs = np.array([arm["interval"] for arm in arms]).T
    means = np.array([arm["mean"] for arm in arms], np.float64)
    axes.barh(rows, highs - lows, 0.4, lows, color=SKY, label=f"{CONFIDENCE:.0%} interval")
    style = {"color": BLUE, "markeredgecolor": INK, "markersize": 8, "clip_on": False}
    marks.dots(axes, np.column_stack([means, rows])[~np.isnan(means)], label="Mean", **style)
    axes.use_sticky_edges = False
    axes.update_datalim([(reward, 0) for reward in reward_range])
    axes.margins(x=0.03)
    axes.set(xlabel="Reward", ylim=(len(arms) - 0.5, -0.5))
    axes.set_yticks(rows, [label(arm["id"], _LONGEST_ID) for arm in arms], color=INK)
    tallies = axes.secondary_yaxis("right")
    tallies.set_ticks(rows, [counted(arm["pulls"], "pull") + arm.get("remark", "") for arm in arms])
    tallies.spines[:].set_visible(False)
    for side in (axes, tallies):
        side.tick_params(axis="y", length=0)
    axes.grid(axis="x")
    return axes
