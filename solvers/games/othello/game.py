"""Othello for the searches. A smaller board lies in the top left corner of the 8 by 8 one."""

from typing import Any, NamedTuple

import numpy as np

from solvers.algorithms.game import (
    INFINITY,
    NO_KEY,
    UNFINISHED,
    WIN,
    FirstPlayers,
    final_value,
    for_player_0,
    margin_of,
    rated,
    win_share,
)
from solvers.arrays import AnyArray, Integers
from solvers.games.othello.bitboards import (
    QUADRANT_OF,
    beside,
    flips_for,
    mask_of,
    moves_for,
    stable_discs,
)
from solvers.games.othello.last_squares import LAST_SQUARES, ended_margin, margin_against
from solvers.kernels import inlined, kernel
from solvers.kernels.bits import count_ones, list_bits, trailing_zeros
from solvers.kernels.random import RandomState, mixed, next_below

PASS = 64

# With fewer empty squares than these, the work costs more than it saves.
_EMPTIES_TO_REMEMBER = 7
_EMPTIES_TO_COUNT_REPLIES = 5
_EMPTIES_TO_EVALUATE_MOVES = 11
_STATE = np.dtype([("own", "i8"), ("theirs", "i8"), ("moves", "i8"), ("result", "i8")])


class Othello(NamedTuple):
    states: AnyArray
    first_mover: int
    squares: int
    corners: int
    edges: int

    def mover(self, ply: int) -> int:
        return (ply + self.first_mover) & 1

    def result(self, ply: int) -> int:
        return int(_at(self, ply).result)

    def legal_moves(self, ply: int, out: Integers, at: int) -> int:
        out[np.uint64(at)] = PASS
        return max(list_bits(_at(self, ply).moves, out, at), at + 1)

    def play(self, ply: int, move: int) -> None:
        own, theirs = _at(self, ply).own, _at(self, ply).theirs
        if move != PASS:
            flips = flips_for(own, theirs, move)
            own, theirs = own | flips | (1 << move), theirs ^ flips
        _set_state(self, ply + 1, theirs, own)

    def good_moves(self, ply: int, out: Integers, at: int) -> int:
        own, theirs, moves = _at(self, ply).own, _at(self, ply).theirs, _at(self, ply).moves
        if not moves & (moves - 1):
            return self.legal_moves(ply, out, at)
        while moves:
            move = trailing_zeros(moves)
            moves &= moves - 1
            out[np.uint64(at)] = rated(move, _rating(self, own, theirs, move))
            at += 1
        return at

    def bounds(self, ply: int, alpha: int) -> tuple[int, int]:
        own, theirs = _at(self, ply).own, _at(self, ply).theirs
        empty, size = _empty(self, own, theirs), count_ones(self.squares)
        if count_ones(empty) == LAST_SQUARES and alpha > -INFINITY:
            target = margin_of(alpha) + (alpha >= 0 or alpha < -WIN)  # the least margin above alpha
            margin = margin_against(own, theirs, empty, target)
            return (
                (final_value(margin), INFINITY)
                if margin >= target
                else (-INFINITY, final_value(margin))
            )
        # Their stable discs are lost for good. Count them only if that might be enough.
        if (
            alpha > WIN
            and count_ones(empty) > LAST_SQUARES
            and final_value(size - 2 * count_ones(theirs) + 12) <= alpha
        ):
            lost = count_ones(stable_discs(theirs, empty, ~self.squares))
            return -INFINITY, final_value(size - 2 * lost)
        return -INFINITY, final_value(size)

    def evaluate(self, ply: int) -> int:
        state = _at(self, ply)
        return _guess(self, state.own, state.theirs, state.moves)

    def position_key(self, ply: int) -> int:
        if self.plies_left(ply) < _EMPTIES_TO_REMEMBER:
            return NO_KEY
        return mixed(mixed(_at(self, ply).own) + _at(self, ply).theirs)

    def plies_left(self, ply: int) -> int:
        return count_ones(_empty(self, _at(self, ply).own, _at(self, ply).theirs))

    def playout(self, ply: int, random: RandomState, informed: bool, played: FirstPlayers) -> int:
        own, theirs, player, passes = _at(self, ply).own, _at(self, ply).theirs, self.mover(ply), 0
        while passes < 2:
            empty = _empty(self, own, theirs)
            moves = moves_for(own, theirs, empty)
            if informed:  # take a corner, and do not give one away
                safe = moves & ~beside(empty & self.corners)
                moves = moves & self.corners if moves & self.corners else safe if safe else moves
            passes = 0 if moves else passes + 1
            if moves:
                for _ in range(next_below(random, count_ones(moves))):
                    moves &= moves - 1
                flips = flips_for(own, theirs, trailing_zeros(moves))
                own, theirs = own | flips | (moves & -moves), theirs ^ flips
            own, theirs, player = theirs, own, 1 - player
        return for_player_0(count_ones(own) - count_ones(theirs), player)

    def reward(self, value: int) -> float:
        return win_share(value)


