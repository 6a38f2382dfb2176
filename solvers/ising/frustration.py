"""Models in which every coupling can be satisfied at once, such as a bipartite graph's cut."""

import numpy as np

from solvers.arrays import Indices
from solvers.ising.model import Model, Spins, row
from solvers.kernels import kernel


def satisfy_all(model: Model) -> Spins | None:
    """A state that satisfies every coupling, or None at the first conflict."""
    spins = np.zeros(model.size, np.int8)
    return spins if _propagate(model, spins, np.empty(model.size, np.uint32)) else None


@kernel
def _propagate(model: Model, spins: Spins, queue: Indices) -> bool:
    head = tail = 0
    for seed in range(len(spins)):
        if spins[seed] == 0:
            spins[seed], queue[tail] = 1, seed
            tail += 1
        while head < tail:
            spin = queue[head]
            head += 1
            for entry in row(model, spin):
                other = model.neighbours[entry]
                wanted = -spins[spin] if model.strengths[entry] > 0 else spins[spin]
                if spins[other] == 0:
                    spins[other], queue[tail] = wanted, other
                    tail += 1
                elif spins[other] != wanted:
                    return False
    return True
