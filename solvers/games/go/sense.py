"""What a beginner knows of Go: take and save stones, keep out of atari, and a few good shapes."""

import itertools

import numpy as np

from solvers.arrays import AnyArray, Integers
from solvers.games.go.board import (
    EDGE,
    NOWHERE,
    Stones,
    at,
    chain_of,
    colour_at,
    diagonals,
    facts_of,
    has_breath,
    in_atari,
    is_own_eye,
    is_stone,
    last_liberty,
    neighbours,
)
from solvers.kernels import inlined, widened
from solvers.kernels.random import RandomState, next_below
from solvers.play.boards import EMPTY

# The shapes of Gelly, Wang, Munos and Teytaud's MoGo, good for either player at the centre.
# X and O are the two colours, x and o anything else than that colour, # the edge.
_SHAPES = (
    "XOX ... ???",  # hane
    "XO. ... ?.?",
    "XO? X.. ?.?",
    "XOO ... ?.?",
    "XO? O.o ?o?",  # cuts
    "XO? O.X ???",
    "?X? O.O ooo",
    "X.? O.? ###",  # on the edge
    "OX? X.O ###",
    "?X? x.O ###",
    "?XO x.x ###",
    "?OX X.O ###",
)
_COLOURS = {
    ".": [0],
    "X": [1],
    "O": [2],
    "#": [3],
    "x": [0, 2, 3],
    "o": [0, 1, 3],
    "?": [0, 1, 2, 3],
}


def shape_table() -> AnyArray:
    """Whether a point is good, by the colours of the eight around it in reading order."""
    table = np.zeros((4,) * 8, np.bool_)
    for shape, mirror, turns in itertools.product(_SHAPES, (1, -1), range(4)):
        grid = np.rot90(np.array([list(row) for row in shape.split()])[::mirror], turns)
        around = "".join(np.delete(grid.ravel(), 4))
        for signs in (around, around.translate(str.maketrans("XOxo", "OXox"))):
            table[np.ix_(*(_COLOURS[sign] for sign in signs))] = True
    return table.ravel()


@inlined
def is_sensible(board: Stones, point: int, colour: int) -> bool:
    """For an empty point: legal by the simple ko rule, and no eye of the player's own."""
    if point == facts_of(board).ko:
        return False
    beside_space = False
    for other in neighbours(board, point):
        beside_space |= colour_at(board, other) == EMPTY
    return beside_space or (
        not is_own_eye(board, point, colour) and has_breath(board, point, colour)
    )


@inlined
def has_good_shape(board: Stones, shapes: AnyArray, point: int) -> bool:
    up, left, right, down = neighbours(board, point)
    code = 0
    for other in (up - 1, up, up + 1, left, right, down - 1, down, down + 1):
        code = 4 * code + colour_at(board, other)
    return bool(shapes[np.uint64(code)])


@inlined
def stones_put_in_atari(board: Stones, point: int, colour: int) -> int:
    """The size of the player's own chain if this move leaves it one liberty, and otherwise 0."""
    liberty, size = NOWHERE, 1
    for other in neighbours(board, point):
        held = colour_at(board, other)
        if held == EMPTY and liberty != NOWHERE:
            return 0
        if held == 3 - colour and in_atari(chain_of(board, other)):
            return 0
        liberty = other if held == EMPTY else liberty
    for other in neighbours(board, point):
        if colour_at(board, other) != colour:
            continue
        chain = chain_of(board, other)
        count, total, squares = (
            widened(chain.liberties),
            widened(chain.liberty_sum),
            widened(chain.liberty_squares),
        )
        for touching in neighbours(board, point):
            if (
                colour_at(board, touching) == colour
                and at(board, touching).chain == at(board, other).chain
            ):
                count, total, squares = count - 1, total - point, squares - point * point
        if count:
            if count * squares != total * total or (
                liberty != NOWHERE and total != liberty * count
            ):
                return 0
            liberty = total // count
        size += widened(chain.size)
    return size