def new_othello(size: int, own: int, theirs: int, mover: int, plies: int) -> Othello:
    squares = {(row, column) for row in range(size) for column in range(size)}
    ends = {0, size - 1}
    corners = {square for square in squares if ends.issuperset(square)}
    edges = {square for square in squares if ends.intersection(square)}
    game = Othello(np.empty(plies, _STATE), mover, *map(mask_of, (squares, corners, edges)))
    _set_up(game, own, theirs)
    return game


@kernel
def _set_up(game: Othello, own: int, theirs: int) -> None:
    _set_state(game, 0, own, theirs)


@inlined
def _at(game: Othello, ply: int) -> Any:
    return game.states[np.uint64(ply)]


@inlined
def _empty(game: Othello, own: int, theirs: int) -> int:
    return game.squares & ~(own | theirs)


@inlined
def _set_state(game: Othello, ply: int, own: int, theirs: int) -> None:
    state, empty = _at(game, ply), _empty(game, own, theirs)
    state.own, state.theirs, state.moves = own, theirs, moves_for(own, theirs, empty)
    state.result = UNFINISHED
    if not state.moves and not moves_for(theirs, own, empty):
        state.result = final_value(ended_margin(own, theirs, empty))


@inlined
def _rating(game: Othello, own: int, theirs: int, move: int) -> int:
    """Moves that leave few replies come first: they are often best, and have small trees."""
    empty = _empty(game, own, theirs)
    # The player who moves last in a region tends to keep it.
    rating = 60 * (count_ones(empty & QUADRANT_OF[np.uint64(move)]) & 1) + 40 * (
        game.corners >> move & 1
    )
    if count_ones(empty) < _EMPTIES_TO_COUNT_REPLIES:
        return int(rating)
    flips = flips_for(own, theirs, move)
    own, theirs, empty = own | flips | (1 << move), theirs ^ flips, empty ^ (1 << move)
    replies = moves_for(theirs, own, empty)
    rating -= 100 * (count_ones(replies) + count_ones(replies & game.corners))
    if count_ones(empty) < _EMPTIES_TO_EVALUATE_MOVES:
        return int(rating + 60 * (game.corners >> move & 1) - 15 * count_ones(empty & beside(own)))
    return int(rating // 2 - _guess(game, theirs, own, replies))


@inlined
def _guess(game: Othello, own: int, theirs: int, moves: int) -> int:
    empty = _empty(game, own, theirs)
    replies = moves_for(theirs, own, empty)
    return _strength(game, own, moves, empty) - _strength(game, theirs, replies, empty)


@inlined
def _strength(game: Othello, discs: int, moves: int, empty: int) -> int:
    risky = discs & beside(empty & game.corners)
    anchored = discs & game.corners
    for _ in range(3):
        anchored = beside(anchored) & discs & game.edges
    return (
        80 * count_ones(moves)
        + 150 * count_ones(moves & game.corners)
        - 35 * count_ones(empty & beside(discs))
        + 350 * count_ones(discs & game.corners)
        + 70 * count_ones(anchored)
        - 60 * count_ones(risky)
        - 170 * count_ones(risky & ~game.edges)
    )
