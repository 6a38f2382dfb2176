"""Four in a row with gravity, on boards that fit in one integer.

A move is the number of its cell's bit. Each column has a spare bit on top,
so that no line wraps round to the next:

     6 13 20 27 34 41 48
     5 12 19 26 33 40 47
     ...
     0  7 14 21 28 35 42
"""

import functools
import itertools
from typing import Any, NamedTuple

import numpy as np

from solvers.algorithms.game import (
    UNFINISHED,
    WIN,
    FirstPlayers,
    for_player_0,
    rated,
    win_share,
    win_with_stone,
)
from solvers.arrays import AnyArray, Integers
from solvers.kernels import inlined
from solvers.kernels.bits import count_ones, list_bits, trailing_zeros
from solvers.kernels.random import RandomState, next_below
from solvers.play.boards import Board

_NO_BOUND = 2 * WIN
_STATE = np.dtype(
    [
        ("own", "i8"),  # the mover's stones
        ("taken", "i8"),
        ("own_wins", "i8"),  # cells, empty or not, that would give the mover four
        ("their_wins", "i8"),
        ("result", "i8"),
    ]
)


def fits(width: int, height: int) -> bool:
    return width * (height + 1) <= 63 and height <= 14


class ConnectFour(NamedTuple):
    states: AnyArray
    fours_through: Integers  # for each cell, how many lines of four pass through it
    width: int
    stride: int  # the height + 1
    cell_count: int
    first_mover: int
    bottom: int  # the lowest cell of each column
    cells: int
    upper_cells: int  # the top row, and every second row below it
    centre: int

    def mover(self, ply: int) -> int:
        return (ply + self.first_mover) & 1

    def result(self, ply: int) -> int:
        return int(_at(self, ply).result)

    def legal_moves(self, ply: int, out: Integers, at: int) -> int:
        return list_bits(_playable(self, _at(self, ply).taken), out, at)

    def play(self, ply: int, move: int) -> None:
        state, after = _at(self, ply), _at(self, ply + 1)
        own, taken, own_wins = state.own, state.taken, state.own_wins
        stone = 1 << move
        after.own, after.taken, after.own_wins = own ^ taken, taken | stone, state.their_wins
        after.their_wins = _winning_cells(self, own | stone)
        if stone & own_wins:
            after.result = -win_with_stone(count_ones(taken) + 1, self.cell_count)
        else:
            after.result = 0 if taken | stone == self.cells else UNFINISHED

    def good_moves(self, ply: int, out: Integers, at: int) -> int:
        """Rated by the threats that they leave, then by the lines through their cell."""
        state = _at(self, ply)
        own, taken = state.own, state.taken
        sensible = _sensible(self, taken, state.own_wins, state.their_wins)
        while sensible:
            move = trailing_zeros(sensible)
            sensible &= sensible - 1
            threats = (
                _winning_cells(self, own | (1 << move))
                & ~taken
                & ~((state.their_wins & ~taken) << 1)
            )
            rating = 256 * count_ones(threats) + self.fours_through[np.uint64(move)]
            out[np.uint64(at)] = rated(move, rating)
            at += 1
        return at

    def bounds(self, ply: int, alpha: int) -> tuple[int, int]:
        state, cells = _at(self, ply), self.cell_count
        stones = count_ones(state.taken)
        if state.own_wins & _playable(self, state.taken):
            return win_with_stone(stones + 1, cells), win_with_stone(stones + 1, cells)
        if not _safe(self, state.taken, state.their_wins):
            return -win_with_stone(stones + 2, cells), -win_with_stone(stones + 2, cells)
        most = win_with_stone(stones + 3, cells)
        if alpha >= -WIN - 1:
            most = min(
                most, _most_against_following(self, state.own, state.taken, state.their_wins)
            )
        return -win_with_stone(stones + 4, cells), most

    def evaluate(self, ply: int) -> int:
        state = _at(self, ply)
        # As the board fills, the player who moves last gets the upper cells.
        own_rows = (
            self.upper_cells
            if (self.cell_count - count_ones(state.taken)) & 1
            else ~self.upper_cells
        )
        own = _prospects(self, state.own, state.own_wins & ~state.taken, own_rows)
        return own - _prospects(
            self, state.own ^ state.taken, state.their_wins & ~state.taken, ~own_rows
        )

    def position_key(self, ply: int) -> int:
        state = _at(self, ply)
        return int(state.own + state.taken + self.bottom)  # the mover's stones, under a cap

    def plies_left(self, ply: int) -> int:
        return self.cell_count - count_ones(_at(self, ply).taken)

    def playout(self, ply: int, random: RandomState, informed: bool, played: FirstPlayers) -> int:
        own, taken, player = _at(self, ply).own, _at(self, ply).taken, self.mover(ply)
        own_wins, their_wins = _at(self, ply).own_wins, _at(self, ply).their_wins
        while taken != self.cells:
            choices = (
                _sensible(self, taken, own_wins, their_wins) if informed else _playable(self, taken)
            )
            stone = 0
            while not stone:
                stone = choices & _column(self, next_below(random, self.width))
            if _fours(self, own | stone):
                return for_player_0(WIN, player)
            if informed:
                own_wins, their_wins = their_wins, _winning_cells(self, own | stone)
            own, taken, player = own ^ taken, taken | stone, 1 - player
        return 0

    def reward(self, value: int) -> float:
        return win_share(value)


