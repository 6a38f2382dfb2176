"""A binary min-heap of pairs of integers, ordered by key and then by tie.

The caller keeps the size, so that it can stay in a register, and leaves one slot spare.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Integers
from solvers.kernels.decorators import inlined

_ONE = np.uint64(1)


class Heap(NamedTuple):
    keys: Integers
    ties: Integers


def new_heap(capacity: int) -> Heap:
    return Heap(np.empty(capacity, np.int64), np.empty(capacity, np.int64))


@inlined
def push(heap: Heap, size: int, key: int, tie: int) -> None:
    """Add an entry to a heap that has `size` entries."""
    at = np.uint64(size)
    while at:
        parent = (at - _ONE) >> _ONE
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
    keys[end], ties[end] = key, tie  # so that a last child has a sibling, which never rises
    at, child = np.uint64(0), _ONE
    while child < end:
        sibling = child + _ONE
        child += np.uint64(_precedes(keys[sibling], ties[sibling], keys[child], ties[child]))
        if not _precedes(keys[child], ties[child], key, tie):
            break
        keys[at], ties[at] = keys[child], ties[child]
        at, child = child, child + child + _ONE
    keys[at], ties[at] = key, tie


@inlined
def _precedes(key: int, tie: int, other_key: int, other_tie: int) -> bool:
    """With no branch, since the processor could not predict it."""
    return key < other_key + (tie < other_tie)
