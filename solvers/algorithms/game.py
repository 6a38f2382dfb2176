"""What the adversarial searches need of a game.

A game is a NamedTuple of arrays with a row for each ply. `play` writes the next row and
leaves this one, so nothing is ever undone. Moves are numbers from 0 to 32,767. Players are
0 and 1, and need not take turns. Every value is for the player to move:

    -WIN - margin    ...  -WIN < guesses < WIN  ...    WIN + margin
     lost                     0 is a draw               won
"""

from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from solvers.arrays import Integers
from solvers.kernels import compiled_protocol, inlined
from solvers.kernels.random import RandomState

WIN = 10_000
INFINITY = 2**30
UNFINISHED = -INFINITY - 1
NO_KEY = 0
NO_MOVE = -1
# What `plies_left` says where it cannot tell. No depth limit is this deep.
UNKNOWN_LENGTH = 250
MOST_MOVES = 2**15
_MOVE_BITS = 16

# For each move, 1 + the player who first made it in a simulation, or 0.
FirstPlayers = NDArray[np.int8]


@compiled_protocol
class Game(Protocol):
    """The rules."""

    def mover(self, ply: int) -> int:
        """Whose turn it is."""

    def result(self, ply: int) -> int:
        """The final value, or UNFINISHED."""

    def legal_moves(self, ply: int, out: Integers, at: int) -> int:
        """Write an unfinished position's moves from `out[at]` on; return where they end."""

    def play(self, ply: int, move: int) -> None:
        """Make a legal move, giving the position at ply + 1."""


@compiled_protocol
class StudiedGame(Game, Protocol):
    """What is known about playing it well. All of it is asked only of unfinished positions."""

    def good_moves(self, ply: int, out: Integers, at: int) -> int:
        """As `legal_moves`, but each `rated`, and without any that is surely no better."""

    def bounds(self, ply: int, alpha: int) -> tuple[int, int]:
        """The least and the most that the value can be. A most above `alpha` is of no use."""

    def evaluate(self, ply: int) -> int:
        """A guess at the value."""

    def position_key(self, ply: int) -> int:
        """Tells positions apart; NO_KEY if this one is not worth remembering."""

    def plies_left(self, ply: int) -> int:
        """At most how many more turns with a choice there are."""

    def playout(self, ply: int, random: RandomState, informed: bool, played: FirstPlayers) -> int:
        """Play at random to the end, with some sense if `informed`. Returns player 0's result.

        A game that uses RAVE marks the moves in `played`. Later rows may be overwritten.
        """

    def reward(self, value: int) -> float:
        """Player 0's result as a share of a win, from 0 to 1."""


class Traits(NamedTuple):
    """How the searches should treat a game. Those for MCTS were chosen by matches."""

    move_limit: int  # moves are numbered below this
    # `good_moves` may leave out the best move, so that trying them all proves nothing.
    omits_moves: bool = False
    # A search that will not reach the end tries only this many moves in a position.
    width: int = MOST_MOVES
    # From this depth, look all moves up in the table first. The players must take turns.
    depth_to_peek: int = INFINITY
    # Positions with no more plies left than this get only a small part of the table.
    plies_near_the_end: int = 0
    # A value this good needs no comparing with others.
    decisive: int = WIN
    informed_playouts: bool = True
    # After this many visits, a move's own record counts as much as RAVE's. Zero: no RAVE.
    # With RAVE, a move's rating is a first guess at its chance of winning, in thousandths.
    rave_visits: float = 0.0
    exploration: float = 0.7
    visits_to_expand: int = 1


@inlined
def rated(move: int, rating: int) -> int:
    """A move with its rating, in one number that sorts by rating."""
    return (rating << _MOVE_BITS) | move


@inlined
def move_of(entry: int) -> int:
    return entry & ((1 << _MOVE_BITS) - 1)


@inlined
def rating_of(entry: int) -> int:
    return entry >> _MOVE_BITS


@inlined
def final_value(margin: int) -> int:
    """The value of ending this far ahead, or behind if it is negative."""
    return margin + (WIN if margin > 0 else -WIN if margin < 0 else 0)


@inlined
def margin_of(value: int) -> int:
    """The inverse of `final_value`. A guess counts as 0."""
    return value - WIN if value > WIN else value + WIN if value < -WIN else 0


@inlined
def win_with_stone(number: int, cells: int) -> int:
    """The value of winning as this stone of the game is placed: sooner is better."""
    return WIN + (cells + 2 - number) // 2 if number <= cells else 0


@inlined
def win_share(value: int) -> float:
    return 1.0 if value > 0 else 0.0 if value < 0 else 0.5


@inlined
def for_player_0(value: int, player: int) -> int:
    """Or back again."""
    return -value if player else value
