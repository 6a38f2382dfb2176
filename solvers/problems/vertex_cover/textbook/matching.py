"""Both ends of each edge that is still uncovered; with weights, the local ratio rule.

An uncovered edge takes the same amount off both its ends, as much as the lighter has left, and
an end with nothing left joins the cover. Every cover pays each amount once, and this one at
most twice.
"""

from solvers.arrays import Flags, Indices, Integers
from solvers.kernels import kernel
from solvers.pacing import chunks
from solvers.problems.vertex_cover.edges import Edges
from solvers.run import Run


def match(edges: Edges, weights: Integers, run: Run) -> tuple[Flags, int]:
    """What the cover leaves out, and a value that no independent set passes."""
    chosen, left = ~edges.looped, weights.copy()
    ceiling = int(weights.sum(where=chosen))
    for first, last in chunks(len(edges.tails), run):
        ceiling -= _pay(edges.tails[first:last], edges.heads[first:last], left, chosen)
    return chosen, ceiling


@kernel
def _pay(tails: Indices, heads: Indices, left: Integers, chosen: Flags) -> int:
    paid = 0
    for edge in range(len(tails)):
        if chosen[tails[edge]] and chosen[heads[edge]]:
            amount = min(left[tails[edge]], left[heads[edge]])
            paid += amount
            for end in (tails[edge], heads[edge]):
                left[end] -= amount
                chosen[end] = left[end] > 0
    return paid
