"""A tree of bounding boxes over points that are in a curve's order.

Box 1 is the root, box k holds boxes 2k and 2k + 1, and each leaf holds a run of points.
SciPy's KD-tree can neither search by quadrant nor add a price to each point.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Floats, Integers
from solvers.kernels import inlined, kernel
from solvers.problems.tsp.space.distances import Distances, length_across

LEAF_POINTS = 8
_DEEPEST_STACK = 128


class Boxes(NamedTuple):
    lows: Floats
    highs: Floats
    first_leaf: int
    pending: Integers  # the stack of a search


def new_boxes(points: Floats) -> Boxes:
    leaves = 1 << ((len(points) - 1) // LEAF_POINTS).bit_length()
    lows, highs = np.full((2 * leaves, 3), np.inf), np.full((2 * leaves, 3), -np.inf)
    boxes = Boxes(lows, highs, leaves, np.empty(_DEEPEST_STACK, np.int64))
    _enclose(boxes, points)
    return boxes


@kernel
def _enclose(boxes: Boxes, points: Floats) -> None:
    lows, highs = boxes.lows, boxes.highs
    for point in range(len(points)):
        leaf = boxes.first_leaf + point // LEAF_POINTS
        for axis in range(3):
            lows[leaf, axis] = min(lows[leaf, axis], points[point, axis])
            highs[leaf, axis] = max(highs[leaf, axis], points[point, axis])
    for box in range(boxes.first_leaf - 1, 0, -1):
        for axis in range(3):
            lows[box, axis] = min(lows[2 * box, axis], lows[2 * box + 1, axis])
            highs[box, axis] = max(highs[2 * box, axis], highs[2 * box + 1, axis])


@inlined
def begin_search(boxes: Boxes, point: int) -> int:
    """Stack boxes that cover everything, the point's own leaf on top. Returns their number."""
    leaf, count, span = boxes.first_leaf + point // LEAF_POINTS, 0, boxes.first_leaf
    while span > 1:
        span >>= 1
        count += 1
    for level in range(count):
        boxes.pending[count - 1 - level] = (leaf >> level) ^ 1
    boxes.pending[count] = leaf
    return count + 1


@inlined
def open_box(boxes: Boxes, points: Floats, point: int, box: int, count: int) -> int:
    """Stack a box's halves, the nearer on top. Returns the new height of the stack."""
    left = 2 * box
    nearer = left + (_offset(boxes, points, point, left + 1) < _offset(boxes, points, point, left))
    boxes.pending[count], boxes.pending[count + 1] = nearer ^ 1, nearer
    return count + 2


@inlined
def is_empty(boxes: Boxes, box: int) -> bool:
    return bool(boxes.lows[np.uint32(box), 0] == np.inf)


@inlined
def least_distance(boxes: Boxes, distances: Distances, point: int, box: int) -> int:
    """No point of the box, which must not be empty, is nearer."""
    points = distances.points
    x, y = _gap(boxes, points, point, box, 0), _gap(boxes, points, point, box, 1)
    return length_across(distances.rule, distances.radius, x, y, _gap(boxes, points, point, box, 2))


@inlined
def _offset(boxes: Boxes, points: Floats, point: int, box: int) -> float:
    return _gap(boxes, points, point, box, 0) + _gap(boxes, points, point, box, 1)


@inlined
def _gap(boxes: Boxes, points: Floats, point: int, box: int, axis: int) -> float:
    at, row = points[np.uint32(point), axis], np.uint32(box)
    return float(max(boxes.lows[row, axis] - at, at - boxes.highs[row, axis], 0.0))
