"""A vertex cover problem as the user sent it."""

from dataclasses import dataclass

from solvers.arrays import Floats, Indices
from solvers.reading.labels import Labels


@dataclass(frozen=True)
class CoverProblem:
    labels: Labels
    tails: Indices
    heads: Indices
    weights: Floats  # of the nodes; none is negative
    complement: bool  # whether to cover the pairs of nodes that are not edges
