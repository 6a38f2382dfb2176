"""The Python side of a game: its notation, and how it is best searched."""

import abc
import math
from typing import Any

from solvers.algorithms.game import WIN, Traits
from solvers.algorithms.negamax import Mode

# A guess this large is shown as about three quarters of a win.
_CONFIDENT_GUESS = 1500
_FEW_NODES = 1000


class Rules(abc.ABC):
    traits: Traits
    players = ("X", "O")
    # Whether the margin of the result is reported as `score`, and so is worth finding.
    has_score = False
    margin_step = 2  # between the margins that a solve tries
    # Whether a value beyond ±WIN is a proof even from a search that stops short of the end.
    guesses_stay_below_win = True
    # The best search that gives a sound value when it is stopped at a depth.
    mode_at_a_depth = Mode.ENHANCED

    @abc.abstractmethod
    def name(self, game: Any, ply: int, move: int) -> Any:
        """A move as users write it."""

    @abc.abstractmethod
    def rows(self, game: Any, ply: int) -> list[str] | None:
        """The board as users write it."""

    @abc.abstractmethod
    def nodes_to_solve(self, plies_left: int) -> float:
        """Roughly what alpha-beta needs to reach the end, in a lucky case."""

    def is_small(self, plies_left: int) -> bool:
        """Whether plain minimax gets to the end at once."""
        return self.nodes_to_solve(plies_left) <= _FEW_NODES

    def listed(self, moves: list[int]) -> list[int]:
        """Legal moves in the order in which to show them."""
        return moves

    def prefers_mcts(self) -> bool:
        """Whether MCTS wins matches against alpha-beta, where the end is out of reach."""
        return False

    def depth_before_solving(self, plies_left: int) -> int:
        """Of the searches that first give an answer, and order the moves."""
        return 2

    def next_margin_to_try(self, least: int, most: int) -> int:
        """Above the least that is proved, and no more than the most.

        First whether it is a win, then whether a draw, and then outwards from there.
        """
        if least > 0:
            return min(least + self.margin_step, most)
        return min(most, 1) if most >= 0 else max(most + 1 - self.margin_step, least + 1)

    def is_as_good(self, shown: float, target: float, player: int) -> bool:
        return shown >= target

    def shown_value(self, value: int, player: int, proved: bool) -> float:
        """A search's value as the answer gives it."""
        if proved or abs(value) > WIN:
            return (value > 0) - (value < 0)
        return round(0.99 * math.tanh(value / _CONFIDENT_GUESS), 4)

    def shown_share(self, share: float, player: int) -> float:
        """The same for a player's share of the wins in simulations."""
        return round(2 * share - 1, 4)
