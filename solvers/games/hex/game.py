"""Hex for the searches. X joins top and bottom, O left and right.

The board has a frame of stones, each side in the colour that must reach it. A point holds
its stone in the low bits, and above them which of its player's two sides it is joined to.
"""

from typing import NamedTuple

import numpy as np

from solvers.algorithms.game import (
    INFINITY,
    UNFINISHED,
    WIN,
    FirstPlayers,
    rated,
    win_share,
    win_with_stone,
)
from solvers.arrays import AnyArray, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.kernels.bits import copy_to_next, trailing_zeros
from solvers.kernels.random import RandomState, mixed, next_below
from solvers.play.boards import EMPTY, Board

STONE = 3
_NEAR_SIDE, _FAR_SIDE = 4, 8
BOTH_SIDES = _NEAR_SIDE | _FAR_SIDE
_CORNER = STONE  # of the frame: nobody's
_KEY, _STONES, _RESULT, _LAST_POINT, _MAY_SWAP = range(5)
_FAR = 1000


class Hex(NamedTuple):
    points: AnyArray  # [ply, point]
    facts: Integers  # [ply, _KEY and so on]
    point_of: Integers  # for each cell
    cell_of: Integers  # for each point
    ring: Integers  # the steps to a point's neighbours, in order round it, and the first two again
    scratch: Integers  # five rows
    size: int
    swap: bool
    first_mover: int

    def mover(self, ply: int) -> int:
        return (ply + self.first_mover) & 1

    def result(self, ply: int) -> int:
        return int(self.facts[ply, _RESULT])

    def legal_moves(self, ply: int, out: Integers, at: int) -> int:
        for cell in range(len(self.point_of)):
            out[np.uint64(at)] = cell
            at += _point(self, ply, self.point_of[cell]) == EMPTY
        out[np.uint64(at)] = len(self.point_of)
        return int(at + self.facts[ply, _MAY_SWAP])

    def play(self, ply: int, move: int) -> None:
        copy_to_next(self.points, ply)
        copy_to_next(self.facts, ply)
        player = self.mover(ply)
        if move == len(self.point_of):  # swap: X's stone becomes O's, mirrored to suit O's sides
            taken = self.facts[ply, _LAST_POINT]
            self.points[ply + 1, taken] = EMPTY
            self.facts[ply + 1, _KEY], self.facts[ply + 1, _STONES] = 1, 0
            row, column = divmod(self.cell_of[taken], self.size)
            move = column * self.size + row
        _place(self, ply + 1, self.point_of[move], player)
        self.facts[ply + 1, _MAY_SWAP] = self.swap and self.facts[ply, _STONES] == 0

    def good_moves(self, ply: int, out: Integers, at: int) -> int:
        player = self.mover(ply)
        for side in (player, 1 - player):
            point = _winning_points(self, ply, side)[1]
            if point >= 0 and not self.facts[ply, _MAY_SWAP]:
                out[at] = rated(self.cell_of[point], 999)
                return at + 1
        end = self.legal_moves(ply, out, at)
        for place in range(at, end):
            cell = out[place]
            out[place] = rated(cell, _rating(self, ply, cell) if cell < len(self.point_of) else 500)
        return end

    def bounds(self, ply: int, alpha: int) -> tuple[int, int]:
        player, stones, cells = self.mover(ply), self.facts[ply, _STONES], len(self.point_of)
        if _winning_points(self, ply, player)[0]:
            return win_with_stone(stones + 1, cells), win_with_stone(stones + 1, cells)
        if _winning_points(self, ply, 1 - player)[0] > 1 and not self.facts[ply, _MAY_SWAP]:
            return -win_with_stone(stones + 2, cells), -win_with_stone(stones + 2, cells)
        return -INFINITY, INFINITY

    def evaluate(self, ply: int) -> int:
        player = self.mover(ply)
        lead = _distance_to_win(self, ply, 1 - player) - _distance_to_win(self, ply, player)
        return max(-WIN // 2, min(lead, WIN // 2))

    def position_key(self, ply: int) -> int:
        # A swap changes whose turn it is with the same stones on the board.
        return int(
            self.facts[ply, _KEY] ^ (self.facts[ply, _MAY_SWAP] << 1) ^ (self.mover(ply) << 2)
        )

    def plies_left(self, ply: int) -> int:
        unused_swap = self.facts[ply, _MAY_SWAP] or (self.swap and self.facts[ply, _STONES] == 0)
        return int(len(self.point_of) - self.facts[ply, _STONES] + (1 if unused_swap else 0))

    def playout(self, ply: int, random: RandomState, informed: bool, played: FirstPlayers) -> int:
        """A full board has the same winner as the game, so just fill it."""
        copy_to_next(self.points, ply)
        board, empties, place_of = self.points[ply + 1], self.scratch[0], self.scratch[1]
        count = 0
        for point in self.point_of:
            empties[np.uint64(count)], place_of[np.uint64(point)] = point, count
            count += board[np.uint64(point)] == EMPTY
        player, last = self.mover(ply), self.facts[ply, _LAST_POINT]
        while count:
            reply = _saving_a_bridge(self, board, last, player) if informed and last else 0
            place = place_of[np.uint64(reply)] if reply else next_below(random, count)
            count -= 1
            last, moved = empties[np.uint64(place)], empties[np.uint64(count)]
            empties[np.uint64(place)], place_of[np.uint64(moved)] = moved, place
            board[np.uint64(last)] = player + 1
            played[np.uint64(self.cell_of[np.uint64(last)])] = player + 1
            player = 1 - player
        return WIN if _x_has_crossed(self, board) else -WIN

    def reward(self, value: int) -> float:
        return win_share(value)


def new_hex(board: Board, swap: bool, mover: int, plies: int) -> Hex:
    size = len(board)
    stride = size + 2
    frame = np.full((stride, stride), _CORNER, np.int8)
    frame[1:-1, 1:-1] = EMPTY
    frame[0, 1:-1], frame[-1, 1:-1] = 1 | _NEAR_SIDE, 1 | _FAR_SIDE
    frame[1:-1, 0], frame[1:-1, -1] = 2 | _NEAR_SIDE, 2 | _FAR_SIDE
    point_of, cell_of = np.flatnonzero(frame == EMPTY), np.zeros(stride**2, np.int64)
    cell_of[point_of] = range(size**2)
    ring = np.resize([-stride, 1 - stride, 1, stride, stride - 1, -1], 8)
    points, facts = np.empty((plies, stride**2), np.int8), np.empty((plies, 5), np.int64)
    game = Hex(
        points,
        facts,
        point_of,
        cell_of,
        ring,
        np.empty((5, stride**2), np.int64),
        size,
        swap,
        mover,
    )
    points[0], facts[0] = frame.ravel(), (1, 0, UNFINISHED, 0, 0)
    _set_up(game, board.ravel())
    facts[0, _MAY_SWAP] = swap and mover == 1 and board.sum() == 1
    return game


@kernel
def _set_up(game: Hex, board: Board) -> None:
    over = False
    for cell in range(len(board)):
        if board[cell] != EMPTY:
            _place(game, 0, game.point_of[cell], widened(board[cell]) - 1)
            over |= game.facts[0, _RESULT] != UNFINISHED
    game.facts[0, _RESULT] = (
        -win_with_stone(game.facts[0, _STONES], len(board)) if over else UNFINISHED
    )


@inlined
def _point(game: Hex, ply: int, point: int) -> int:
    return widened(game.points[np.uint64(ply), np.uint64(point)])


@inlined
def _sides_beside(game: Hex, ply: int, point: int, player: int) -> int:
    """The sides that a stone here would be joined to."""
    sides = 0
    for turn in range(6):
        other = _point(game, ply, point + game.ring[turn])
        sides |= other if other & STONE == player + 1 else 0
    return sides & BOTH_SIDES


@inlined
def _place(game: Hex, ply: int, point: int, player: int) -> None:
    marked = _sides_beside(game, ply, point, player) | (player + 1)
    facts, pending, count = game.facts[ply], game.scratch[0], 1 if marked & BOTH_SIDES else 0
    game.points[ply, point], pending[0] = marked, point
    while count:  # tell the rest of its group
        count -= 1
        here = pending[count]
        for turn in range(6):
            other = here + game.ring[turn]
            held = _point(game, ply, other)
            if (
                held & STONE == player + 1
                and held != marked
                and game.point_of[game.cell_of[other]] == other
            ):
                game.points[ply, other], pending[count] = marked, other
                count += 1
    facts[_KEY] ^= mixed(2 * point + player)
    facts[_STONES] += 1
    facts[_LAST_POINT] = point
    won = marked & BOTH_SIDES == BOTH_SIDES
    facts[_RESULT] = -win_with_stone(facts[_STONES], len(game.point_of)) if won else UNFINISHED


@inlined
def _winning_points(game: Hex, ply: int, player: int) -> tuple[int, int]:
    """How many points would win for the player, and one of them or -1."""
    count, found = 0, -1
    if game.facts[ply, _STONES] >= 2 * game.size - 3:
        for point in game.point_of:
            if (
                _point(game, ply, point) == EMPTY
                and _sides_beside(game, ply, point, player) == BOTH_SIDES
            ):
                count, found = count + 1, point
    return count, found


@inlined
def _saving_a_bridge(game: Hex, board: AnyArray, last: int, player: int) -> int:
    """If the last stone went between two of the player's, the other point between them; or 0."""
    own = empty = 0
    for turn in range(8):
        stone = board[np.uint64(last + game.ring[turn])] & STONE
        own, empty = own | (stone == player + 1) << turn, empty | (stone == EMPTY) << turn
    gaps = (own << 1) & empty & (own >> 1)
    return int(last + game.ring[np.uint64(trailing_zeros(gaps))]) if gaps else 0


@inlined
def _rating(game: Hex, ply: int, cell: int) -> int:
    point, last = game.point_of[cell], game.facts[ply, _LAST_POINT]
    if last and point == _saving_a_bridge(game, game.points[ply], last, game.mover(ply)):
        return 800
    row, column = divmod(cell, game.size)
    from_edge = min(row, column, game.size - 1 - max(row, column))
    return 440 + 20 * min(from_edge, 4)


@inlined
def _x_has_crossed(game: Hex, board: AnyArray) -> bool:
    """On a full board, walk the boundary between the colours from the top left corner."""
    stride = game.size + 2
    x, turn = 1, 4  # a point of X's top side, and the way from it to a point of O's left side
    while True:
        turn_to = turn - 1 if turn else 5
        ahead = x + game.ring[np.uint64(turn_to)]
        stone = board[np.uint64(ahead)] & STONE
        if stone == _CORNER:
            return bool(ahead > stride)  # the bottom left one, or else the top right
        if stone == 1:
            x, turn = ahead, turn + 1 if turn < 5 else 0
        else:
            turn = turn_to


@inlined
def _distance_to_win(game: Hex, ply: int, player: int) -> int:
    """Mostly the stones that the shortest chain lacks; less if many points lie on such chains."""
    near, far = game.scratch[1], game.scratch[2]
    _measure_from(game, ply, player, _NEAR_SIDE, near)
    _measure_from(game, ply, player, _FAR_SIDE, far)
    shortest, choices = _FAR, 0
    for point in game.point_of:
        if _point(game, ply, point) == EMPTY and near[point] + far[point] <= shortest:
            choices = choices + 1 if near[point] + far[point] == shortest else 1
            shortest = near[point] + far[point]
    return int(400 * shortest - 10 * min(choices, 35))


@inlined
def _measure_from(game: Hex, ply: int, player: int, side: int, distances: Integers) -> None:
    """Breadth first: an empty point costs a stone, and the player's own cost nothing."""
    now, later, count, waiting, distance = game.scratch[3], game.scratch[4], 0, 0, 1
    for point in range(len(distances)):
        distances[point] = _FAR
    for point in game.point_of:
        if _point(game, ply, point) == EMPTY and _sides_beside(game, ply, point, player) & side:
            distances[point], now[count] = 1, point
            count += 1
    while count:
        count -= 1
        here = now[count]
        for turn in range(6):
            other = here + game.ring[turn]
            held = _point(game, ply, other)
            if distances[other] == _FAR and held == EMPTY:
                distances[other], later[waiting] = distance + 1, other
                waiting += 1
            elif distances[other] == _FAR and held == player + 1:  # joined to no side yet
                distances[other], now[count] = distance, other
                count += 1
        if not count:
            now, later, count, waiting, distance = later, now, waiting, 0, distance + 1
