"""Which searches suit a part, and what share of its budget each gets."""

from collections.abc import Callable
from functools import partial

from solvers.problems.vertex_cover.searching import (
    annealing,
    edge_weighting,
    exact,
    penalties,
    slots,
)
from solvers.problems.vertex_cover.searching.part import Part, Strategy
from solvers.problems.vertex_cover.subgraph import Subgraph
from solvers.run import Run

Builder = Callable[[Part, Run], Strategy]
Shares = dict[Builder, float]

TINY = 64  # a component this small is proved at once
_SMALL = 300  # one this small may well be
_MIDDLING = 8000  # up to this size, edge weighting tends to beat annealing
_DENSE = 0.02  # the share of all pairs that are edges
_POSSIBLE_PROOF, _LIKELY_PROOF = 0.3, 0.7  # the denser, the shallower the exact search


def strategies_for(whole: Subgraph) -> list[tuple[Builder, float]]:
    graph, sizes = whole.graph, whole.sizes()
    if sizes.max() <= TINY:
        return [(exact.BranchAndReduce, 1.0)]
    density = len(graph.neighbours) / graph.size**2
    shares = _unweighted(graph.size, density) if graph.is_unweighted() else _weighted(density)
    fits = graph.size <= exact.MOST_VERTICES
    if sizes.min() <= _SMALL or (fits and density > _LIKELY_PROOF):
        shares[exact.BranchAndReduce] = 2.0
    elif fits and density > _POSSIBLE_PROOF:
        shares[exact.BranchAndReduce] = 0.5
    return [(build, share / sum(shares.values())) for build, share in shares.items()]


def _unweighted(size: int, density: float) -> Shares:
    singles, chains = _annealer(annealing.SINGLE_MOVES), _annealer(annealing.CHAINS)
    if density > _DENSE and size <= min(penalties.MOST_VERTICES, slots.MOST_VERTICES):
        # The first sits out unless the graph is of its sort, and then it is much the best.
        return {
            slots.Slots: 12.0,
            singles: 0.15,
            edge_weighting.EdgeWeighting: 1.0,
            penalties.Penalties: 0.1,
        }
    if size <= _MIDDLING:
        return {singles: 0.4, chains: 0.2, edge_weighting.EdgeWeighting: 1.0}
    if size <= edge_weighting.MOST_VERTICES:
        return {singles: 1.0, chains: 1.0, edge_weighting.EdgeWeighting: 0.3}
    return {singles: 1.0, chains: 0.7}


def _weighted(density: float) -> Shares:
    singles = _annealer(annealing.WEIGHTED_SINGLE_MOVES)
    return {singles: 1.0 if density > _DENSE else 0.15, _annealer(annealing.WEIGHTED_CHAINS): 1.0}


def _annealer(style: annealing.Style) -> Builder:
    return partial(annealing.Annealing, style)
