"""Go for the searches. Black is player 0. A move is a cell, or the number of cells for a pass."""

import functools
from typing import NamedTuple

import numpy as np

from solvers.algorithms.game import (
    INFINITY,
    UNFINISHED,
    UNKNOWN_LENGTH,
    WIN,
    FirstPlayers,
    final_value,
    for_player_0,
    rated,
    win_share,
)
from solvers.arrays import AnyArray, Integers
from solvers.games.go.board import (
    EDGE,
    FACTS,
    NOWHERE,
    POINT,
    Stones,
    area_lead,
    at,
    colour_at,
    facts_of,
    has_breath,
    is_own_eye,
    key_after,
    put_stone,
)
from solvers.games.go.sense import (
    first_guess,
    influence_lead,
    is_sensible,
    local_reply,
    shape_table,
    stones_put_in_atari,
)
from solvers.kernels import inlined, kernel, widened
from solvers.kernels.bits import copy_to_next
from solvers.kernels.random import RandomState, mixed, next_below
from solvers.play.boards import EMPTY, Board

_PLAYOUT_MOVES_PER_CELL = 3
# Giving up a few stones can kill a group. Giving up more is seldom anything but a loss.
_LARGEST_SACRIFICE = 3
_PASS_RATING = 100

_shapes = functools.cache(shape_table)


