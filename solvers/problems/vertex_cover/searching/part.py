"""Components of a kernel that are searched together, and the best known of each."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from solvers.arrays import Flags, Integers
from solvers.pacing import Span
from solvers.problems.vertex_cover.subgraph import Subgraph


@dataclass
class Part:
    whole: Subgraph
    chosen: Flags
    values: Integers  # of `chosen`, for each component
    ceilings: Integers
    on_change: Callable[[str], None]  # takes the name of the search that made it
    goal: int = 0  # a value at which a search should stop

    @property
    def value(self) -> int:
        return int(self.values.sum())

    def is_solved(self) -> bool:
        return bool((self.values >= self.ceilings).all())

    def adopt(self, chosen: Flags, method: str) -> None:
        """Take this independent set in each component where it is no worse."""
        values = self.whole.totals(self.whole.graph.weights * chosen)
        np.copyto(self.chosen, chosen, where=self.whole.spread(values >= self.values))
        np.maximum(self.values, values, out=self.values)
        self.on_change(method)


class Strategy(Protocol):
    def take_turn(self, span: Span) -> None:
        """Search the part, and leave in it what was found, even if the run is stopped."""
