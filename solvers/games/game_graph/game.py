"""A state graph for the searches. MAX is player 0, and a move is its place in its state's list.

The searches work in whole numbers, so each of the user's values stands as its rank among
them all, counted from zero. Coming back to a state on the line of play is a draw.
"""

from typing import NamedTuple

import numpy as np

from solvers.algorithms.game import (
    INFINITY,
    UNFINISHED,
    UNKNOWN_LENGTH,
    FirstPlayers,
    for_player_0,
    rated,
)
from solvers.arrays import AnyArray, Floats, Integers
from solvers.kernels import inlined, widened
from solvers.kernels.random import RandomState, next_below


class StateGraph(NamedTuple):
    starts: Integers  # [state]: where its moves begin in `targets`
    targets: Integers
    players: AnyArray
    ranks: Integers  # [state]: for MAX; the result if it has no moves, and otherwise a guess
    shares: Floats  # [rank - lowest_rank]: the value, scaled to run from 0 to 1
    lowest_rank: int
    # If there are cycles: each state's true rank, and a move that achieves it. Else empty.
    solved_ranks: Integers
    solved_moves: Integers
    line: Integers  # [ply]: the state
    entered_at: Integers  # [state]: a ply, to be believed only if `line` agrees

    def mover(self, ply: int) -> int:
        return widened(self.players[self.line[ply]])

    def result(self, ply: int) -> int:
        state = self.line[ply]
        if self.entered_at[state] < ply:
            return 0
        return UNFINISHED if _move_count(self, ply) else self.evaluate(ply)

    def legal_moves(self, ply: int, out: Integers, at: int) -> int:
        for move in range(_move_count(self, ply)):
            out[at + move] = move
        return at + _move_count(self, ply)

    def play(self, ply: int, move: int) -> None:
        state = self.targets[self.starts[self.line[ply]] + move]
        self.line[ply + 1] = state
        if self.entered_at[state] > ply or self.line[self.entered_at[state]] != state:
            self.entered_at[state] = ply + 1

    def good_moves(self, ply: int, out: Integers, at: int) -> int:
        if len(self.solved_moves):
            out[at] = self.solved_moves[self.line[ply]]
            return at + 1
        for move in range(_move_count(self, ply)):
            out[at + move] = rated(move, -move)
        return at + _move_count(self, ply)

    def bounds(self, ply: int, alpha: int) -> tuple[int, int]:
        if not len(self.solved_ranks):
            return -INFINITY, INFINITY
        value = for_player_0(self.solved_ranks[self.line[ply]], self.mover(ply))
        return value, value

    def evaluate(self, ply: int) -> int:
        return for_player_0(self.ranks[self.line[ply]], self.mover(ply))

    def position_key(self, ply: int) -> int:
        return int(self.line[ply] + 1)

    def plies_left(self, ply: int) -> int:
        return UNKNOWN_LENGTH

    def playout(self, ply: int, random: RandomState, informed: bool, played: FirstPlayers) -> int:
        while self.result(ply) == UNFINISHED:
            self.play(ply, next_below(random, _move_count(self, ply)))
            ply += 1
        return for_player_0(self.result(ply), self.mover(ply))

    def reward(self, value: int) -> float:
        return float(self.shares[value - self.lowest_rank])


@inlined
def _move_count(game: StateGraph, ply: int) -> int:
    state = game.line[np.uint64(ply)]
    return int(game.starts[state + 1] - game.starts[state])
