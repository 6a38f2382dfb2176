"""Cluster moves, taken from the ways in which good solutions differ.

Neighbours that keep the same relation in several solutions are tied into one cluster. The
clusters form a much smaller Ising model that holds all those solutions and every mix of
them (Houdayer and Martin's genetic renormalisation).
"""

from dataclasses import dataclass

import numpy as np

from solvers.arrays import Indices
from solvers.ising.model import Couplings, Model, Spins, row
from solvers.kernels import kernel

_UNSEEN = np.uint32(2**32 - 1)


@dataclass(frozen=True)
class Clusters:
    """A cluster's spin is +1 to leave its members as in `base`, and -1 to flip them all."""

    base: Spins
    cluster_of: Indices
    count: int

    def couplings(self, model: Model) -> Couplings:
        pairs = len(model.neighbours) // 2
        tails, heads = np.empty((2, pairs), np.uint32)
        between = Couplings(self.count, tails, heads, np.empty(pairs))
        count, inside = _couple(model, self.base, self.cluster_of, between)
        strengths = between.strengths[:count]
        return Couplings(self.count, tails[:count], heads[:count], strengths, model.offset + inside)

    def expand(self, cluster_spins: Spins) -> Spins:
        return self.base * cluster_spins[self.cluster_of]


def find_clusters(model: Model, base: Spins, others: Spins) -> Clusters:
    """Tie together what `base` and all rows of `others` (up to 32) agree on."""
    differences = np.zeros(model.size, np.uint32)
    for other in others:
        differences = differences * np.uint32(2) + (other != base)
    cluster_of = np.full(model.size, _UNSEEN)
    count = _flood(model, differences, cluster_of, np.empty(model.size, np.uint32))
    return Clusters(base, cluster_of, count)


@kernel
def _flood(model: Model, colours: Indices, cluster_of: Indices, queue: Indices) -> int:
    """Number the connected regions of one colour."""
    count = head = tail = 0
    for seed in range(len(colours)):
        if cluster_of[seed] != _UNSEEN:
            continue
        cluster_of[seed], queue[tail] = count, seed
        tail += 1
        while head < tail:
            for entry in row(model, queue[head]):
                other = model.neighbours[entry]
                if cluster_of[other] == _UNSEEN and colours[other] == colours[seed]:
                    cluster_of[other], queue[tail] = count, other
                    tail += 1
            head += 1
        count += 1
    return count


@kernel
def _couple(
    model: Model, base: Spins, cluster_of: Indices, between: Couplings
) -> tuple[int, float]:
    """List the couplings between clusters. Return their number and the energy inside."""
    count, twice_inside = 0, 0.0
    for spin in range(len(base)):
        for entry in row(model, spin):
            other = model.neighbours[entry]
            energy = model.strengths[entry] * base[spin] * base[other]
            if cluster_of[spin] == cluster_of[other]:
                twice_inside += energy
            elif spin < other:
                between.tails[count], between.heads[count] = cluster_of[spin], cluster_of[other]
                between.strengths[count] = energy
                count += 1
    return count, twice_inside / 2
