"""The kernels of minimax and alpha-beta: one search, with the textbook forms as its modes.

It is negamax, failing soft. It keeps its own stack instead of recursing, so that it can
stop after any number of nodes and go on later.
"""

import enum
from typing import Any, NamedTuple

import numpy as np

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

OPEN = UNFINISHED  # in place of a value: the node's moves must be searched
_ABOVE_ANY_RATING = 2**40
PLY, VALUE, LEAVES, GUESSES = range(4)
FRAME = np.dtype(
    [
        (name, "i8")
        for name in (
            *("alpha", "beta", "depth"),  # set by the parent
            "ceiling",  # the most that the game says the value can be
            *("key", "first_alpha", "best", "best_move"),
            *("next", "end"),  # of its moves, in `Stack.moves`
            "scouting",  # whether the next move gets a null window first
        )
    ]
)


class Mode(enum.IntEnum):
    MINIMAX = 0
    TEXTBOOK = 1  # alpha-beta, with the moves in their natural order
    MEMOISED = 2  # the same values, but a position met again at the same ply is looked up
    ENHANCED = 3  # with the table, null windows and all that the game knows


class Stack(NamedTuple):
    frames: AnyArray  # one for each ply
    moves: Integers
    registers: Integers  # at PLY, VALUE and so on
    mode: int
    signs_only: bool  # count any win as the same


@kernel
def search(
    game: StudiedGame,
    traits: Traits,
    stack: Stack,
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
        stack.registers[PLY], stack.registers[VALUE] = root, OPEN
    ply = stack.registers[PLY]
    for visited in range(nodes):
        _go_down(game, stack, ply)
        ply += 1
        value = _enter(game, traits, stack, table, ply)
        while value != OPEN:
            ply -= 1
            value = value if game.mover(ply) == game.mover(ply + 1) else -value
            if ply == root:
                stack.registers[VALUE] = value
                return visited + 1
            value = _take_up(game, traits, stack, table, ply, value)
    stack.registers[PLY] = ply
    return nodes


@inlined
def _frame(stack: Stack, ply: int) -> Any:
    return stack.frames[np.uint64(ply)]


@inlined
def _key_at(game: StudiedGame, mode: int, ply: int) -> int:
    return game.position_key(ply) + (ply << 40 if mode == Mode.MEMOISED.value else 0)


@inlined
def _pair_at(game: StudiedGame, traits: Traits, table: AnyArray, ply: int, key: int) -> np.uint64:
    return pair_for(table, key, game.plies_left(ply) <= traits.plies_near_the_end)


@inlined
def _go_down(game: StudiedGame, stack: Stack, ply: int) -> None:
    frame, child = _frame(stack, ply), _frame(stack, ply + 1)
    game.play(ply, move_of(stack.moves[np.uint64(frame.next)]))
    alpha, beta = frame.alpha, frame.alpha + 1 if frame.scouting else frame.beta
    if game.mover(ply) != game.mover(ply + 1):
        alpha, beta = -beta, -alpha
    child.alpha, child.beta, child.depth = alpha, beta, frame.depth - 1


@inlined
def _enter(game: StudiedGame, traits: Traits, stack: Stack, table: AnyArray, ply: int) -> int:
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
        return OPEN
    stack.registers[LEAVES] += 1
    if result == UNFINISHED:
        stack.registers[GUESSES] += 1
        return game.evaluate(ply)
    return max(-WIN - 1, min(result, WIN + 1)) if stack.signs_only else result


@inlined
def _enter_enhanced(
    game: StudiedGame, traits: Traits, stack: Stack, table: AnyArray, ply: int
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
    return OPEN


@inlined
def _known_refutation(
    game: StudiedGame, traits: Traits, stack: Stack, table: AnyArray, ply: int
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
    return OPEN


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
    game: StudiedGame, traits: Traits, stack: Stack, table: AnyArray, ply: int, value: int
) -> int:
    """Count the value of the move just searched. Returns the node's own, once it has one."""
    frame = _frame(stack, ply)
    if frame.scouting and frame.alpha < value < frame.beta:
        frame.scouting = False  # it is better than we thought: find out by how much
        return OPEN
    if value > frame.best:
        frame.best, frame.best_move = value, move_of(stack.moves[np.uint64(frame.next)])
    if stack.mode != Mode.MINIMAX.value:
        frame.alpha = max(frame.alpha, frame.best)
    frame.next += 1
    frame.scouting = stack.mode == Mode.ENHANCED.value
    if frame.next < frame.end and frame.alpha < frame.beta:
        return OPEN
    frame.best = min(frame.best, frame.ceiling)
    if frame.key != NO_KEY:
        _remember(game, traits, stack, table, ply)
    return int(frame.best)


@inlined
def _remember(game: StudiedGame, traits: Traits, stack: Stack, table: AnyArray, ply: int) -> None:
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
def follow_line(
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
