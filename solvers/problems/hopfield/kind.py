"""The `hopfield` kind."""

from collections.abc import Mapping
from typing import Any

from solvers.arrays import AnyArray
from solvers.errors import shown
from solvers.graphs.graph import Graph
from solvers.ising.graph_kind import GraphKind
from solvers.kind import Search, Verdict, first_few
from solvers.options import Options
from solvers.problems.hopfield.check import judge
from solvers.problems.hopfield.search import HopfieldSearch
from solvers.reading.assignment import assign_sides
from solvers.reading.fields import ID_SCHEMA, Bulk, Flag, Integer, Schema, described
from solvers.run import Run


class HopfieldSolutionSchema(Schema):
    positive = Bulk(ID_SCHEMA, "The nodes in state +1.", required=True)
    negative = Bulk(ID_SCHEMA, "The nodes in state -1.", required=True)
    stable = Flag(metadata=described("Whether every node is satisfied."))
    flips = Integer(metadata=described("The flips that state flipping made, alone or at the end."))


class Hopfield(GraphKind):
    name = "hopfield"
    summary = "Find a stable configuration: w > 0 wants opposite states, w < 0 equal ones."
    algorithms = ("auto", "state-flipping", "metropolis", "annealing")
    example = {"edges": [["a", "b", -10], ["a", "c", 8], ["b", "c", -1], ["c", "d", -4]]}
    example_solution = {"positive": ["a", "b"], "negative": ["c", "d"]}
    seconds_to_check_an_edge = 15e-9
    solution_schema = HopfieldSolutionSchema

    def read_solution(self, problem: Graph, solution: Mapping[str, Any], by_text: bool) -> AnyArray:
        return assign_sides(problem.labels, solution["positive"], solution["negative"], by_text)

    def check(self, problem: Graph, solution: AnyArray) -> Verdict:
        phi, unsatisfied = judge(problem, solution)
        labels = problem.labels
        return Verdict(
            phi, first_few(unsatisfied, lambda at: f"{shown(labels[at])} is unsatisfied")
        )

    def start(self, problem: Graph, options: Options, initial: AnyArray | None, run: Run) -> Search:
        return HopfieldSearch(problem, options, initial, run)
