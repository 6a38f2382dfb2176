"""One solve of a problem that can be put as an Ising model."""

import abc
import math
from collections.abc import Mapping
from typing import Any

from solvers.algorithms.options import chosen_cooling
from solvers.arrays import AnyArray
from solvers.ising import auto
from solvers.ising.flips import Flips, new_flips, quench
from solvers.ising.incumbent import Incumbent
from solvers.ising.model import Couplings, Model, Spins, build_model, random_spins
from solvers.ising.ranking import Ranking
from solvers.ising.single import anneal_from, descend_from
from solvers.ising.temperatures import suggest_cooling
from solvers.kind import Answer, Search
from solvers.options import Options
from solvers.pacing import Span
from solvers.reading.numbers import plain_number
from solvers.run import Phase, Run


class IsingSearch(Search):
    """A subclass gives couplings such that  objective = constant + sign · energy."""

    sign = -1
    constant = 0.0
    has_reference_spin = False

    def __init__(self, size: int, options: Options, initial: Spins | None, run: Run) -> None:
        self.options, self.run = options, run
        self._has_initial = initial is not None
        self.model: Model | None = None  # until it is built
        start = random_spins(size, run.rng) if initial is None else initial
        target = (
            -math.inf if options.stop_at is None else self.sign * (options.stop_at - self.constant)
        )
        count = options.extra.get("solutions")
        method = "descent" if options.algorithm == "auto" else options.algorithm
        self.best = Incumbent(start, method, target, Ranking(count) if count else None, self._show)

    @abc.abstractmethod
    def couplings(self) -> Couplings: ...

    @abc.abstractmethod
    def describe(self, spins: Spins) -> tuple[float, Mapping[str, Any]]:
        """The objective, from the kind's checker, and the solution in the user's ids."""

    def state(self) -> AnyArray:
        return self.best.whole_spins()

    @abc.abstractmethod
    def warnings(self) -> list[str]: ...

    def improve(self) -> None:
        self.run.checkpoint()
        model = self.run.prepared.part("model", lambda: build_model(self.couplings(), self.run))
        self.model = model
        self.run.phase = Phase.SOLVING
        first_spins = self.best.spins
        try:
            start = self.flips_from(model, self.best.spins)
            self.best.begin(start, self.run)
            self.run_algorithm(start)
        finally:
            self.best.move_back()
            # Running energies drift where weights are of very different sizes.
            if (
                self._has_initial
                and self.best.rounding
                and model.energy(first_spins) < model.energy(self.best.spins)
            ):
                self.best.spins = first_spins

    def answer(self) -> Answer:
        best = self.best
        objective, solution = self.describe(best.whole_spins())
        bound = plain_number(self._objective(best.bound)) if math.isfinite(best.bound) else None
        return Answer(objective, solution, best.method, bound, best.optimal, self.warnings())

    def flips_from(self, model: Model, spins: Spins) -> Flips:
        return new_flips(model, spins, self.run, model.size - self.has_reference_spin)

    def run_algorithm(self, flips: Flips) -> None:
        algorithm, best, run = self.options.algorithm, self.best, self.run
        if algorithm == "auto":
            auto.solve(flips, best, run)
            return
        if algorithm in ("descent", "state-flipping"):
            descend_from(flips, best, run, steepest=algorithm == "descent")
            return
        with run.uncounted():
            suggested = suggest_cooling(quench(flips.model, flips.spins, run))
        anneal_from(flips, best, chosen_cooling(self.options, suggested), Span.share_of_rest(run))
        run.checkpoint()  # names the limit that ended the span

    def _show(self, energy: float) -> None:
        self.run.objective = plain_number(self._objective(energy))

    def _objective(self, energy: float) -> float:
        return self.constant + self.sign * energy
