"""Dots, lines and names, in any number. Many are drawn as pixels, which bounds a picture's size."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from solvers.arrays import AnyArray, Floats, Integers
from solvers.drawing.style import CENTRED, ON_PAPER, Style

_MOST_DOTS_AS_SHAPES = 600
_MOST_CORNERS_AS_SHAPES = 6000
_MOST_CORNERS = 150_000
# Drawing pixels takes time by the length of the lines. This is in widths of the drawing.
_MOST_INK = 3000

_DOT: Style = {"marker": "o", "linestyle": "none", "markeredgewidth": 0.8, "zorder": 4}
_NAME: Style = {**CENTRED, **ON_PAPER, "size": 9, "zorder": 7, "textcoords": "offset points"}
_ARROWHEAD: Style = {"units": "inches", "scale": 8, "width": 0.025, "pivot": "mid", "zorder": 3.5}


def dots(axes: Axes, points: AnyArray, **style: Any) -> None:
    if len(points):
        style = _DOT | style
        axes.plot(*points.T, rasterized=len(points) > _MOST_DOTS_AS_SHAPES, **style)


def line(axes: Axes, points: AnyArray, **style: Any) -> None:
    """Through the points, with a gap at each NaN."""
    if len(points):
        axes.plot(*points.T, rasterized=len(points) > _MOST_CORNERS_AS_SHAPES, **style)


def segments(axes: Axes, starts: AnyArray, ends: AnyArray, **style: Any) -> None:
    gaps = np.full(starts.shape, np.nan)
    line(axes, np.stack([starts, ends, gaps], axis=1).reshape(-1, 2), **style)


def arrowheads(axes: Axes, starts: Floats, ends: Floats, colour: str) -> None:
    """On each segment, past its middle, so that a pair of opposite ones shows as two."""
    steps = ends - starts
    lengths = np.hypot(*steps.T)
    if (long := lengths > 0).any():
        places, headings = (starts + 0.76 * steps)[long], steps[long] / lengths[long, None]
        axes.quiver(*places.T, *headings.T, color=colour, **_ARROWHEAD)


def names(axes: Axes, points: AnyArray, texts: Iterable[str], drop: float, **style: Any) -> None:
    """Each text so many points below its place, on a patch of paper."""
    for point, text in zip(points.tolist(), texts, strict=True):
        axes.annotate(text, point, (0, -drop), **_NAME | style)


def names_beside(
    axes: Axes, points: Floats, texts: Iterable[str], ends: tuple[AnyArray, AnyArray], gap: float
) -> None:
    """Each text `gap` points from its place, in the widest angle between its lines."""
    here, there = np.concatenate(ends), np.concatenate(ends[::-1])
    angles = np.arctan2(*(points[there] - points[here]).T[::-1])
    for node, text in enumerate(texts):
        taken = np.sort(angles[here == node]) if node in here else np.array([np.pi / 2])
        openings = np.diff(taken, append=taken[0] + 2 * np.pi)
        angle = (taken + openings / 2)[openings.argmax()]
        across, up = np.cos(angle), np.sin(angle)
        anchor: Style = {
            "ha": ("right", "center", "left")[round(across) + 1],
            "va": ("top", "center", "bottom")[round(up) + 1],
        }
        axes.annotate(text, points[node], (gap * across, gap * up), **_NAME | anchor)


def inscribe(axes: Axes, points: AnyArray, texts: Iterable[str], **style: Any) -> None:
    """Each text on its place."""
    style = CENTRED | {"zorder": 7, "in_layout": False} | style
    for (x, y), text in zip(points.tolist(), texts, strict=True):
        axes.text(x, y, text, **style)


def every_nth(count: int, most: int) -> slice:
    """An even sample of at most `most`."""
    return slice(None, None, max(1, math.ceil(count / most)))


def sample(count: int, most: int) -> Integers:
    """Positions at random, since a stride would pick out patterns in the input's order."""
    if count <= most:
        return np.arange(count)
    return np.sort(np.random.default_rng(0).choice(count, most, replace=False))


def affordable(starts: Floats, ends: Floats) -> Integers:
    """A sample of these segments that is quick to draw: all of them, if they are."""
    if not len(starts):
        return np.arange(0)
    probe = sample(len(starts), _MOST_CORNERS_AS_SHAPES)
    width = np.ptp(np.concatenate([starts[probe], ends[probe]]), axis=0).max() or 1
    mean_ink = np.hypot(*(ends[probe] - starts[probe]).T).mean() / width
    return sample(len(starts), int(_MOST_INK / max(mean_ink, _MOST_INK / _MOST_CORNERS)))


def height_for(points: Floats, width: float) -> float:
    """Of a drawing this wide that the points fill, within reason."""
    across, up = (np.ptp(axis) for axis in points.T) if len(points) else (0, 0)
    return width * float(np.clip(up / across if across else 1, 0.3, 0.75))
