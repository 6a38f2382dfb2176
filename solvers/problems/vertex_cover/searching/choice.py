"""Which searches suit a part, and what share of its budget each gets."""

from collections.abc import Callable
from functools import partial

from solvers.problems.vertex_cover.searching import annealing, edge_weighting, exact, penalties
from solvers.problems.vertex_cover.searching.part import Part, Strategy
from solvers.problems.vertex_cover.subgraph import Subgraph
from solvers.run import Run

Builder = Callable[[Part, Run], Strategy]
Shares = dict[Builder, float]

TINY = 64  # a component this small is proved at once
_SMALL = 300  # one this small may well be
_MIDDLING = 8000  # up to this size, edge weighting tends to beat annealing
_DENSE = 0.02  # the share of all pairs that are edges
_DENSE_ENOUGH_TO_PROVE = 0.2


def strategies_for(whole: Subgraph) -> list[tuple[Builder, float]]:
    graph, sizes = whole.graph, whole.sizes()
    if sizes.max() <= TINY:
        return [(exact.BranchAndReduce, 1.0)]
    density = len(graph.neighbours) / graph.size**2
    shares = _unweighted(graph.size, density) if graph.is_unweighted() else _weighted(density)
    if sizes.min() <= _SMALL:
        shares[exact.BranchAndReduce] = 2.0
    elif density > _DENSE_ENOUGH_TO_PROVE and graph.size <= exact.MOST_VERTICES:
        shares[exact.BranchAndReduce] = 0.5
    return [(build, share / sum(shares.values())) for build, share in shares.items()]


def _unweighted(size: int, density: float) -> Shares:
    singles, chains = _annealer(annealing.SINGLE_MOVES), _annealer(annealing.CHAINS)
    if density > _DENSE and size <= penalties.MOST_VERTICES:
        return {singles: 0.15, edge_weighting.EdgeWeighting: 1.0, penalties.Penalties: 0.1}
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
