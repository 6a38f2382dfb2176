"""What the three Ising kinds have in common."""

import abc
import itertools
from typing import Any, ClassVar

import numpy as np

from solvers.algorithms.options import LocalSearchOptionsSchema
from solvers.ising.auto import TINY
from solvers.kind import CheckedKind, Problem
from solvers.options import Options, OptionsSchema

_EDGES_IN_A_SHORT_JOB = 200_000
_STEPS_IN_A_SHORT_JOB = 10_000_000


class IsingKind(CheckedKind[Problem]):
    storable = True
    initial_must_be_valid = False  # any state will do, even one that is not stable
    algorithms: ClassVar[tuple[str, ...]] = ("auto", "descent", "metropolis", "annealing")
    options_schema: ClassVar[type[OptionsSchema]] = LocalSearchOptionsSchema

    @abc.abstractmethod
    def size_of(self, problem: Problem) -> tuple[int, int]:
        """The numbers of spins and of couplings."""

    def maximises(self, problem: Problem) -> bool:
        return True

    def expects_short(self, problem: Problem, options: Options) -> bool:
        spins, couplings = self.size_of(problem)
        if options.algorithm == "auto" and spins <= TINY:
            return True
        few_steps = options.max_steps is not None and options.max_steps <= _STEPS_IN_A_SHORT_JOB
        descends = options.algorithm in ("descent", "state-flipping")
        return (few_steps or descends) and spins + couplings <= _EDGES_IN_A_SHORT_JOB

    def warm_up_requests(self) -> list[dict[str, Any]]:
        return [dict(self.example)]


def bodies_for_every_kernel() -> list[dict[str, Any]]:
    """Graph requests that between them reach all the Ising kernels."""
    # Frustrated, dense enough for tabu, too large for a proof, and with leaves to eliminate.
    weights = np.random.default_rng(0).integers(-9, 10, (70, 70)).tolist()
    edges = [[u, v, weights[u][v]] for u, v in itertools.combinations(range(70), 2)]
    edges += [[node, 100 + node, 1] for node in range(8)]
    return [
        {"edges": edges, "max_steps": 10_000_000},
        {"edges": edges, "max_steps": 100, "algorithm": "descent"},
    ]