@inlined
def answers_atari(board: Stones, point: int, colour: int) -> tuple[int, int]:
    """How many stones a move here takes, and how many of the player's own in atari it joins."""
    taken = joined = 0
    for other in neighbours(board, point):
        chain = chain_of(board, other)
        if is_stone(colour_at(board, other)) and in_atari(chain):
            taken += widened(chain.size) * (colour_at(board, other) != colour)
            joined += widened(chain.size) * (colour_at(board, other) == colour)
    return taken, joined


@inlined
def local_reply(
    board: Stones, shapes: AnyArray, colour: int, random: RandomState, found: Integers
) -> int:
    """An answer to the last move: about an atari, else in good shape, else NOWHERE."""
    last = facts_of(board).last
    if last == NOWHERE:
        return NOWHERE
    up, left, right, down = neighbours(board, last)
    for by_shape in (False, True):
        count = 0
        if by_shape:
            for point in (up, left, right, down, *diagonals(board, last)):
                found[count] = point
                count += colour_at(board, point) == EMPTY and has_good_shape(board, shapes, point)
        else:
            for point in (last, up, left, right, down):
                if is_stone(colour_at(board, point)) and in_atari(chain_of(board, point)):
                    count = _note_answers(board, point, colour, found, count)
        while count:
            pick = next_below(random, count)
            point, found[pick], count = found[pick], found[count - 1], count - 1
            if is_sensible(board, point, colour) and not stones_put_in_atari(board, point, colour):
                return int(point)
    return NOWHERE


@inlined
def _note_answers(board: Stones, point: int, colour: int, found: Integers, count: int) -> int:
    """For a chain in atari: its liberty and, if it is the player's, the ways to capture free."""
    found[count] = last_liberty(chain_of(board, point))
    count += 1
    if colour_at(board, point) == colour:
        for _ in range(chain_of(board, point).size):
            for other in neighbours(board, point):
                if (
                    colour_at(board, other) == 3 - colour
                    and in_atari(chain_of(board, other))
                    and count + 8 < len(found)
                ):
                    found[count] = last_liberty(chain_of(board, other))
                    count += 1
            point = widened(at(board, point).next_stone)
    return count


@inlined
def first_guess(board: Stones, shapes: AnyArray, point: int, colour: int) -> int:
    """A move's chance of winning, in thousandths, before any simulation."""
    taken, joined = answers_atari(board, point, colour)
    risked = stones_put_in_atari(board, point, colour)
    guess = 470 + 130 * min(taken, 3) + 110 * has_good_shape(board, shapes, point)
    guess += -150 * min(risked, 2) if risked else 120 * min(joined, 3)
    row, column = divmod(point, board.stride)
    if facts_of(board).last != NOWHERE:
        last_row, last_column = divmod(facts_of(board).last, board.stride)
        guess += 40 * max(0, 4 - abs(row - last_row) - abs(column - last_column))
    line = min(row, column, board.stride - 1 - max(row, column))
    if line <= 2 and _is_lonely(board, row, column):
        guess -= 400 // line
    return max(10, min(guess, 990))


@inlined
def _is_lonely(board: Stones, row: int, column: int) -> bool:
    for other_row in range(max(1, row - 2), min(row + 3, board.stride - 1)):
        for other_column in range(max(1, column - 2), min(column + 3, board.stride - 1)):
            if is_stone(colour_at(board, other_row * board.stride + other_column)):
                return False
    return True


@inlined
def influence_lead(board: Stones) -> int:
    """Black's stones and the points beside them, less White's, in quarters of a point."""
    lead = 0
    for point in range(len(board.points)):
        colour = colour_at(board, point)
        if colour == EMPTY:
            pull = 0
            for other in (*neighbours(board, point), *diagonals(board, point)):
                pull += 2 * ((colour_at(board, other) == 1) - (colour_at(board, other) == 2))
            lead += max(-4, min(pull, 4))
        elif colour != EDGE:
            lead += (3 - 2 * colour) * (-2 if in_atari(chain_of(board, point)) else 4)
    return lead