class Go(NamedTuple):
    points: AnyArray  # [ply, point]
    facts: AnyArray  # [ply]
    point_of: Integers  # for each cell
    cell_of: Integers  # for each point
    shapes: AnyArray
    scratch: Integers  # two rows
    stride: int
    double_komi: int
    first_mover: int

    def mover(self, ply: int) -> int:
        return (ply + self.first_mover) & 1

    def result(self, ply: int) -> int:
        return int(self.facts[ply].result)

    def legal_moves(self, ply: int, out: Integers, at: int) -> int:
        board, colour = _board(self, ply), self.mover(ply) + 1
        for cell in range(len(self.point_of)):
            point = self.point_of[cell]
            if colour_at(board, point) == EMPTY and has_breath(board, point, colour):
                out[at] = cell
                at += not _has_occurred(self, ply, key_after(board, point, colour))
        out[at] = len(self.point_of)
        return at + 1

    def play(self, ply: int, move: int) -> None:
        board = _next_board(self, ply)
        _move_on(
            board,
            self.point_of[move] if move < len(self.point_of) else NOWHERE,
            self.mover(ply) + 1,
        )
        facts_of(board).history = mixed(facts_of(board).history + move)
        if facts_of(board).passes == 2:
            facts_of(board).result = _value_now(self, board, self.mover(ply + 1))

    def good_moves(self, ply: int, out: Integers, at: int) -> int:
        """No eye is filled. A pass lets the opponent end the game, so it is only for the leader."""
        board, player, passing = _board(self, ply), self.mover(ply), len(self.point_of)
        behind = _value_now(self, board, player) < 0
        kept = at
        if not facts_of(board).passes or _value_now(self, board, player) <= 0:
            for place in range(at, self.legal_moves(ply, out, at) - 1):
                point = self.point_of[out[place]]
                if not is_own_eye(board, point, player + 1):
                    out[kept] = rated(
                        out[place], first_guess(board, self.shapes, point, player + 1)
                    )
                    kept += 1
        out[kept] = rated(passing, _PASS_RATING)
        return kept + (not behind or kept == at)

    def bounds(self, ply: int, alpha: int) -> tuple[int, int]:
        return -INFINITY, INFINITY

    def evaluate(self, ply: int) -> int:
        lead = 20 * (influence_lead(_board(self, ply)) - 2 * self.double_komi)
        return for_player_0(max(-WIN // 2, min(lead, WIN // 2)), self.mover(ply))

    def position_key(self, ply: int) -> int:
        """Superko makes the past matter, so only the same line of play is the same position."""
        return int(self.facts[ply].history)

    def plies_left(self, ply: int) -> int:
        return UNKNOWN_LENGTH

    def playout(self, ply: int, random: RandomState, informed: bool, played: FirstPlayers) -> int:
        board, colour = _next_board(self, ply), self.mover(ply) + 1
        for _ in range(_PLAYOUT_MOVES_PER_CELL * len(self.point_of)):
            point = (
                local_reply(board, self.shapes, colour, random, self.scratch[0])
                if informed
                else NOWHERE
            )
            if point == NOWHERE:
                point = _random_move(board, colour, random, informed)
            _move_on(board, point, colour)
            if facts_of(board).passes == 2:
                break
            if point != NOWHERE and not played[np.uint64(self.cell_of[np.uint64(point)])]:
                played[np.uint64(self.cell_of[np.uint64(point)])] = colour
            colour = 3 - colour
        return _value_now(self, board, 0)

    def reward(self, value: int) -> float:
        return win_share(value)


def new_go(board: Board, komi: float, mover: int, plies: int) -> Go:
    """Every chain on the board must have a liberty."""
    stride = len(board) + 2
    colours = np.pad(np.zeros_like(board), 1, constant_values=EDGE).ravel()
    point_of, cell_of = np.flatnonzero(colours == EMPTY), np.zeros(stride**2, np.int64)
    cell_of[point_of] = range(board.size)
    points, facts = np.empty((plies, stride**2), POINT), np.zeros(plies, FACTS)
    points[0] = 0
    points["colour"][0], points["place"][0], points["empty_point"][0, : board.size] = (
        colours,
        cell_of,
        point_of,
    )
    facts["empties"][0], facts["result"][0], facts["history"][0] = board.size, UNFINISHED, 1
    scratch = np.empty((2, stride**2), np.int64)
    game = Go(points, facts, point_of, cell_of, _shapes(), scratch, stride, int(2 * komi), mover)
    _set_up(game, board.ravel())
    return game


@kernel
def _set_up(game: Go, cells: Board) -> None:
    for cell in range(len(cells)):
        if cells[cell] != EMPTY:
            put_stone(_board(game, 0), game.point_of[cell], widened(cells[cell]))


@inlined
def _board(game: Go, ply: int) -> Stones:
    return Stones(game.points[ply], game.facts[ply : ply + 1], game.stride)


@inlined
def _next_board(game: Go, ply: int) -> Stones:
    copy_to_next(game.points, ply)
    copy_to_next(game.facts, ply)
    return _board(game, ply + 1)


@inlined
def _move_on(board: Stones, point: int, colour: int) -> None:
    facts = facts_of(board)
    facts.last = point
    if point == NOWHERE:
        facts.passes, facts.ko = facts.passes + 1, NOWHERE
    else:
        facts.passes = 0
        put_stone(board, point, colour)


@inlined
def _has_occurred(game: Go, ply: int, key: int) -> bool:
    occurred = False
    for earlier in range(ply):
        occurred |= game.facts[np.uint64(earlier)].key == key
    return occurred


@inlined
def _value_now(game: Go, board: Stones, player: int) -> int:
    """If the board were counted as it stands. The margin is in half points."""
    return for_player_0(final_value(2 * area_lead(board, game.scratch) - game.double_komi), player)


@inlined
def _random_move(board: Stones, colour: int, random: RandomState, informed: bool) -> int:
    """Drawn evenly from the sensible ones, by moving each that is not to the end of the list."""
    for count in range(facts_of(board).empties, 0, -1):
        place = next_below(random, count)
        point, other = widened(at(board, place).empty_point), at(board, count - 1).empty_point
        if is_sensible(board, point, colour) and not (
            informed and stones_put_in_atari(board, point, colour) > _LARGEST_SACRIFICE
        ):
            return point
        at(board, place).empty_point, at(board, other).place = other, place
        at(board, count - 1).empty_point, at(board, point).place = point, count - 1
    return NOWHERE
