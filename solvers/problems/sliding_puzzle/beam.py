"""Beam search: breadth first, but only the most promising positions of each depth go on."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.arrays import Indices, Integers
from solvers.kernels import kernel, widened
from solvers.pacing import slices
from solvers.problems.sliding_puzzle.board import MOST_MOVES, NO_CELL, neighbour_table
from solvers.problems.sliding_puzzle.estimator import Estimator, change, take_in_hand
from solvers.problems.sliding_puzzle.positions import (
    Positions,
    new_hash_table,
    new_positions,
    write_child,
)
from solvers.problems.sliding_puzzle.problem import Puzzle
from solvers.run import Run

_TILE_BITS = 5
_SEEN_FOR_EACH_KEPT = 16


class _Layer(NamedTuple):
    """The positions met at one depth."""

    positions: Positions
    scores: NDArray[np.int16]  # both views added, which tells more than the larger one
    origins: Indices  # the parent's rank among those kept, and in the low bits the tile slid


class _Beam(NamedTuple):
    estimator: Estimator
    neighbours: Integers
    seen: Integers  # hashes of recent positions; one that is overwritten may be met again


def beam_search(
    puzzle: Puzzle, estimator: Estimator, width: int, longest: int, run: Run
) -> list[int] | None:
    """A solution of at most `longest` moves, if one stays within the beam. `width` is 2^k."""
    seen = new_hash_table(width * _SEEN_FOR_EACH_KEPT, np.int64(0), run)
    beam = _Beam(estimator, neighbour_table(puzzle.tiles.shape), seen)
    layer, following = _new_layer(puzzle, width), _new_layer(puzzle, width)
    kept, history, sizes = np.zeros(1, np.int64), [], slices(run)
    for moves_left in reversed(range(longest)):
        done = count = 0
        while done < len(kept):
            last = min(done + next(sizes), len(kept))
            count = _widen(beam, layer, kept, done, last, following, count, moves_left)
            run.count(last - done)
            done = last
        if count == 0:
            break
        layer, following = following, layer
        kept = _best(layer.scores[:count], width)
        history.append(layer.origins[kept])
        scores = layer.scores[kept]
        if scores.min() == 0:
            return _moves_to(int(scores.argmin()), history)
    return None


def _new_layer(puzzle: Puzzle, width: int) -> _Layer:
    size = width * MOST_MOVES
    positions = new_positions(puzzle.tiles, size)
    return _Layer(positions, np.empty(size, np.int16), np.zeros(size, np.uint32))


def _best(scores: NDArray[np.int16], width: int) -> Integers:
    """Ties go to the first, so the choice is the same on every processor."""
    worst = np.searchsorted(np.bincount(scores).cumsum(), width)
    better = np.flatnonzero(scores < worst)
    return np.concatenate([better, np.flatnonzero(scores == worst)[: width - len(better)]])


def _moves_to(rank: int, history: list[Indices]) -> list[int]:
    moves = []
    for origins in reversed(history):
        rank, tile = divmod(int(origins[rank]), 2**_TILE_BITS)
        moves.append(tile)
    return moves[::-1]


@kernel
def _widen(
    beam: _Beam,
    layer: _Layer,
    kept: Integers,
    first_rank: int,
    last_rank: int,
    following: _Layer,
    count: int,
    moves_left: int,
) -> int:
    """Add the children of these kept positions to the `count` that follow. Returns the total."""
    for rank in range(first_rank, last_rank):
        parent = kept[rank]
        board = layer.positions.boards[parent]
        first_sum, second_sum, blank = take_in_hand(beam.estimator, board)
        for cell in beam.neighbours[blank]:
            if cell == NO_CELL:
                break
            tile = board[cell]
            if tile == layer.origins[parent] % 2**_TILE_BITS:  # it would undo the last move
                continue
            first = first_sum + change(beam.estimator, 0, tile, cell, blank)
            second = second_sum + change(beam.estimator, 1, tile, cell, blank)
            if max(first, second) > moves_left:
                continue
            hashed = write_child(layer.positions, parent, following.positions, count, cell, blank)
            slot = np.uint64(hashed & (len(beam.seen) - 1))
            following.scores[count] = first + second
            following.origins[count] = rank << _TILE_BITS | widened(tile)
            count += beam.seen[slot] != hashed
            beam.seen[slot] = hashed
    return count
