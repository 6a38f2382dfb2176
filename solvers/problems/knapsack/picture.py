"""The filled knapsack, over every item's value against its weight."""

import numpy as np
from matplotlib.axes import Axes

from solvers.arrays import Flags, Floats
from solvers.drawing import marks
from solvers.drawing.sheet import Sheet
from solvers.drawing.solved import Solved
from solvers.drawing.style import BLUE, INK, MUTED, PALE, PAPER, SKY
from solvers.drawing.words import counted, label, number
from solvers.problems.knapsack.decimals import DIGITS, PLACES, Decimals
from solvers.problems.knapsack.problem import Knapsack, as_json
from solvers.reading.labels import Labels

_MOST_BLOCKS = 60
_MOST_DOTS = 4000
_MOST_NAMED = 25
_CHARACTERS_ACROSS = 85


def draw(sheet: Sheet, solved: Solved[Knapsack]) -> None:
    knapsack, packed = solved.problem, solved.solution_array().astype(np.bool_)
    weights, capacity = _floats(knapsack.weights), float(knapsack.room())
    share = f"{np.count_nonzero(packed):,} of {counted(len(packed), 'item')}"
    sheet.head(f"Value {number(solved.objective)} from {share}", solved.result)
    sack, scatter = sheet.panels(4.8, nrows=2, height_ratios=(1, 4.5))
    sack.set_title(
        f"Weight {number(solved.solution['weight'])} of {number(as_json(knapsack.room()))}"
    )
    _fill(sheet, sack, knapsack.labels, weights / (capacity or 1), packed)
    _plot(sheet, scatter, knapsack.labels, np.c_[weights, _floats(knapsack.values)], packed)


def _floats(numbers: Decimals) -> Floats:
    floats: Floats = numbers[DIGITS] / 10.0 ** numbers[PLACES]
    return floats


def _fill(sheet: Sheet, axes: Axes, labels: Labels, shares: Floats, packed: Flags) -> None:
    """A block for each packed item, as wide as its share of the capacity."""
    heaviest = np.flatnonzero(packed)[np.argsort(-shares[packed], kind="stable")]
    items, rest = heaviest[:_MOST_BLOCKS], heaviest[_MOST_BLOCKS:]
    widths, names = shares[items], labels.select(items)
    if len(rest):
        sheet.note(f"In the knapsack, the {counted(len(rest), 'lightest item')} are one block.")
        widths, names = np.append(widths, shares[rest].sum()), [*names, f"{len(rest):,} more"]
    lefts = widths.cumsum() - widths
    axes.barh(0, 1, 1, color=PALE)
    axes.barh(0, widths, 1, lefts, color=SKY, edgecolor=PAPER, linewidth=0.8)
    axes.barh(0, 1, 1, fill=False, edgecolor=INK, linewidth=1.5, clip_on=False)
    for name, left, width in zip(map(label, names), lefts, widths, strict=True):
        if len(name) + 1 < width * _CHARACTERS_ACROSS:
            marks.inscribe(axes, np.array([[left + width / 2, 0]]), [name])
    axes.set(xlim=(0, 1), ylim=(-0.5, 0.5))
    axes.set_axis_off()


def _plot(sheet: Sheet, axes: Axes, labels: Labels, points: Floats, packed: Flags) -> None:
    size = float(np.clip(60 / np.sqrt(len(points) + 1), 2.5, 9))
    groups = (
        ("Packed", packed, {"color": BLUE, "zorder": 5}),
        ("Left out", ~packed, {"color": MUTED, "marker": "x", "markeredgewidth": size / 6}),
    )
    for name, which, style in groups:
        count = int(which.sum())
        sample = points[which][marks.sample(count, _MOST_DOTS)]
        marks.dots(axes, sample, label=f"{name} ({count:,})", markersize=size, **style)
        if len(sample) < count:
            sheet.note(f"{name}: only {len(sample):,} of the {count:,} items are plotted.")
    if len(points) <= _MOST_NAMED:
        marks.names(axes, points, map(label, labels.select()), -11, zorder=3)
    axes.update_datalim([(0, 0)])
    axes.margins(0.04, 0.08)
    axes.set(xlabel="Weight", ylabel="Value")
    axes.grid()
