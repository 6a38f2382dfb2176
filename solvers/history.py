"""How a search's objective and bound moved over time."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

# Each point comes at least this many times later than the last: some hundreds for a whole day.
_SPACING = 1.04


class History:
    def __init__(self, earlier: Iterable[Sequence[Any]] = ()) -> None:
        self.points = [tuple(point) for point in earlier]  # seconds, objective, bound

    def note(self, seconds: float, objective: float | None) -> None:
        """From a search under way, which is asked too often for each change to be kept."""
        last_seconds, last_objective, bound = self.points[-1] if self.points else (0, None, None)
        if objective != last_objective and seconds >= last_seconds * _SPACING:
            self.points.append((round(seconds, 6), objective, bound))

    def note_result(self, result: Mapping[str, Any]) -> None:
        seconds = result["seconds"]
        if len(self.points) > 1 and seconds < self.points[-2][0] * _SPACING**2:
            self.points.pop()
        self.points.append((seconds, result["objective"], result["bound"]))
