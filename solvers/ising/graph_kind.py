"""What max-cut and Hopfield networks, which both take a graph, have in common as kinds."""

from typing import ClassVar

from solvers.graphs.graph import Graph
from solvers.graphs.schema import GRAPH_FORMATS, GraphSchema, read_graph
from solvers.ising.kind import IsingKind
from solvers.options import Options
from solvers.reading.source import Source


class GraphKind(IsingKind[Graph]):
    file_formats = tuple(GRAPH_FORMATS)
    problem_type = Graph
    problem_schema = GraphSchema
    seconds_to_check_an_edge: ClassVar[float]

    def read_problem(self, source: Source) -> Graph:
        return read_graph(source)

    def answer_seconds(self, problem: Graph, options: Options) -> float:
        checking = len(problem.tails) * self.seconds_to_check_an_edge
        return checking + problem.labels.listing_seconds()

    def counts(self, problem: Graph) -> dict[str, int]:
        return {"nodes": len(problem.labels), "edges": len(problem.tails)}

    def size_of(self, problem: Graph) -> tuple[int, int]:
        return len(problem.labels), len(problem.tails)
