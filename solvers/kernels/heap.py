"""A min-heap of pairs of integers, ordered by key and then by tie.

The caller keeps the size, so that it can stay in a register. Each entry has four children,
which halves the depth, and the least of them is found with no branch.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Integers
from solvers.kernels.decorators import inlined

_ONE, _TWO, _CHILDREN = np.uint64(1), np.uint64(2), np.uint64(4)
_SPARE = 3  # slots past the last entry, so that every child has all its siblings


class Heap(NamedTuple):
    keys: Integers
    ties: Integers


def new_heap(capacity: int) -> Heap:
    return Heap(np.empty(capacity + _SPARE, np.int64), np.empty(capacity + _SPARE, np.int64))


@inlined
def capacity_of(heap: Heap) -> int:
    return len(heap.keys) - _SPARE


@inlined
def push(heap: Heap, size: int, key: int, tie: int) -> None:
    """Add an entry to a heap that has `size` entries."""
    at = np.uint64(size)
    while at:
        parent = (at - _ONE) // _CHILDREN
        if not _precedes(key, tie, heap.keys[parent], heap.ties[parent]):
            break
        heap.keys[at], heap.ties[at] = heap.keys[parent], heap.ties[parent]
        at = parent
    heap.keys[at], heap.ties[at] = key, tie


@inlined
def drop_first(heap: Heap, size: int) -> None:
    """Remove the least entry from a heap that has `size` entries."""
    last = np.uint64(size - 1)
    replace_first(heap, size - 1, heap.keys[last], heap.ties[last])


@inlined
def replace_first(heap: Heap, size: int, key: int, tie: int) -> None:
    """Remove the least entry and add another, for the price of one of the two."""
    keys, ties, end = heap.keys, heap.ties, np.uint64(size)
    for spare in range(_SPARE):  # copies of the new entry, which therefore never rise past it
        keys[end + np.uint64(spare)], ties[end + np.uint64(spare)] = key, tie
    at, child = np.uint64(0), _ONE
    while child < end:
        # Written as sums: as three choices, they are compiled to branches that cannot be predicted.
        left = child + _wins(heap, child + _ONE, child)
        right = child + _TWO + _wins(heap, child + _TWO + _ONE, child + _TWO)
        child = left + (right - left) * _wins(heap, right, left)
        if not _precedes(keys[child], ties[child], key, tie):
            break
        keys[at], ties[at] = keys[child], ties[child]
        at, child = child, _CHILDREN * child + _ONE
    keys[at], ties[at] = key, tie


@inlined
def _wins(heap: Heap, one: np.uint64, other: np.uint64) -> np.uint64:
    return np.uint64(_precedes(heap.keys[one], heap.ties[one], heap.keys[other], heap.ties[other]))


@inlined
def _precedes(key: int, tie: int, other_key: int, other_tie: int) -> bool:
    return key < other_key + (tie < other_tie)
