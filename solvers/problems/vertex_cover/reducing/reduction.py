"""The way from a graph to a smaller one, and back."""

from dataclasses import dataclass, field

import numpy as np

from solvers.arrays import Flags, Indices
from solvers.kernels import kernel

# A consequence is a row (cause, vertex, outcome): if the cause is chosen, the vertex gets the
# outcome. They apply from the last to the first.
CAUSE, VERTEX, OUTCOME = range(3)
LEFT_OUT, CHOSEN = 0, 1


@dataclass(frozen=True)
class Reduction:
    size: int  # of the larger graph. Vertices that rules made up are numbered from here on.
    kept: Indices  # the vertices of the smaller one
    taken: Flags  # those removed that are chosen, unless a consequence says otherwise
    gain: int  # what lifting adds to the value of any independent set
    consequences: Indices = field(default_factory=lambda: np.empty((0, 3), np.uint32))

    def lift(self, chosen: Flags) -> Flags:
        lifted = self.taken.copy()
        _lift(chosen, self.kept, self.consequences, lifted)
        return lifted[: self.size]

    def project(self, chosen: Flags) -> Flags:
        """The vertices that stand for chosen ones only. They may not be independent."""
        projected = np.ones_like(self.taken)
        projected[: self.size] = chosen
        _project(self.consequences, projected)
        return projected[self.kept]


@kernel
def _lift(chosen: Flags, kept: Indices, consequences: Indices, lifted: Flags) -> None:
    for vertex in range(len(kept)):
        lifted[kept[vertex]] = chosen[vertex]
    for at in range(len(consequences) - 1, -1, -1):
        if lifted[consequences[at, CAUSE]]:
            lifted[consequences[at, VERTEX]] = consequences[at, OUTCOME] == CHOSEN


@kernel
def _project(consequences: Indices, chosen: Flags) -> None:
    for at in range(len(consequences)):
        if consequences[at, OUTCOME] == CHOSEN:
            chosen[consequences[at, CAUSE]] &= chosen[consequences[at, VERTEX]]