@functools.cache
def bit_numbers(width: int, height: int) -> Integers:
    """Of each cell of a board, in rows from the top."""
    return np.arange(width) * (height + 1) + np.arange(height)[::-1, None]


@functools.cache
def _fours_through(width: int, height: int) -> Integers:
    cells, counts = set(bit_numbers(width, height).flat), np.zeros(64, np.int64)
    for first, step in itertools.product(cells, (1, height, height + 1, height + 2)):
        if cells.issuperset(line := range(first, first + 4 * step, step)):
            counts[line] += 1
    return counts


def new_connect_four(board: Board, mover: int, plies: int, finished: int) -> ConnectFour:
    """`finished` is the board's result, which the caller has found."""
    height, width = board.shape
    bit = 1 << bit_numbers(width, height)
    middle = bit[:, (width - 1) // 2 : width // 2 + 1]
    masks = (int(part.sum()) for part in (bit[-1], bit, bit[::2], middle))
    game = ConnectFour(
        np.empty(plies, _STATE),
        _fours_through(width, height),
        width,
        height + 1,
        board.size,
        mover,
        *masks,
    )
    own, theirs = int(bit[board == 1 + mover].sum()), int(bit[board == 2 - mover].sum())
    game.states[0] = (
        own,
        own | theirs,
        _winning_cells(game, own),
        _winning_cells(game, theirs),
        finished,
    )
    return game


def board_of(game: ConnectFour, ply: int) -> Board:
    state, mover = game.states[ply], game.mover(ply)
    shifts = bit_numbers(game.width, game.stride - 1)
    own, taken = state["own"] >> shifts & 1, state["taken"] >> shifts & 1
    board: Board = (taken * np.where(own, 1 + mover, 2 - mover)).astype(np.int8)
    return board


@inlined
def _at(game: ConnectFour, ply: int) -> Any:
    return game.states[np.uint64(ply)]


@inlined
def _column(game: ConnectFour, column: int) -> int:
    return ((1 << game.stride) - 1) << (column * game.stride)


@inlined
def _playable(game: ConnectFour, taken: int) -> int:
    return (taken + game.bottom) & game.cells


@inlined
def _safe(game: ConnectFour, taken: int, their_wins: int) -> int:
    """The moves that do not lose at once."""
    playable = _playable(game, taken)
    forced = playable & their_wins
    if forced & (forced - 1):
        return 0
    return (forced if forced else playable) & ~(their_wins >> 1)


@inlined
def _sensible(game: ConnectFour, taken: int, own_wins: int, their_wins: int) -> int:
    """Wins; else safe moves; else blocks, in case the opponent misses the other threat."""
    playable = _playable(game, taken)
    if own_wins & playable:
        return own_wins & playable
    safe = _safe(game, taken, their_wins)
    if safe:
        return safe
    return their_wins & playable if their_wins & playable else playable


@inlined
def _winning_cells(game: ConnectFour, stones: int) -> int:
    cells = (stones << 1) & (stones << 2) & (stones << 3)
    cells |= _completing(stones, game.stride)
    cells |= _completing(stones, game.stride - 1) | _completing(stones, game.stride + 1)
    return cells & game.cells


@inlined
def _completing(stones: int, step: int) -> int:
    two_before = (stones << step) & (stones << 2 * step)
    two_after = (stones >> step) & (stones >> 2 * step)
    return (two_before & ((stones << 3 * step) | (stones >> step))) | (
        two_after & ((stones >> 3 * step) | (stones << step))
    )


@inlined
def _fours(game: ConnectFour, stones: int) -> int:
    level = _fours_along(stones, 1) | _fours_along(stones, game.stride)
    return level | _fours_along(stones, game.stride - 1) | _fours_along(stones, game.stride + 1)


@inlined
def _fours_along(stones: int, step: int) -> int:
    pairs = stones & (stones >> step)
    return pairs & (pairs >> 2 * step)


@inlined
def _most_against_following(game: ConnectFour, own: int, taken: int, their_wins: int) -> int:
    """The most that the mover can get if the opponent answers each move from just above.

    That gives the opponent every upper cell, except those playable now, which they answer
    with one another (Allis's claimeven and baseinverse). With an odd number of cells left, one
    column has no partner. They can still follow there if that leads to a threat of theirs.
    """
    playable, lids = _playable(game, taken), game.bottom << (game.stride - 1)
    claimed = game.upper_cells & ~taken & ~playable
    if count_ones(game.cells & ~taken) & 1:
        lower_cells = (lids - (playable & game.upper_cells)) & game.cells & ~game.upper_cells
        if not their_wins & lower_cells:
            return _NO_BOUND
        column = _column(game, trailing_zeros(their_wins & lower_cells) // game.stride)
        claimed = (claimed & ~column) | (lower_cells & column)
    # The game ends at a claimed threat, so the cells above one are out of reach.
    stops = (their_wins & claimed) | lids
    in_reach = (stops ^ (stops - game.bottom)) & game.cells
    if _fours(game, own | (in_reach & ~taken & ~claimed)):
        return _NO_BOUND
    return -WIN - 1 if _fours(game, (own ^ taken) | claimed) else 0


@inlined
def _prospects(game: ConnectFour, stones: int, threats: int, own_rows: int) -> int:
    near_centre = (game.centre << game.stride) | (game.centre >> game.stride)
    placing = 60 * count_ones(stones & game.centre) + 25 * count_ones(stones & near_centre)
    return placing + 120 * count_ones(threats) + 260 * count_ones(threats & own_rows)
