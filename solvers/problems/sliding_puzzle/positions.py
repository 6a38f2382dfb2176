"""Many positions in one array, for the searches that keep them."""

from typing import Any, NamedTuple

import numpy as np

from solvers.arrays import AnyArray, Integers
from solvers.kernels import inlined
from solvers.kernels.random import mixed
from solvers.pacing import chunks
from solvers.problems.sliding_puzzle.problem import BLANK, Tiles
from solvers.run import Run

_WORD_BYTES = 8


class Positions(NamedTuple):
    boards: Tiles  # a row each, padded to whole words
    words: Integers  # the same memory, to copy and compare eight cells at a time


def new_positions(start: Tiles, capacity: int) -> Positions:
    """The first is `start`."""
    boards = np.zeros((capacity, start.size + -start.size % _WORD_BYTES), np.uint8)
    boards[0, : start.size] = start.ravel()
    return Positions(boards, boards.view(np.int64))


def new_hash_table(slots: int, empty: np.integer[Any], run: Run) -> AnyArray:
    """Filled in slices. Left to the search, all its pages would be fetched in one."""
    table = np.empty(slots, empty.dtype)
    for first, last in chunks(slots, run):
        table[first:last] = empty
    return table


@inlined
def write_child(
    parents: Positions, parent: int, children: Positions, child: int, cell: int, blank: int
) -> int:
    """Write the parent with the tile on `cell` slid into the blank. Returns a hash of that."""
    for word in range(parents.words.shape[1]):
        children.words[child, word] = parents.words[parent, word]
    children.boards[child, blank], children.boards[child, cell] = (
        parents.boards[parent, cell],
        BLANK,
    )
    return fingerprint(children, child)


@inlined
def fingerprint(positions: Positions, row: int) -> int:
    hashed = 0
    for word in positions.words[row]:
        hashed = mixed(hashed ^ word)
    return hashed


@inlined
def are_equal(positions: Positions, row: int, other: int) -> bool:
    difference = 0
    for word in range(positions.words.shape[1]):
        difference |= positions.words[row, word] ^ positions.words[other, word]
    return difference == 0
