"""The `max-cut` kind."""

from collections.abc import Mapping
from typing import Any

from marshmallow import fields, validate

from solvers.arrays import AnyArray
from solvers.graphs.graph import Graph
from solvers.ising.graph_kind import GraphKind
from solvers.ising.kind import bodies_for_every_kernel
from solvers.kind import Search, Verdict
from solvers.options import Options
from solvers.problems.max_cut.check import cut_weight
from solvers.problems.max_cut.search import MaxCutSearch
from solvers.reading.assignment import assign_sides
from solvers.reading.fields import ID_SCHEMA, Bulk, Schema
from solvers.run import Run


class MaxCutSolutionSchema(Schema):
    sides = fields.List(
        Bulk(ID_SCHEMA, "The nodes on one side. The first side holds the graph's first node."),
        required=True,
        validate=validate.Length(equal=2),
    )


class MaxCut(GraphKind):
    name = "max-cut"
    summary = "Split a graph's nodes in two so that the most weight crosses."
    example = {"edges": [["a", "b", 3], ["b", "c", 2], ["c", "a", 1], ["c", "d", 4]]}
    example_solution = {"sides": [["a", "c"], ["b", "d"]]}
    seconds_to_check_an_edge = 5e-9
    solution_schema = MaxCutSolutionSchema

    def read_solution(self, problem: Graph, solution: Mapping[str, Any], by_text: bool) -> AnyArray:
        first, second = solution["sides"]
        return assign_sides(problem.labels, first, second, by_text)

    def check(self, problem: Graph, solution: AnyArray) -> Verdict:
        return Verdict(cut_weight(problem, solution))

    def start(self, problem: Graph, options: Options, initial: AnyArray | None, run: Run) -> Search:
        return MaxCutSearch(problem, options, initial, run)

    def warm_up_requests(self) -> list[dict[str, Any]]:
        return super().warm_up_requests() + bodies_for_every_kernel()
