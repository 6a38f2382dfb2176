"""The add-or-drop-one-vertex neighbourhood, in the forms that the shared local search takes.

Move v drops vertex v from the cover, or adds it. The energy is the cover's weight.
"""

import math
from typing import NamedTuple

import numpy as np

from solvers.algorithms.journal import Journal, copy_changes, note_change
from solvers.algorithms.local_search import BEST, CURRENT, NO_MOVE
from solvers.arrays import Flags, Integers
from solvers.problems.vertex_cover.adjacency import Adjacency, is_free


class Toggles(NamedTuple):
    graph: Adjacency
    chosen: Flags  # the vertices outside the cover
    values: Integers  # at CURRENT and BEST; exact, as the search's own energies may not be

    @classmethod
    def over(cls, graph: Adjacency, chosen: Flags) -> "Toggles":
        return cls(graph, chosen, np.full(2, graph.value_of(chosen)))

    def delta(self, move: int) -> float:
        weight = float(self.graph.weights[move])
        if self.chosen[move]:
            return weight
        return -weight if is_free(self.graph, self.chosen, move) else math.inf

    def apply(self, move: int) -> None:
        weight = self.graph.weights[move]
        self.chosen[move] = not self.chosen[move]
        self.values[CURRENT] += weight if self.chosen[move] else -weight


class RandomDrops(NamedTuple):
    """Descent. A vertex that cannot go now never can, so each is tried once, in a random order."""

    toggles: Toggles
    order: Integers
    tried: Integers

    def improving_move(self) -> int:
        while self.tried[0] < len(self.order):
            vertex: int = self.order[self.tried[0]]
            if not self.toggles.chosen[vertex] and self.toggles.delta(vertex) <= 0:
                return vertex
            self.tried[0] += 1
        return NO_MOVE

    def delta(self, move: int) -> float:
        return self.toggles.delta(move)

    def apply(self, move: int) -> None:
        self.toggles.apply(move)


class Wander(NamedTuple):
    """For Metropolis. Keeping the best costs only the vertices moved since it was kept."""

    toggles: Toggles
    best: Flags
    journal: Journal

    def move_count(self) -> int:
        return len(self.best)

    def delta(self, move: int) -> float:
        return self.toggles.delta(move)

    def apply(self, move: int) -> None:
        self.toggles.apply(move)
        note_change(self.journal, move)

    def keep_best(self) -> None:
        copy_changes(self.journal, self.toggles.chosen, self.best)
        self.toggles.values[BEST] = self.toggles.values[CURRENT]
