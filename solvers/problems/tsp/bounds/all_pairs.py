"""The cheapest 1-tree among all pairs of stops, without listing them. Only this is a proof."""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Integers
from solvers.kernels import inlined, kernel, widened
from solvers.pacing import chunks
from solvers.problems.tsp.bounds.forest import Forest, merge_groups, new_forest
from solvers.problems.tsp.bounds.one_tree import PRECISION
from solvers.problems.tsp.space.boxes import (
    LEAF_POINTS,
    Boxes,
    begin_search,
    least_distance,
    open_box,
)
from solvers.problems.tsp.space.distances import (
    FAR,
    NONE,
    Distances,
    Rule,
    StopArray,
    between,
    distance,
)
from solvers.problems.tsp.work import charge
from solvers.run import Run

_STEPS_FOR_A_POINT = 250
_CHUNK_POINTS = 5000
_CHUNK_CELLS = 1_000_000
_MIXED = -2


class OneTree(NamedTuple):
    tails: StopArray
    heads: StopArray
    value: int  # the bound, times PRECISION


class _Summary(NamedTuple):
    """Of each box: its stops' one group (or _MIXED, or NONE), and their lowest price."""

    groups: StopArray
    prices: Integers


def steps_for_a_tree(rule: int, size: int) -> int:
    return size * (size if rule == Rule.TABLE else _STEPS_FOR_A_POINT)


def cheapest_one_tree(distances: Distances, boxes: Boxes, prices: Integers, run: Run) -> OneTree:
    size, last = distances.size, distances.size - 1
    forest, edges, found = new_forest(last), np.empty(size, np.int64), 2
    summary = _Summary(np.empty(len(boxes.lows), np.int32), np.empty(len(boxes.lows), np.int64))
    is_table = distances.rule == Rule.TABLE
    chunk = max(1, _CHUNK_CELLS // size) if is_table else _CHUNK_POINTS
    while found < size:
        if not is_table:
            _summarise(boxes, summary, forest, prices)
        for first, end in chunks(last, run, chunk):
            _find_exits(distances, boxes, summary, forest, prices, first, end)
        found = _merge(forest, edges, found)
    others = np.arange(last, dtype=np.int32)
    weights = between(distances, others, np.full_like(others, last)) * PRECISION + prices[:last]
    edges[:2] = weights.argpartition(1)[:2] * size + last
    tails, heads = (ends.astype(np.int32) for ends in np.divmod(edges, size))
    degrees = np.bincount(tails, minlength=size) + np.bincount(heads, minlength=size)
    charge(run, steps_for_a_tree(distances.rule, size))
    length = int(between(distances, tails, heads).sum())
    return OneTree(tails, heads, length * PRECISION + int(prices @ (degrees - 2)))


@kernel
def _merge(forest: Forest, edges: Integers, found: int) -> int:
    return merge_groups(forest, edges, found)


@kernel
def _summarise(boxes: Boxes, summary: _Summary, forest: Forest, prices: Integers) -> None:
    for box in range(len(summary.groups)):
        summary.groups[box], summary.prices[box] = NONE, FAR
    for stop in range(len(forest.groups)):
        _include(summary, boxes.first_leaf + stop // LEAF_POINTS, forest.groups[stop], prices[stop])
    for box in range(len(summary.groups) - 1, 1, -1):
        if summary.groups[box] != NONE:
            _include(summary, box // 2, summary.groups[box], summary.prices[box])


@inlined
def _include(summary: _Summary, box: int, group: int, price: int) -> None:
    alike = (summary.groups[box] == NONE) | (summary.groups[box] == group)
    summary.groups[box] = group if alike else _MIXED
    summary.prices[box] = min(summary.prices[box], price)


@kernel
def _find_exits(
    distances: Distances,
    boxes: Boxes,
    summary: _Summary,
    forest: Forest,
    prices: Integers,
    first: int,
    end: int,
) -> None:
    """A table has no geometry, so it is searched as one great leaf."""
    count, is_table = len(forest.groups), distances.rule == Rule.TABLE.value
    for stop in range(first, end):
        group = forest.groups[stop]
        lightest, nearest = forest.lightest[group] - prices[stop], NONE
        pending = 1 if is_table else begin_search(boxes, stop)
        while pending:
            pending -= 1
            low, high = 0, count
            if not is_table:
                box = boxes.pending[pending]
                if summary.groups[box] == group or summary.groups[box] == NONE:
                    continue
                least = least_distance(boxes, distances, stop, box)
                if least * PRECISION + summary.prices[box] >= lightest:
                    continue
                if box < boxes.first_leaf:
                    pending = open_box(boxes, distances.points, stop, box, pending)
                    continue
                low = (box - boxes.first_leaf) * LEAF_POINTS
                high = min(low + LEAF_POINTS, count)
            for other in range(low, high):
                if forest.groups[np.uint32(other)] != group:
                    weight = distance(distances, stop, other) * PRECISION + prices[np.uint32(other)]
                    if weight < lightest:
                        lightest, nearest = weight, other
        if nearest != NONE:
            forest.lightest[group] = lightest + prices[stop]
            forest.exits[group] = min(stop, nearest) * distances.size + max(stop, nearest)
            forest.targets[group] = widened(forest.groups[nearest])
