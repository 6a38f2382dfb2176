"""The `max-cut` kind."""

from collections.abc import Mapping
from typing import Any

from marshmallow import fields, validate

from solvers.arrays import AnyArray
from solvers.graphs.graph import Graph
from solvers.graphs.schema import GRAPH_FORMATS, GraphSchema, read_graph
from solvers.ising.kind import IsingKind, bodies_for_every_kernel
from solvers.kind import Search, Verdict
from solvers.options import Options
from solvers.problems.max_cut.check import cut_weight
from solvers.problems.max_cut.search import MaxCutSearch
from solvers.reading.assignment import assign_sides
from solvers.reading.fields import ID_SCHEMA, Bulk, Schema
from solvers.reading.source import Source
from solvers.run import Run

_SECONDS_TO_CHECK_AN_EDGE = 5e-9


class MaxCutSolutionSchema(Schema):
    sides = fields.List(
        Bulk(ID_SCHEMA, "The nodes on one side. The first side holds the graph's first node."),
        required=True,
        validate=validate.Length(equal=2),
    )


class MaxCut(IsingKind[Graph]):
    name = "max-cut"
    summary = "Split a graph's nodes in two so that the most weight crosses."
    file_formats = tuple(GRAPH_FORMATS)
    example = {"edges": [["a", "b", 3], ["b", "c", 2], ["c", "a", 1], ["c", "d", 4]]}
    example_solution = {"sides": [["a", "c"], ["b", "d"]]}
    problem_type = Graph
    problem_schema = GraphSchema
    solution_schema = MaxCutSolutionSchema

    def read_problem(self, source: Source) -> Graph:
        return read_graph(source)

    def read_solution(self, problem: Graph, solution: Mapping[str, Any], by_text: bool) -> AnyArray:
        first, second = solution["sides"]
        return assign_sides(problem.labels, first, second, by_text)

    def check(self, problem: Graph, solution: AnyArray) -> Verdict:
        return Verdict(cut_weight(problem, solution))

    def start(self, problem: Graph, options: Options, initial: AnyArray | None, run: Run) -> Search:
        return MaxCutSearch(problem, options, initial, run)

    def answer_seconds(self, problem: Graph, options: Options) -> float:
        return len(problem.tails) * _SECONDS_TO_CHECK_AN_EDGE + problem.labels.listing_seconds()

    def counts(self, problem: Graph) -> dict[str, int]:
        return problem.counts()

    def size_of(self, problem: Graph) -> tuple[int, int]:
        return len(problem.labels), len(problem.tails)

    def warm_up_requests(self) -> list[dict[str, Any]]:
        return super().warm_up_requests() + bodies_for_every_kernel()
