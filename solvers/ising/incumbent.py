"""The best that an Ising search has found and proved so far."""

import math
from collections.abc import Callable

from solvers.ising.elimination import Core
from solvers.ising.flips import Flips
from solvers.ising.model import Model, Spins
from solvers.ising.ranking import Ranking
from solvers.run import Run, Stop, StopReason

# Energies this close, as a share of the model's total coupling, differ only by rounding.
_ROUNDING = 2.0**-48


class Incumbent:
    """Takes offers of states, and stops the search when one is optimal or good enough."""

    def __init__(
        self,
        spins: Spins,
        method: str,
        target: float = -math.inf,
        ranking: Ranking | None = None,
        on_improved: Callable[[float], None] = lambda _: None,
    ) -> None:
        self.spins = spins
        self.energy = math.inf  # until `begin`
        self.bound = -math.inf
        self.ranking = ranking
        self.trying = self.method = method  # what is running, and what found the best
        self._target = target
        self._on_improved = on_improved
        self.rounding = 0.0
        self._core: Core | None = None

    @property
    def optimal(self) -> bool:
        return self.energy <= self.bound + self.rounding

    @property
    def goal(self) -> float:
        """The energy at which searching ends. A ranking needs more than the optimum."""
        return max(self._target, -math.inf if self.ranking else self.bound) + self.rounding

    def begin(self, start: Flips, run: Run) -> None:
        """Weigh the starting state, now that there is a model to weigh it by."""
        self.bound = start.model.lower_bound(run)
        total = start.model.offset - self.bound
        self.rounding = 0.0 if total < 2**50 and not start.noise.any() else total * _ROUNDING
        self.offer(start.spins, start.energy())

    def offer(self, spins: Spins, energy: float, *, ties: bool = False, rank: bool = True) -> None:
        """Keep the state if it is better or, with `ties`, as good."""
        if rank and self.ranking:
            self.ranking.add(spins, energy)
        if energy < self.energy or (ties and energy == self.energy):
            if energy < self.energy - self.rounding:
                self.method = self.trying
            self.spins, self.energy = spins.copy(), energy
            self._on_improved(energy)
            self._stop_at_goal()

    def accept_proof(self, states: Spins, energies: list[float]) -> None:
        """Take the states (rows, best first) that an exhaustive search found lowest."""
        if self.ranking:
            for state, energy in zip(states, energies, strict=True):
                self.ranking.add(state, energy)
            self.ranking.proved = True
        self.spins, self.method = states[0], "exact"
        self.energy = self.bound = energies[0]
        self._on_improved(self.energy)

    def complete_ranking(self, model: Model, run: Run) -> None:
        """Fill the ranking from the neighbours of its states, which may hold a new best."""
        assert self.ranking is not None
        self.ranking.add(self.spins, self.energy)
        try:
            self.ranking.add_neighbours(model, run)
        finally:
            if self.ranking.best_energy < self.energy:
                self.spins, self.energy = self.ranking.states()[0], self.ranking.best_energy

    def move_to(self, core: Core, run: Run) -> None:
        """From here on, `spins` and offers are states of the core."""
        self.bound = max(self.bound, core.model.lower_bound(run))
        self._core, self.spins = core, core.restrict(self.spins)
        self.energy = math.inf
        self.offer(self.spins, core.model.energy(self.spins))

    def move_back(self) -> None:
        """Undo `move_to`."""
        self.spins, self._core = self.whole_spins(), None

    def whole_spins(self) -> Spins:
        return self._core.expand(self.spins) if self._core else self.spins

    def _stop_at_goal(self) -> None:
        if self.energy <= self.goal:
            reached = self.energy <= self._target + self.rounding
            raise Stop(StopReason.STOP_AT if reached else StopReason.FINISHED)
