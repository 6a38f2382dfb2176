"""Any k in a row on any board, with a bitboard for each row, column and diagonal.

A window is k cells along a line. It is open to a player while it holds no stone of the other.
Each cell keeps, for each player, the summed worth of the open windows through it. That orders
the moves, and shows the cells that win.
"""

import functools
from typing import NamedTuple

import numpy as np

from solvers.algorithms.game import (
    INFINITY,
    UNFINISHED,
    WIN,
    FirstPlayers,
    for_player_0,
    rated,
    win_share,
    win_with_stone,
)
from solvers.arrays import AnyArray, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.kernels.bits import copy_to_next, count_ones, leading_zeros, trailing_zeros
from solvers.kernels.random import RandomState, next_below
from solvers.play.boards import EMPTY, Board

_WINNING = 1 << 20  # more than any sum of lesser windows
_WORTH = np.array([0, _WINNING, 300, 36, 5, 1])  # of a window, by the stones that it lacks
_WORTH_OF_THREAT = 1000  # what _WINNING counts for in an evaluation
_ZOBRIST = np.random.default_rng(1).integers(2**63, size=(2, 19 * 19))
_LINE, _PLACE, _LENGTH, _STEP = range(4)
_KEY, _STONES, _RESULT, _TOTAL = range(4)  # _TOTAL + player: the worth of all open windows


