"""What the drivers of the two searches have in common."""

import abc
from dataclasses import dataclass

from solvers.play.position import Position

MOST_OPINIONS = 400  # more than any board has moves


@dataclass(frozen=True)
class Opinion:
    """Of one move, for the player who would make it."""

    move: int
    value: float  # as it is shown
    visits: int
    at_most: bool = False  # the search showed only that the value is no better than this
    outcome: int | None = None  # 1, 0 or -1, if proved
    score: int | None = None  # the margin, if proved


class Thinker(abc.ABC):
    name: str

    @abc.abstractmethod
    def think(self) -> None:
        """Until there is nothing more to find, or a checkpoint raises `Stop`."""

    @abc.abstractmethod
    def best_opinion(self) -> Opinion: ...

    @abc.abstractmethod
    def opinions(self) -> list[Opinion]:
        """Best first, and never empty."""

    @abc.abstractmethod
    def line(self, move: int, spare: Position) -> list[int]:
        """The play expected from this move on. `spare` is a copy of the position to play it in."""

    @abc.abstractmethod
    def is_best_proved(self) -> bool:
        """Whether no move has a better outcome than the first."""

    def is_score_proved(self) -> bool:
        """Whether no move has a better margin either."""
        return False

    def details(self) -> dict[str, int]:
        """More fields for the solution."""
        return {}
