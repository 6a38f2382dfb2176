"""The last few squares of a game, counted out directly.

Most positions in an endgame search lie here, where listing and ordering moves costs more than
trying the empty squares. Margins are disc differences for the mover.
"""

from collections.abc import Callable

from solvers.games.othello.bitboards import QUADRANT_OF, beside, flips_for
from solvers.kernels import inlined
from solvers.kernels.bits import count_ones, trailing_zeros

LAST_SQUARES = 4

_Counter = Callable[[int, int, int, int], int]
_NO_MOVE = -100


@inlined
def ended_margin(own: int, theirs: int, empty: int) -> int:
    """The empty squares go to the winner."""
    lead = count_ones(own) - count_ones(theirs)
    return lead + ((lead > 0) - (lead < 0)) * count_ones(empty)


@inlined
def _with_one_square(own: int, theirs: int, empty: int, _target: int) -> int:
    lead, square = count_ones(own) - count_ones(theirs), trailing_zeros(empty)
    gained = count_ones(flips_for(own, theirs, square))
    if gained:
        return lead + 2 * gained + 1
    lost = count_ones(flips_for(theirs, own, square))
    return lead - 2 * lost - 1 if lost else ended_margin(own, theirs, empty)


def _with_one_more(after_move: _Counter) -> _Counter:
    """Numba cannot inline a recursion, so each number of squares gets a function of its own."""

    @inlined
    def count(own: int, theirs: int, empty: int, target: int) -> int:
        for sign in (1, -1):  # the mover, and then the opponent if the mover must pass
            best, untried = _NO_MOVE, empty & beside(theirs)
            odd = _in_odd_quadrants(empty)
            while untried and best < target:
                square = trailing_zeros(untried & odd if untried & odd else untried)
                untried ^= 1 << square
                flips = flips_for(own, theirs, square)
                if flips:
                    stone = 1 << square
                    best = max(
                        best,
                        -after_move(theirs ^ flips, own | flips | stone, empty ^ stone, 1 - target),
                    )
            if best != _NO_MOVE:
                return sign * best
            own, theirs, target = theirs, own, 1 - target
        return ended_margin(own, theirs, empty)

    return count


@inlined
def _in_odd_quadrants(empty: int) -> int:
    odd = 0
    for corner in (0, 7, 56, 63):
        odd |= QUADRANT_OF[corner] * (count_ones(empty & QUADRANT_OF[corner]) & 1)
    return odd


_with_two_squares = _with_one_more(_with_one_square)
_with_three_squares = _with_one_more(_with_two_squares)
_with_four_squares = _with_one_more(_with_three_squares)


@inlined
def margin_against(own: int, theirs: int, empty: int, target: int) -> int:
    """With LAST_SQUARES empty: at least this if it reaches the target, and otherwise at most."""
    return _with_four_squares(own, theirs, empty, target)
