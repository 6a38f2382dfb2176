"""The weight of a cut, from the edges as sent."""

from solvers.arrays import AnyArray
from solvers.graphs.graph import Graph
from solvers.reading.numbers import exact_sum


def cut_weight(graph: Graph, sides: AnyArray) -> float:
    crosses = sides.take(graph.tails) != sides.take(graph.heads)
    return exact_sum(graph.weights * crosses)
