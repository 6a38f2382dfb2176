"""Minimax and alpha-beta for any game: one search, with the textbook forms as its modes.

It is negamax, failing soft. It keeps its own stack instead of recursing, so that it can
stop after any number of nodes and go on later.
"""

import enum
from typing import Any, NamedTuple

import numpy as np

from solvers.algorithms import transpositions
from solvers.algorithms.game import (
    INFINITY,
    NO_KEY,
    NO_MOVE,
    UNFINISHED,
    WIN,
    StudiedGame,
    Traits,
    move_of,
    rated,
)
from solvers.algorithms.transpositions import AT_LEAST, AT_MOST, find, pair_for, place_for
from solvers.arrays import AnyArray, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.kernels.bits import prefetch
from solvers.pacing import Span

TO_THE_END = INFINITY  # as a depth

_OPEN = UNFINISHED  # in place of a value: the node's moves must be searched
_ABOVE_ANY_RATING = 2**40
_NODES_PER_SLICE = 4096
_MOST_NODES_PER_SLICE = 65_536
_SLICE_SECONDS = 0.001
_PLY, _VALUE, _LEAVES, _GUESSES = range(4)
_FRAME = np.dtype(
    [
        (name, "i8")
        for name in (
            *("alpha", "beta", "depth"),  # set by the parent
            "ceiling",  # the most that the game says the value can be
            *("key", "first_alpha", "best", "best_move"),
            *("next", "end"),  # of its moves, in `_Stack.moves`
            "scouting",  # whether the next move gets a null window first
        )
    ]
)


class Mode(enum.IntEnum):
    MINIMAX = 0
    TEXTBOOK = 1  # alpha-beta, with the moves in their natural order
    MEMOISED = 2  # the same values, but a position met again at the same ply is looked up
    ENHANCED = 3  # with the table, null windows and all that the game knows


class OutOfBudget(Exception):  # noqa: N818 - not an error
    """The span ended before the search did."""


class _Stack(NamedTuple):
    frames: AnyArray  # one for each ply
    moves: Integers
    registers: Integers  # at _PLY, _VALUE and so on
    mode: int
    signs_only: bool  # count any win as the same


