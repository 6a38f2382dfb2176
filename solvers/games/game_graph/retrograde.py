"""Solving a graph with cycles backwards from its ends.

With cycles, a state's value under search depends on the way there, so a table would be
wrong and a search without one exponential. Working backwards takes each move once.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import AnyArray, Integers
from solvers.kernels import kernel


class _Work(NamedTuple):
    starts: Integers
    targets: Integers
    players: AnyArray
    sources: Integers  # [move]: the state that it leaves
    arrivals: Integers  # moves, grouped by the state that they reach
    arrival_starts: Integers
    ranks: Integers  # 0 until a state is won by one side
    best_moves: Integers
    queue: Integers
    drawn: int  # a state that counts as a draw whatever its moves, or -1


def solve_from(
    root: int, starts: Integers, targets: Integers, players: AnyArray, ranks: Integers
) -> tuple[Integers, Integers]:
    """Each state's rank for MAX and its best move, where coming back to the root is a draw."""
    solved_ranks, best_moves = _solve_backwards(starts, targets, players, ranks, drawn=root)
    # Among the root's equal moves this picks one that brings the end nearer, so that a client
    # who asks again at each turn does not go round in circles.
    best_moves[root] = _solve_backwards(starts, targets, players, ranks, drawn=-1)[1][root]
    return solved_ranks, best_moves


def _solve_backwards(
    starts: Integers, targets: Integers, players: AnyArray, ranks: Integers, drawn: int
) -> tuple[Integers, Integers]:
    """Each state's rank for MAX, and a move that keeps it and leads towards an end."""
    size, degrees = len(players), np.diff(starts)
    arrival_starts = np.append(0, np.bincount(targets, minlength=size).cumsum())
    work = _Work(
        starts,
        targets,
        players,
        sources=np.arange(size).repeat(degrees),
        arrivals=targets.argsort(kind="stable"),
        arrival_starts=arrival_starts,
        ranks=np.zeros(size, np.int64),
        best_moves=np.zeros(size, np.int64),
        queue=np.empty(size, np.int64),
        drawn=drawn,
    )
    for player, sign in enumerate((1, -1)):
        ends = np.flatnonzero((degrees == 0) & (sign * ranks > 0))
        _attract(work, player, ends[(-sign * ranks[ends]).argsort()], ranks, degrees.copy())
    _choose_draws(work)
    return work.ranks, work.best_moves


@kernel
def _attract(work: _Work, player: int, ends: Integers, ranks: Integers, escapes: Integers) -> None:
    """From the player's best end down: a state of theirs needs one move there, another's all."""
    for end in ends:
        work.ranks[end], work.queue[0] = ranks[end], end
        head, tail = 0, 1
        while head < tail:
            state = work.queue[head]
            head += 1
            for arrival in range(work.arrival_starts[state], work.arrival_starts[state + 1]):
                move = work.arrivals[arrival]
                source = work.sources[move]
                if source == work.drawn:
                    continue
                escapes[source] -= 1
                if work.ranks[source] == 0 and (
                    work.players[source] == player or escapes[source] == 0
                ):
                    work.ranks[source], work.best_moves[source] = (
                        ranks[end],
                        move - work.starts[source],
                    )
                    work.queue[tail] = source
                    tail += 1


@kernel
def _choose_draws(work: _Work) -> None:
    for move in range(len(work.targets) - 1, -1, -1):
        source = work.sources[move]
        if work.ranks[source] == 0 and work.ranks[work.targets[move]] == 0:
            work.best_moves[source] = move - work.starts[source]