class Lines(NamedTuple):
    cells: AnyArray  # [ply, cell]
    stones: AnyArray  # [ply, player, line]
    worth: AnyArray  # [ply, player, cell]
    facts: Integers  # [ply, _KEY and so on]
    geometry: AnyArray  # [cell, direction, _LINE and so on]
    scratch: Integers
    width: int
    k: int
    gravity: bool
    misere: bool
    exact_length: bool
    first_mover: int

    def mover(self, ply: int) -> int:
        return (ply + self.first_mover) & 1

    def result(self, ply: int) -> int:
        return int(self.facts[ply, _RESULT])

    def legal_moves(self, ply: int, out: Integers, at: int) -> int:
        for cell in range(len(self.geometry)):
            out[np.uint64(at)] = cell
            at += _is_playable(self, ply, cell)
        return at

    def play(self, ply: int, move: int) -> None:
        _copy_position(self, ply)
        _place(self, ply + 1, move, self.mover(ply))

    def good_moves(self, ply: int, out: Integers, at: int) -> int:
        player = self.mover(ply)
        urgent = -1 if self.misere else _urgent_cell(self, ply, player)
        if urgent >= 0:
            out[at] = rated(urgent, 999)
            return at + 1
        for cell in range(len(self.geometry)):
            own, theirs = self.worth[ply, player, cell], self.worth[ply, 1 - player, cell]
            pull = 5 * min(own, _WINNING) + 4 * min(theirs, _WINNING)
            out[np.uint64(at)] = rated(cell, -pull if self.misere else pull)
            at += _is_playable(self, ply, cell)
        return at

    def bounds(self, ply: int, alpha: int) -> tuple[int, int]:
        player, stones, size = self.mover(ply), self.facts[ply, _STONES], len(self.geometry)
        if self.misere:
            return -INFINITY, INFINITY
        if _winning_cells(self, ply, player)[0]:
            return win_with_stone(stones + 1, size), win_with_stone(stones + 1, size)
        if _winning_cells(self, ply, 1 - player)[0] > 1:
            return -win_with_stone(stones + 2, size), -win_with_stone(stones + 2, size)
        # A player with no open window cannot win.
        most = win_with_stone(stones + 3, size) if self.facts[ply, _TOTAL + player] else 0
        return -win_with_stone(stones + 2, size) if self.facts[
            ply, _TOTAL + 1 - player
        ] else 0, most

    def evaluate(self, ply: int) -> int:
        player = self.mover(ply)
        own, theirs = _prospects(self, ply, player), _prospects(self, ply, 1 - player)
        lead = theirs - own if self.misere else own + own // 2 - theirs  # the turn is worth much
        return max(-WIN // 2, min(lead, WIN // 2))

    def position_key(self, ply: int) -> int:
        return int(self.facts[ply, _KEY])

    def plies_left(self, ply: int) -> int:
        return int(len(self.geometry) - self.facts[ply, _STONES])

    def playout(self, ply: int, random: RandomState, informed: bool, played: FirstPlayers) -> int:
        player, choices, row = self.mover(ply), self.scratch, ply + 1
        count = self.legal_moves(ply, choices, 0)
        _copy_position(self, ply)
        while count:
            urgent = _urgent_cell(self, row, player) if informed and not self.misere else -1
            pick = next_below(random, count) if urgent < 0 else 0
            while urgent >= 0 and choices[pick] != urgent:
                pick += 1
            cell = choices[pick]
            if self.gravity and cell >= self.width:
                choices[pick] = cell - self.width
            else:
                count -= 1
                choices[pick] = choices[count]
            played[cell] = player + 1
            if informed:
                _update_windows(self, row, cell, player)
            if _add_stone(self, row, cell, player):
                return for_player_0(-WIN if self.misere else WIN, player)
            player = 1 - player
        return 0

    def reward(self, value: int) -> float:
        return win_share(value)


class Variant(NamedTuple):
    k: int
    gravity: bool
    misere: bool
    exact_length: bool


def new_lines(board: Board, variant: Variant, mover: int, plies: int, finished: int) -> Lines:
    """`finished` is the board's result, which the caller has found."""
    height, width = board.shape
    game = Lines(
        np.empty((plies, board.size), np.int8),
        np.empty((plies, 2, 3 * (width + height)), np.int32),
        np.empty((plies, 2, board.size), np.int32),
        np.empty((plies, _TOTAL + 2), np.int64),
        _geometry(width, height),
        np.empty(board.size + 1, np.int64),
        width,
        *variant,
        mover,
    )
    for array in (game.cells, game.stones, game.worth, game.facts):
        array[0] = 0
    _set_up(game, board.ravel())
    game.facts[0, _RESULT] = finished
    return game


@functools.cache
def _geometry(width: int, height: int) -> AnyArray:
    rows, columns = np.divmod(np.arange(width * height), width)
    geometry = np.empty((width * height, 4, 4), np.int32)
    lines = (
        rows,
        height + columns,
        height + width + rows + columns,
        2 * (height + width) + rows - columns + width,
    )
    for direction, (line, step) in enumerate(
        zip(lines, (1, width, width - 1, width + 1), strict=True)
    ):
        same_line = line[:, None] == line
        place, length = np.tril(same_line, -1).sum(axis=1), same_line.sum(axis=1)
        geometry[:, direction] = np.c_[line, place, length, np.full(len(line), step)]
    return geometry


@kernel
def _set_up(game: Lines, board: Board) -> None:
    for cell in range(len(board)):
        for direction in range(4):
            where = game.geometry[cell, direction]
            if where[_PLACE] + game.k <= where[_LENGTH]:
                for player in range(2):
                    _add_worth(game, 0, player, cell, where[_STEP], _window_worth(game, 0, 0, 0))
    game.facts[0, _KEY] = 1
    for cell in range(len(board)):
        if board[cell] != EMPTY:
            _place(game, 0, cell, widened(board[cell]) - 1)


@inlined
def _copy_position(game: Lines, ply: int) -> None:
    copy_to_next(game.cells, ply)
    copy_to_next(game.stones, ply)
    copy_to_next(game.worth, ply)
    copy_to_next(game.facts, ply)


@inlined
def _is_playable(game: Lines, ply: int, cell: int) -> bool:
    if (
        game.gravity
        and cell + game.width < len(game.geometry)
        and game.cells[ply, cell + game.width] == EMPTY
    ):
        return False
    return bool(game.cells[ply, cell] == EMPTY)


@inlined
def _place(game: Lines, ply: int, cell: int, player: int) -> None:
    _update_windows(game, ply, cell, player)
    game.facts[ply, _KEY] ^= _ZOBRIST[player, cell]
    game.facts[ply, _STONES] += 1
    stones, size = game.facts[ply, _STONES], len(game.geometry)
    if _add_stone(game, ply, cell, player):
        game.facts[ply, _RESULT] = win_with_stone(stones, size) * (1 if game.misere else -1)
    elif stones == size:
        game.facts[ply, _RESULT] = 0
    else:
        game.facts[ply, _RESULT] = UNFINISHED


@inlined
def _add_stone(game: Lines, ply: int, cell: int, player: int) -> bool:
    """Returns whether it makes k in a row."""
    at, row, side, complete = np.uint64(cell), np.uint64(ply), np.uint64(player), False
    game.cells[row, at] = player + 1
    for direction in range(4):
        line, place = (
            np.uint64(game.geometry[at, direction, _LINE]),
            game.geometry[at, direction, _PLACE],
        )
        bits = game.stones[row, side, line] | (1 << place)
        game.stones[row, side, line] = bits
        run = trailing_zeros(~(bits >> place)) + leading_zeros(~(bits << (63 - place))) - 1
        complete |= (run == game.k) | ((run > game.k) & (not game.exact_length))
    return complete


@inlined
def _update_windows(game: Lines, ply: int, cell: int, player: int) -> None:
    """For a stone that is about to be added."""
    for direction in range(4):
        where = game.geometry[cell, direction]
        place, step = where[_PLACE], where[_STEP]
        own, theirs = (
            game.stones[ply, player, where[_LINE]],
            game.stones[ply, 1 - player, where[_LINE]],
        )
        more, reach = own | (1 << place), int(game.exact_length)
        for start in range(
            max(0, place - game.k + 1 - reach), min(place + reach, where[_LENGTH] - game.k) + 1
        ):
            first = cell + (start - place) * step
            gained = _window_worth(game, more, theirs, start) - _window_worth(
                game, own, theirs, start
            )
            lost = _window_worth(game, theirs, more, start) - _window_worth(
                game, theirs, own, start
            )
            _add_worth(game, ply, player, first, step, gained)
            _add_worth(game, ply, 1 - player, first, step, lost)


@inlined
def _window_worth(game: Lines, own: int, theirs: int, start: int) -> int:
    window = ((1 << game.k) - 1) << start
    flanks = ((window << 1) | (window >> 1)) & ~window
    if theirs & window or (game.exact_length and own & flanks):
        return 0
    return int(_WORTH[np.uint64(min(game.k - count_ones(own & window), len(_WORTH) - 1))])


@inlined
def _add_worth(game: Lines, ply: int, player: int, first: int, step: int, change: int) -> None:
    if change:
        game.facts[ply, _TOTAL + player] += change
        for offset in range(game.k):
            game.worth[np.uint64(ply), np.uint64(player), np.uint64(first + offset * step)] += (
                change
            )


@inlined
def _winning_cells(game: Lines, ply: int, player: int) -> tuple[int, int]:
    """How many playable cells would give the player k in a row, and one of them."""
    count, found = 0, -1
    if game.facts[ply, _TOTAL + player] >= _WINNING:
        for cell in range(len(game.geometry)):
            if game.worth[ply, player, cell] >= _WINNING and _is_playable(game, ply, cell):
                count, found = count + 1, cell
    return count, found


@inlined
def _urgent_cell(game: Lines, ply: int, player: int) -> int:
    """A win, else a block, else -1."""
    win = _winning_cells(game, ply, player)[1]
    return win if win >= 0 else _winning_cells(game, ply, 1 - player)[1]


@inlined
def _prospects(game: Lines, ply: int, player: int) -> int:
    total = game.facts[ply, _TOTAL + player]
    return int(total // _WINNING * _WORTH_OF_THREAT + total % _WINNING)
