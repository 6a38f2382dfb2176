"""The heuristics behind `auto`, and the race that shares the budget among them.

Which is best depends on structure that is hard to see and easy to measure, so each that
suits the model's size gets a short heat and the winner takes most of what is left.
"""

import functools
import math
from collections.abc import Callable

import numpy as np

from solvers.algorithms.cooling import Cooling
from solvers.ising.breeding import recombine
from solvers.ising.flips import Flips, Wander, new_flips
from solvers.ising.incumbent import Incumbent
from solvers.ising.model import Model, Spins, random_spins
from solvers.ising.population import Population
from solvers.ising.single import anneal_from, descend_from, follow
from solvers.ising.tabu import tabu_search
from solvers.kernels.lanes import LANES
from solvers.pacing import Span
from solvers.run import Run

Heuristic = Callable[[Span], float]  # spends the span; returns the best energy it reached

_HEAT_SHARE = 1 / 14
_FINAL_SHARE = 0.97
_OPENING_SWEEPS = 60
_OPENING_SHARE = 0.02
_FLIPS_PER_SECOND = 5e7
_SWEEPS_TO_BREED = 40
# With fewer sweeps than either of these, one replica does better than 32.
_SWEEPS_FOR_POPULATION = 1000
_SWEEPS_PER_SPIN_FOR_POPULATION = 0.3
_BROOD_SWEEPS = (20, 300)  # the least and most to begin with
_BROOD_GROWTH = 1.05
_MOST_SELECTIONS = 200
_SWEEPS_PER_SELECTION = 20
# A sweep cannot be interrupted, and 32 replicas take 128 bytes a spin.
_MOST_ENTRIES_IN_LANES = 6_000_000
_TABU_MOST_SPINS_PER_NEIGHBOUR = 40
_TABU_MOVES_PER_SPIN = 5
_TABU_LEAST_MOVES = 5000
_TABU_RESULTS_TO_RECOMBINE = 4


class Portfolio:
    def __init__(self, model: Model, cooling: Cooling, best: Incumbent, run: Run) -> None:
        self._model, self._cooling, self._best, self._run = model, cooling, best, run
        self._brood_sweeps = 0.0

    def spend_rest(self) -> None:
        """Search until the run stops it."""
        # A long run may be cancelled early, and should have a good answer by then.
        opening = _OPENING_SWEEPS * self._model.size
        if opening < self._share(_OPENING_SHARE).affordable_steps(_FLIPS_PER_SECOND):
            self._anneal_one(Span(self._run, steps=opening))
        heuristics = self._suitable()
        if len(heuristics) > 1:
            energies = [heuristic(self._share(_HEAT_SHARE)) for heuristic in heuristics]
            # A lead that one thermal flip could undo is luck.
            tied = min(energies) + self._cooling.hot
            heuristics = [
                one for one, energy in zip(heuristics, energies, strict=True) if energy <= tied
            ]
        for done, heuristic in enumerate(heuristics):
            heuristic(self._share(_FINAL_SHARE / (len(heuristics) - done)))
        self._best.trying = "annealing"
        cold = Cooling(self._cooling.cold, self._cooling.cold / 2)
        while True:
            flips = self._flips(self._best.spins)
            anneal_from(flips, self._best, cold, self._share(1.0), in_order=True)

    def breed(self, span: Span) -> float:
        least, most = _BROOD_SWEEPS
        affordable = self._affordable_sweeps(span)
        self._brood_sweeps = max(self._brood_sweeps, least, min(most, affordable / 6))
        while not span.is_over():
            sweeps = min(self._brood_sweeps, max(least, self._affordable_sweeps(span) / 2))
            self.breed_once(int(sweeps), span)
            self._brood_sweeps *= _BROOD_GROWTH
        return self._best.energy

    def breed_once(self, sweeps: int, span: Span) -> None:
        self._best.trying = "recombination"
        population = self._population
        brood = Span(self._run, steps=sweeps * population.steps_per_sweep)
        *_, energies = population.anneal(self._cooling, brood)
        states = population.states()[energies.argsort()]
        for state in states if self._best.ranking else states[:1]:
            self._polish(state)
        self._recombine(states, span)

    def anneal(self, span: Span) -> float:
        sweeps = self._affordable_sweeps(span)
        if sweeps < max(_SWEEPS_FOR_POPULATION, _SWEEPS_PER_SPIN_FOR_POPULATION * self._model.size):
            return self._anneal_one(span)
        self._best.trying = "population-annealing"
        selections = int(min(_MOST_SELECTIONS, sweeps / _SWEEPS_PER_SELECTION))
        record, state = math.inf, self._best.spins
        for energies in self._population.anneal(self._cooling, span, selections):
            if energies.min() < record:
                record, state = energies.min(), self._population.state(int(energies.argmin()))
                if record < self._best.energy:
                    self._best.offer(state, self._model.energy(state))
        return self._polish(state)

    def tabu(self, span: Span) -> float:
        """Short runs from scratch, recombined. On dense QUBOs that beats kicking the best."""
        self._best.trying = "tabu"
        size = self._model.size
        moves = max(_TABU_LEAST_MOVES, _TABU_MOVES_PER_SPIN * size)
        record, results = math.inf, []
        while span.affordable_steps(_FLIPS_PER_SECOND) >= size:
            wander = Wander.over(self._flips(random_spins(size, self._run.rng)))
            reports = tabu_search(wander, span.part(steps=moves * size), self._best.goal)
            record = min(record, follow(reports, wander.best, self._best))
            results.append(wander.best)
            if len(results) == _TABU_RESULTS_TO_RECOMBINE:
                self._recombine(np.array(results), span)
                results.clear()
        return record

    def _recombine(self, parents: Spins, span: Span) -> None:
        for champion, energy in recombine(self._model, self._best.spins, parents, self._run):
            self._best.offer(champion, energy, ties=True)
            if span.is_over():
                break

    def _anneal_one(self, span: Span) -> float:
        self._best.trying = "annealing"
        flips = self._flips(random_spins(self._model.size, self._run.rng))
        energy = anneal_from(flips, self._best, self._cooling, span, in_order=True)
        return min(energy, descend_from(flips, self._best, self._run))

    def _suitable(self) -> list[Heuristic]:
        heuristics: list[Heuristic] = [self.anneal]
        size, entries = self._model.size, len(self._model.neighbours)
        if size <= _TABU_MOST_SPINS_PER_NEIGHBOUR * entries / size:
            heuristics.insert(0, self.tabu)
        if self._affordable_sweeps(self._share(_HEAT_SHARE)) >= _SWEEPS_TO_BREED:
            # First, because it reports the incumbent's energy as its own.
            heuristics.insert(0, self.breed)
        return heuristics

    def _affordable_sweeps(self, span: Span) -> float:
        """Of all replicas, by a rough model of their cost."""
        size, entries = self._model.size, len(self._model.neighbours)
        if entries > _MOST_ENTRIES_IN_LANES:
            return 0.0
        seconds = (0.7e-9 * entries + 2e-9 * size) * (3 if size > 50_000 else 1)  # cache misses
        return span.affordable_steps(size * LANES / seconds) / (size * LANES)

    @functools.cached_property
    def _population(self) -> Population:
        return Population(self._model, self._run.rng)

    def _polish(self, spins: Spins) -> float:
        """Descend in double precision, which sees gains too small for the lanes."""
        return descend_from(self._flips(spins), self._best, self._run)

    def _flips(self, spins: Spins) -> Flips:
        return new_flips(self._model, spins, self._run)

    def _share(self, share: float) -> Span:
        return Span.share_of_rest(self._run, share)
