"""One population, from its founding until it has nothing more to give."""

import numpy as np

from solvers.kernels.random import new_state
from solvers.pacing import Span
from solvers.problems.tsp.assembly.child import new_child
from solvers.problems.tsp.assembly.crossover import GAINS, Generation, breed, enrol
from solvers.problems.tsp.assembly.cycles import new_cycles
from solvers.problems.tsp.assembly.population import new_population
from solvers.problems.tsp.incumbent import Incumbent
from solvers.problems.tsp.space.distances import StopArray, typical_leg
from solvers.problems.tsp.space.terrain import Terrain
from solvers.problems.tsp.work import STEPS_PER_SECOND, allowances, charge
from solvers.run import Run

# Prices of diversity, as shares of a typical leg.
_FIRST_PRICE, _LAST_PRICE, _TIE_BREAKING_PRICE = 0.2, 0.005, 1e-4
_CYCLES_IN_A_LATE_CHILD = 6
_IDLE_GENERATIONS = 3


class Evolution:
    def __init__(
        self, terrain: Terrain, founders: list[StopArray], best: Incumbent, run: Run
    ) -> None:
        """`founders` is emptied, to free their memory."""
        self._terrain, self._best, self._run, size = terrain, best, run, terrain.distances.size
        self._leg = typical_leg(terrain.distances, founders[0])
        self._population = new_population(len(founders), terrain)
        while founders:
            run.checkpoint()
            enrol(terrain, self._population, len(founders) - 1, founders.pop())
        self._scratch = (new_cycles(size), new_child(size), new_state(run.rng))

    def members(self) -> list[StopArray]:
        return [self._terrain.unfolded(order)[0] for order in self._population.orders]

    def fittest(self) -> tuple[StopArray, int]:
        return self._terrain.unfolded(self._population.orders[self._population.lengths.argmin()])

    def cool(self, generations: int, span: Span) -> None:
        """Lower the price of diversity over so many generations, or over the span if it is short.

        Most is decided at low prices, so those get most of the time.
        """
        whole = span.affordable_steps(STEPS_PER_SECOND)
        for generation in range(generations):
            if span.is_over():
                return
            left = min(
                1 - generation / generations, span.affordable_steps(STEPS_PER_SECOND) / whole
            )
            self._breed(_LAST_PRICE + _FIRST_PRICE * left**2, 1, span)

    def settle(self, span: Span) -> None:
        """Take every gain that is left. The best tour joins only now, or it would take over."""
        if self._best.length < self.fittest()[1]:
            worst = int(self._population.lengths.argmax())
            enrol(self._terrain, self._population, worst, self._best.order)
        idle = 0
        while idle < _IDLE_GENERATIONS and not span.is_over():
            gained = self._breed(_TIE_BREAKING_PRICE, _CYCLES_IN_A_LATE_CHILD, span)
            idle = 0 if gained else idle + 1

    def _breed(self, price: float, most_cycles: int, span: Span) -> bool:
        """One generation. Whether any member gained."""
        population, run, leg = self._population, self._run, self._leg
        ring, registers = run.rng.permutation(len(population.lengths)), np.zeros(3, np.int64)
        generation = Generation(ring, price * leg, int(leg), most_cycles, registers)
        try:
            for allowance in allowances(span):
                charge(run, breed(self._terrain, population, generation, *self._scratch, allowance))
                if generation.is_over():
                    break
        finally:
            self._best.offer(*self.fittest(), "edge-assembly")
        return bool(registers[GAINS])
