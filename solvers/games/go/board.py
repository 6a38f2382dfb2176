"""A Go board that is played on in place: stones, chains and their liberties.

A chain counts each of its stones' empty neighbours, repeats included, with their sum and
sum of squares. They are all one point, so that it is in atari, just when count·squares = sum².
"""

from typing import Any, NamedTuple

import numpy as np

from solvers.arrays import AnyArray, Integers
from solvers.kernels import inlined, widened
from solvers.kernels.random import mixed
from solvers.play.boards import EMPTY

EDGE = 3  # a point's colour is EMPTY, 1 + a player, or this
NOWHERE = 0  # a point on the edge

POINT = np.dtype(
    [
        ("colour", "u2"),
        ("chain", "u2"),  # the point that holds its chain's counts
        ("next_stone", "u2"),  # round its chain
        ("size", "u2"),
        ("place", "u2"),  # of an empty point, in the list of them
        ("empty_point", "u2"),  # that list, which has nothing to do with this point
        ("liberties", "i4"),
        ("liberty_sum", "i4"),
        ("liberty_squares", "i4"),
    ]
)
FACTS = np.dtype(
    [(name, "i8") for name in ("key", "empties", "ko", "last", "history", "passes", "result")]
)


class Stones(NamedTuple):
    points: AnyArray
    facts: AnyArray  # of one record
    stride: int


@inlined
def facts_of(board: Stones) -> Any:
    return board.facts[0]


@inlined
def at(board: Stones, point: int) -> Any:
    return board.points[np.uint64(point)]


@inlined
def colour_at(board: Stones, point: int) -> int:
    return widened(at(board, point).colour)


@inlined
def is_stone(colour: int) -> bool:
    return colour == 1 or colour == 2


@inlined
def chain_of(board: Stones, point: int) -> Any:
    return at(board, at(board, point).chain)


@inlined
def neighbours(board: Stones, point: int) -> tuple[int, int, int, int]:
    return point - board.stride, point - 1, point + 1, point + board.stride


@inlined
def diagonals(board: Stones, point: int) -> tuple[int, int, int, int]:
    return (
        point - board.stride - 1,
        point - board.stride + 1,
        point + board.stride - 1,
        point + board.stride + 1,
    )


@inlined
def in_atari(chain: Any) -> bool:
    return bool(chain.liberties * widened(chain.liberty_squares) == widened(chain.liberty_sum) ** 2)


@inlined
def last_liberty(chain: Any) -> int:
    return widened(chain.liberty_sum // chain.liberties)


@inlined
def stone_key(point: int, colour: int) -> int:
    return mixed(4 * point + colour)


@inlined
def has_breath(board: Stones, point: int, colour: int) -> bool:
    """Whether a stone on this empty point would not be suicide."""
    for other in neighbours(board, point):
        held = colour_at(board, other)
        if held == EMPTY or (held != EDGE and (held == colour) != in_atari(chain_of(board, other))):
            return True
    return False


@inlined
def is_own_eye(board: Stones, point: int, colour: int) -> bool:
    for other in neighbours(board, point):
        if colour_at(board, other) != colour and colour_at(board, other) != EDGE:
            return False
    enemies, on_edge = 0, False
    for other in diagonals(board, point):
        enemies += colour_at(board, other) == 3 - colour
        on_edge |= colour_at(board, other) == EDGE
    return enemies + on_edge < 2


@inlined
def key_after(board: Stones, point: int, colour: int) -> int:
    key, around = facts_of(board).key ^ stone_key(point, colour), neighbours(board, point)
    for turn in range(4):
        other = around[turn]
        dies = colour_at(board, other) == 3 - colour and in_atari(chain_of(board, other))
        for earlier in range(turn):
            dies &= colour_at(board, around[earlier]) != 3 - colour or (
                at(board, around[earlier]).chain != at(board, other).chain
            )
        stone = other
        while dies:
            key ^= stone_key(stone, 3 - colour)
            stone = widened(at(board, stone).next_stone)
            dies = stone != other
    return int(key)


@inlined
def put_stone(board: Stones, point: int, colour: int) -> None:
    """Add a stone that `has_breath`, and take what it captures."""
    here, facts = at(board, point), facts_of(board)
    facts.empties -= 1
    moved = at(board, facts.empties).empty_point
    at(board, here.place).empty_point, at(board, moved).place = moved, here.place
    facts.key ^= stone_key(point, colour)
    here.colour, here.chain, here.next_stone, here.size = colour, point, point, 1
    here.liberties = here.liberty_sum = here.liberty_squares = 0
    for other in neighbours(board, point):
        # Both, with no branch to mispredict: one of the two changes is zero.
        free = int(colour_at(board, other) == EMPTY)
        _count_liberty(here, other, free)
        _count_liberty(chain_of(board, other), point, free - 1)
    captured, facts.ko = 0, NOWHERE
    for other in neighbours(board, point):
        if colour_at(board, other) == colour:
            _join(board, widened(here.chain), widened(at(board, other).chain))
        elif colour_at(board, other) == 3 - colour and chain_of(board, other).liberties == 0:
            captured, facts.ko = captured + _capture(board, other), other
    if captured != 1 or chain_of(board, point).size > 1 or chain_of(board, point).liberties > 1:
        facts.ko = NOWHERE


@inlined
def _count_liberty(chain: Any, point: int, change: int) -> None:
    chain.liberties += change
    chain.liberty_sum += change * point
    chain.liberty_squares += change * point * point


@inlined
def _join(board: Stones, one: int, other: int) -> None:
    if one == other:
        return
    if at(board, one).size < at(board, other).size:
        one, other = other, one
    large, small = at(board, one), at(board, other)
    large.size += small.size
    large.liberties += small.liberties
    large.liberty_sum += small.liberty_sum
    large.liberty_squares += small.liberty_squares
    stone = small
    for _ in range(small.size):
        stone.chain = one
        stone = at(board, stone.next_stone)
    large.next_stone, small.next_stone = small.next_stone, large.next_stone


@inlined
def _capture(board: Stones, point: int) -> int:
    size, colour, facts = (
        widened(chain_of(board, point).size),
        colour_at(board, point),
        facts_of(board),
    )
    for _ in range(size):
        stone = at(board, point)
        stone.colour, stone.place, at(board, facts.empties).empty_point = (
            EMPTY,
            facts.empties,
            point,
        )
        facts.empties += 1
        facts.key ^= stone_key(point, colour)
        for other in neighbours(board, point):
            if colour_at(board, other) == 3 - colour:
                _count_liberty(chain_of(board, other), point, 1)
        point = widened(stone.next_stone)
    return size


@inlined
def area_lead(board: Stones, scratch: Integers) -> int:
    """Black's stones and the empty regions that touch only those, less White's."""
    seen, pending, lead = scratch[0], scratch[1], 0
    for point in range(len(board.points)):
        seen[point] = 0
        lead += (colour_at(board, point) == 1) - (colour_at(board, point) == 2)
    for place in range(facts_of(board).empties):
        first = widened(at(board, place).empty_point)
        size, count, touches = 0, 1 - seen[first], 0
        seen[first], pending[0] = 1, first
        while size < count:
            for other in neighbours(board, pending[size]):
                touches |= 1 << colour_at(board, other)
                if colour_at(board, other) == EMPTY and not seen[other]:
                    seen[other], pending[count] = 1, other
                    count += 1
            size += 1
        lead += size * ((touches >> 1 & 1) - (touches >> 2 & 1))
    return lead