class AlphaBeta:
    def __init__(
        self, game: StudiedGame, traits: Traits, room: tuple[int, int], mode: Mode, signs_only: bool
    ) -> None:
        """`room` is the most plies, and the most moves along one line of play."""
        self._game, self._traits = game, traits
        frames, moves = np.empty(room[0] + 1, _FRAME), np.empty(room[1], np.int64)
        self._stack = _Stack(frames, moves, np.zeros(4, np.int64), int(mode), signs_only)
        self._table = transpositions.new_table()
        self._slice = _NODES_PER_SLICE
        self.nodes = 0

    @property
    def leaves(self) -> int:
        """Of the textbook searches."""
        return int(self._stack.registers[_LEAVES])

    @property
    def guesses(self) -> int:
        """How many of those leaves were unfinished."""
        return int(self._stack.registers[_GUESSES])

    def value_of(self, ply: int, move: int, window: tuple[int, int], depth: int, span: Span) -> int:
        """A move's value for its player; outside the window, a bound. `depth` counts the move."""
        run, registers = span.run, self._stack.registers
        depth = min(depth, len(self._stack.frames) - ply - 2)  # Go has no end in sight
        request = (ply, move, *window, depth)
        while True:
            run.checkpoint()
            if span.is_over():
                raise OutOfBudget
            # Slices vary with the clock, so a counted run grows its table at fixed counts.
            nodes = int(
                min(
                    self._slice,
                    span.steps_left(),
                    -self.nodes % _MOST_NODES_PER_SLICE or _MOST_NODES_PER_SLICE,
                )
            )
            began = run.elapsed()
            visited = _search(self._game, self._traits, self._stack, self._table, request, nodes)
            run.count(visited)
            self.nodes += visited
            if self.nodes % _MOST_NODES_PER_SLICE == 0 and self._stack.mode >= Mode.MEMOISED:
                self._table = transpositions.grown_for(self._table, self.nodes, run)
            if registers[_VALUE] != _OPEN:
                return int(registers[_VALUE])
            quick = run.elapsed() - began < _SLICE_SECONDS
            self._slice = (
                min(2 * self._slice, _MOST_NODES_PER_SLICE) if quick else max(self._slice // 2, 16)
            )
            request = (ply, NO_MOVE, *window, depth)

    def line_after(self, spare: StudiedGame, ply: int, move: int, longest: int) -> list[int]:
        """The play that the search expects to follow a move, as far as it is remembered."""
        line = np.empty(longest, np.int64)
        scratch = np.empty(self._traits.move_limit, np.int64)
        length = _follow(
            spare, self._traits, self._stack.mode, scratch, self._table, ply, move, line
        )
        moves: list[int] = line[:length].tolist()
        return moves


@kernel
def _search(
    game: StudiedGame,
    traits: Traits,
    stack: _Stack,
    table: AnyArray,
    request: tuple[int, int, int, int, int],
    nodes: int,
) -> int:
    """Start on a move, or with NO_MOVE go on. Returns the number of nodes visited."""
    root, move, alpha, beta, depth = request
    if move != NO_MOVE:
        frame = stack.frames[root]
        frame.alpha, frame.beta, frame.depth, frame.scouting = alpha, beta, depth, False
        stack.moves[0], frame.next, frame.end = move, 0, 1
        stack.registers[_PLY], stack.registers[_VALUE] = root, _OPEN
    ply = stack.registers[_PLY]
    for visited in range(nodes):
        _go_down(game, stack, ply)
        ply += 1
        value = _enter(game, traits, stack, table, ply)
        while value != _OPEN:
            ply -= 1
            value = value if game.mover(ply) == game.mover(ply + 1) else -value
            if ply == root:
                stack.registers[_VALUE] = value
                return visited + 1
            value = _take_up(game, traits, stack, table, ply, value)
    stack.registers[_PLY] = ply
    return nodes


@inlined
def _frame(stack: _Stack, ply: int) -> Any:
    return stack.frames[np.uint64(ply)]


@inlined
def _key_at(game: StudiedGame, mode: int, ply: int) -> int:
    return game.position_key(ply) + (ply << 40 if mode == Mode.MEMOISED.value else 0)


@inlined
def _pair_at(game: StudiedGame, traits: Traits, table: AnyArray, ply: int, key: int) -> np.uint64:
    return pair_for(table, key, game.plies_left(ply) <= traits.plies_near_the_end)


@inlined
def _go_down(game: StudiedGame, stack: _Stack, ply: int) -> None:
    frame, child = _frame(stack, ply), _frame(stack, ply + 1)
    game.play(ply, move_of(stack.moves[np.uint64(frame.next)]))
    alpha, beta = frame.alpha, frame.alpha + 1 if frame.scouting else frame.beta
    if game.mover(ply) != game.mover(ply + 1):
        alpha, beta = -beta, -alpha
    child.alpha, child.beta, child.depth = alpha, beta, frame.depth - 1


@inlined
def _enter(game: StudiedGame, traits: Traits, stack: _Stack, table: AnyArray, ply: int) -> int:
    """The node's value if it needs no search. Otherwise list its moves."""
    frame, result = _frame(stack, ply), game.result(ply)
    frame.next = _frame(stack, ply - 1).end
    frame.first_alpha, frame.best, frame.scouting = frame.alpha, -INFINITY, False
    if stack.mode == Mode.ENHANCED.value:
        return _enter_enhanced(game, traits, stack, table, ply) if result == UNFINISHED else result
    if result == UNFINISHED and frame.depth > 0:
        frame.key, frame.ceiling = _key_at(game, stack.mode, ply), INFINITY
        if stack.mode == Mode.MEMOISED.value:
            entry = find(table, _pair_at(game, traits, table, ply, frame.key), frame.key)
            if entry.key == frame.key and entry.depth >= frame.depth and _settles(entry, frame):
                return widened(entry.value)
        frame.end = game.legal_moves(ply, stack.moves, frame.next)
        return _OPEN
    stack.registers[_LEAVES] += 1
    if result == UNFINISHED:
        stack.registers[_GUESSES] += 1
        return game.evaluate(ply)
    return max(-WIN - 1, min(result, WIN + 1)) if stack.signs_only else result


@inlined
def _enter_enhanced(
    game: StudiedGame, traits: Traits, stack: _Stack, table: AnyArray, ply: int
) -> int:
    frame = _frame(stack, ply)
    frame.key = game.position_key(ply)
    pair = _pair_at(game, traits, table, ply, frame.key)
    prefetch(table, pair)
    least, most = game.bounds(ply, frame.alpha)
    if least >= frame.beta or least == most:
        return least
    if most <= frame.alpha:
        return most
    if frame.depth <= 0:
        return max(least, min(game.evaluate(ply), most))
    frame.ceiling, frame.beta = most, min(frame.beta, most)

    remembered = NO_MOVE
    entry = find(table, pair, frame.key)
    if frame.key != NO_KEY and entry.key == frame.key:
        if entry.depth >= min(frame.depth, game.plies_left(ply)) and _settles(entry, frame):
            return widened(entry.value)
        remembered = entry.move

    end = game.good_moves(ply, stack.moves, frame.next)
    width = traits.width if frame.depth < game.plies_left(ply) else end
    frame.end = _put_best_first(stack.moves, frame.next, end, width, remembered)
    if frame.end < end or traits.omits_moves:
        frame.best, frame.best_move = -WIN + ply, NO_MOVE  # a loss here would not be proved
    elif end == frame.next + 1:
        _frame(stack, ply).depth += 1  # a forced move is free
    elif min(frame.depth, game.plies_left(ply)) >= traits.depth_to_peek:
        return _known_refutation(game, traits, stack, table, ply)
    return _OPEN


@inlined
def _known_refutation(
    game: StudiedGame, traits: Traits, stack: _Stack, table: AnyArray, ply: int
) -> int:
    """Before searching any move, see whether the table already shows one to be good enough."""
    frame = _frame(stack, ply)
    for at in range(frame.next, frame.end):
        game.play(ply, move_of(stack.moves[np.uint64(at)]))
        key = game.position_key(ply + 1)
        entry = find(table, _pair_at(game, traits, table, ply + 1, key), key)
        deep_enough = entry.depth >= min(frame.depth - 1, game.plies_left(ply + 1))
        if (
            entry.key == key
            and deep_enough
            and entry.bound & AT_MOST
            and -entry.value >= frame.beta
        ):
            return -widened(entry.value)
    return _OPEN


@inlined
def _settles(entry: Any, frame: Any) -> bool:
    high_enough = entry.value >= frame.beta or entry.bound & AT_MOST != 0
    low_enough = entry.value <= frame.alpha or entry.bound & AT_LEAST != 0
    return bool(high_enough and low_enough)


@inlined
def _put_best_first(moves: Integers, first: int, end: int, width: int, remembered: int) -> int:
    """Sort by insertion, keeping only the best `width`. Returns where those end."""
    kept = first
    for source in range(first, end):
        entry = moves[np.uint64(source)]
        if move_of(entry) == remembered:
            entry = rated(remembered, _ABOVE_ANY_RATING)
        place = kept
        while place > first and moves[np.uint64(place - 1)] < entry:
            moves[np.uint64(place)] = moves[np.uint64(place - 1)]
            place -= 1
        moves[np.uint64(place)] = entry
        kept = min(kept + 1, first + width)
    return kept


@inlined
def _take_up(
    game: StudiedGame, traits: Traits, stack: _Stack, table: AnyArray, ply: int, value: int
) -> int:
    """Count the value of the move just searched. Returns the node's own, once it has one."""
    frame = _frame(stack, ply)
    if frame.scouting and frame.alpha < value < frame.beta:
        frame.scouting = False  # it is better than we thought: find out by how much
        return _OPEN
    if value > frame.best:
        frame.best, frame.best_move = value, move_of(stack.moves[np.uint64(frame.next)])
    if stack.mode != Mode.MINIMAX.value:
        frame.alpha = max(frame.alpha, frame.best)
    frame.next += 1
    frame.scouting = stack.mode == Mode.ENHANCED.value
    if frame.next < frame.end and frame.alpha < frame.beta:
        return _OPEN
    frame.best = min(frame.best, frame.ceiling)
    if frame.key != NO_KEY:
        _remember(game, traits, stack, table, ply)
    return int(frame.best)


@inlined
def _remember(game: StudiedGame, traits: Traits, stack: _Stack, table: AnyArray, ply: int) -> None:
    frame, plies_left = _frame(stack, ply), game.plies_left(ply)
    was_forced = stack.mode == Mode.ENHANCED.value and frame.end == _frame(stack, ply - 1).end + 1
    depth = min(frame.depth - was_forced, plies_left)
    entry = place_for(table, _pair_at(game, traits, table, ply, frame.key), frame.key, depth)
    # When every move fell short, none is known to be best, so an earlier best move stands.
    if frame.best > frame.first_alpha:
        entry.move = frame.best_move
    elif entry.key != frame.key:
        entry.move = NO_MOVE
    entry.key, entry.depth, entry.value = frame.key, depth, frame.best
    entry.bound = AT_LEAST * (frame.best > frame.first_alpha) + AT_MOST * (frame.best < frame.beta)


@kernel
def _follow(
    game: StudiedGame,
    traits: Traits,
    mode: int,
    moves: Integers,
    table: AnyArray,
    ply: int,
    move: int,
    line: Integers,
) -> int:
    for length in range(len(line)):
        line[length] = move
        game.play(ply + length, move)
        here = ply + length + 1
        if game.result(here) != UNFINISHED:
            return length + 1
        key, move = _key_at(game, mode, here), NO_MOVE
        entry = find(table, _pair_at(game, traits, table, here, key), key)
        end = game.good_moves(here, moves, 0)
        if key != NO_KEY and entry.key == key and entry.move != NO_MOVE:
            for at in range(game.legal_moves(here, moves, 0)):
                move = entry.move if moves[at] == entry.move else move
        elif end == 1:
            move = move_of(moves[0])
        if move == NO_MOVE:
            return length + 1
    return len(line)
