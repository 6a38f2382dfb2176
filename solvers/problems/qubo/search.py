"""A QUBO as an Ising model, with a reference spin last to carry the linear terms."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from solvers.arrays import AnyArray
from solvers.ising.flips import Flips
from solvers.ising.model import Couplings, Spins
from solvers.ising.search import IsingSearch
from solvers.options import Options
from solvers.pacing import chunks
from solvers.problems.qubo.check import evaluate
from solvers.problems.qubo.problem import QuadraticModel
from solvers.run import Run

# To try the neighbours of one ranked solution:
_SECONDS_PER_SOLUTION = 100e-6
_SECONDS_PER_TERM = 4e-9


class QuboSearch(IsingSearch):
    has_reference_spin = True

    def __init__(
        self, qubo: QuadraticModel, options: Options, initial: AnyArray | None, run: Run
    ) -> None:
        self.qubo = qubo
        self.sign = -1 if qubo.maximise else 1
        self.constant = qubo.offset  # kept out of the energy, where it could swamp small terms
        start = (
            None if initial is None else np.append(np.where(initial == 1, 1, -1), 1).astype(np.int8)
        )
        super().__init__(len(qubo.linear) + 1, options, start, run)

    def couplings(self) -> Couplings:
        """With x = middle + half·s, expand each term and collect the powers of s."""
        qubo, size, pairs = self.qubo, len(self.qubo.linear), len(self.qubo.quadratic)
        middle, half = (0.0, 1.0) if qubo.is_spin else (0.5, 0.5)
        tails, heads = np.empty((2, pairs + size), np.uint32)
        strengths = np.empty(pairs + size)
        tails[pairs:], heads[pairs:] = np.arange(size), size
        fields = strengths[pairs:]
        fields[:] = self.sign * half * qubo.linear
        offset = self.sign * middle * float(qubo.linear.sum())
        for first, last in chunks(pairs, self.run):
            part = slice(first, last)
            biases = self.sign * qubo.quadratic[part]
            tails[part], heads[part] = qubo.firsts[part], qubo.seconds[part]
            strengths[part] = half * half * biases
            np.add.at(fields, tails[part], middle * half * biases)
            np.add.at(fields, heads[part], middle * half * biases)
            squares = float(strengths[part][tails[part] == heads[part]].sum())  # s·s is 1
            offset += middle * middle * float(biases.sum()) + squares
        return Couplings(size + 1, tails, heads, strengths, offset)

    def run_algorithm(self, flips: Flips) -> None:
        if ranking := self.best.ranking:
            each = _SECONDS_PER_SOLUTION + _SECONDS_PER_TERM * len(self.qubo.quadratic)
            self.run.reserve(min(ranking.size * each, self.run.seconds_left() / 3))
        super().run_algorithm(flips)

    def finish(self) -> None:
        if self.best.ranking and self.model and not self.best.ranking.proved:
            self.best.complete_ranking(self.model, self.run)

    def describe(self, spins: Spins) -> tuple[float, Mapping[str, Any]]:
        best = self._valued(spins)
        solution = {"variables": self.qubo.labels.select(), "values": best["values"]}
        if ranking := self.best.ranking:
            ranked = [self._valued(state) for state in ranking.states()]
            others = [one for one in ranked if one["values"] != best["values"]]
            others.sort(key=lambda one: self.sign * one["objective"])
            solution |= {
                "ranked": [best, *others][: ranking.size],
                "ranked_optimal": ranking.proved,
            }
        return best["objective"], solution

    def warnings(self) -> list[str]:
        return self.qubo.labels.warnings()

    def state(self) -> AnyArray:
        return self._values(super().state())

    def _values(self, spins: Spins) -> AnyArray:
        return np.where(spins[:-1] == spins[-1], np.int8(1), np.int8(self.qubo.low_value))

    def _valued(self, spins: Spins) -> dict[str, Any]:
        values = self._values(spins)
        return {"objective": evaluate(self.qubo, values), "values": values.tolist()}
