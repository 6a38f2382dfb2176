"""What alpha-beta remembers of positions, in a table of bounded size.

Each key has a pair of slots. The first keeps the deepest search, the second the latest.
"""

from typing import Any

import numpy as np

from solvers.arrays import AnyArray
from solvers.kernels import inlined
from solvers.pacing import chunks
from solvers.run import Run

# What an entry's value is. Both: exact.
AT_LEAST, AT_MOST = 1, 2

_ENTRY = np.dtype(
    [("key", "i8"), ("value", "i4"), ("move", "i2"), ("depth", "u1"), ("bound", "u1")], align=True
)
# A small table stays in the processor's cache and costs nothing to clear, so start with one.
_FIRST_ENTRIES = 1 << 15
_MOST_ENTRIES = 1 << 23  # 128 MB
_CACHED_ENTRIES = 1 << 17
_GROWTH = 4
_NODES_PER_NEW_ENTRY = 2  # so that growing costs little beside the search
_SCRAMBLER = 0x2545F4914F6CDD1D


def new_table() -> AnyArray:
    return np.zeros(_FIRST_ENTRIES, _ENTRY)


def grown_for(table: AnyArray, nodes: int, run: Run) -> AnyArray:
    """The table or, if it is filling after so many nodes, a larger one with the same contents."""
    size = len(table) * _GROWTH
    if nodes < size * _NODES_PER_NEW_ENTRY or size > _MOST_ENTRIES:
        return table
    # A key's pair moves to one of several places. Copies in the others only get overwritten.
    old, new = table.view(np.int64), np.empty(size, _ENTRY)
    for copy in new.view(np.int64).reshape(_GROWTH, -1):
        for first, last in chunks(len(old), run):
            copy[first:last] = old[first:last]
    return new


@inlined
def pair_for(table: AnyArray, key: int, near_the_end: bool) -> np.uint64:
    """Where the key's slots begin.

    Positions near the end are many, and recur soon or never. They keep to a part of the table
    that stays in the processor's cache.
    """
    size = min(len(table), _CACHED_ENTRIES) if near_the_end else len(table)
    mixed = key * _SCRAMBLER
    return np.uint64(((mixed >> 38) ^ (mixed >> 20)) & (size - 2))


@inlined
def find(table: AnyArray, pair: np.uint64, key: int) -> Any:
    """The key's entry if there is one, and otherwise some other."""
    return table[pair + np.uint64(table[pair].key != key)]


@inlined
def place_for(table: AnyArray, pair: np.uint64, key: int, depth: int) -> Any:
    return table[pair + np.uint64(table[pair].key != key and table[pair].depth >= depth)]
