"""The k best distinct states, for users who want more than one answer."""

import bisect
import math

import numpy as np

from solvers.ising.flips import new_flips
from solvers.ising.model import Model, Spins
from solvers.run import Run


class Ranking:
    """A state and its negation are one: each is kept with its last spin at +1."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.proved = False
        self._entries: list[tuple[float, bytes]] = []  # best first
        self._known: set[bytes] = set()

    @property
    def cutoff(self) -> float:
        """The energy that a state must beat to get in."""
        return self._entries[-1][0] if len(self._entries) == self.size else math.inf

    @property
    def best_energy(self) -> float:
        return self._entries[0][0] if self._entries else math.inf

    def states(self) -> list[Spins]:
        return [np.frombuffer(state, np.int8).copy() for _, state in self._entries]

    def add(self, spins: Spins, energy: float) -> None:
        if energy >= self.cutoff or (state := (spins * spins[-1]).tobytes()) in self._known:
            return
        bisect.insort(self._entries, (energy, state))
        self._known.add(state)
        if len(self._entries) > self.size:
            self._known.remove(self._entries.pop()[1])

    def add_neighbours(self, model: Model, run: Run) -> None:
        """Try the single flips of each ranked state, best first. Runners-up mostly lie there."""
        tried: set[bytes] = set()
        while state := next((state for _, state in self._entries if state not in tried), None):
            tried.add(state)
            flips = new_flips(model, np.frombuffer(state, np.int8), run)
            energies = flips.energy() + flips.deltas()
            promising = np.flatnonzero(energies < self.cutoff)
            for spin in promising[energies[promising].argsort()[: self.size]]:
                neighbour = flips.spins.copy()
                neighbour[spin] *= -1
                self.add(neighbour, float(energies[spin]))
            run.checkpoint()
