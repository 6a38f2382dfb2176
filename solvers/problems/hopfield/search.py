"""A Hopfield network as an Ising model. Every algorithm ends with state flipping."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from solvers.algorithms.local_search import descend
from solvers.arrays import Floats
from solvers.ising.flips import AnySlope, Flips
from solvers.ising.graph_search import GraphSearch
from solvers.ising.model import Spins
from solvers.problems.hopfield.check import judge
from solvers.run import StopReason

_SECONDS_PER_EDGE_TO_SETTLE = 50e-9
_MOST_TIME_TO_SETTLE = 0.4


class HopfieldSearch(GraphSearch):
    _closing_flips = 0

    def spans(self, weights: Floats) -> Floats:
        return np.abs(weights)

    def run_algorithm(self, flips: Flips) -> None:
        if not self._only_flips():
            seconds = len(self.graph.tails) * _SECONDS_PER_EDGE_TO_SETTLE  # for `finish`
            self.run.reserve(min(seconds, self.run.seconds_left() * _MOST_TIME_TO_SETTLE))
        super().run_algorithm(flips)

    def finish(self) -> None:
        out_of_flips = self._only_flips() and self.run.stop_reason is StopReason.MAX_STEPS
        if self.model is None or out_of_flips:
            return
        flips = self.flips_from(self.model, self.best.spins)
        self.best.spins = flips.spins  # the descent only improves them, so any moment will do
        for energy, made in descend(AnySlope.over(flips), flips.energy(), self.run):
            self.best.energy = energy
            self._closing_flips += made

    def describe(self, spins: Spins) -> tuple[float, Mapping[str, Any]]:
        phi, unsatisfied = judge(self.graph, spins)
        return phi, {
            "positive": self.graph.labels.select(spins > 0),
            "negative": self.graph.labels.select(spins < 0),
            "stable": not unsatisfied.any(),
            "flips": self._closing_flips + (self.run.steps if self._only_flips() else 0),
        }

    def warnings(self) -> list[str]:
        loops = np.count_nonzero(self.graph.tails == self.graph.heads)
        return super().warnings() + ([f"Self-loops are ignored: {loops:,} here."] if loops else [])

    def _only_flips(self) -> bool:
        return self.options.algorithm == "state-flipping"
