"""The `path` kind."""

from typing import Any

from marshmallow import fields

from solvers.arrays import AnyArray
from solvers.errors import InvalidError
from solvers.graphs.schema import GRAPH_FORMATS, GraphSchema
from solvers.kind import Search
from solvers.options import Options
from solvers.problems.path.check import GraphNetwork
from solvers.problems.path.parallel import PARALLEL_EDGES_SCHEMA
from solvers.problems.path.preprocessing import SECONDS_TO_CONTRACT_AN_EDGE
from solvers.problems.path.problem import AUTO, PathProblem, read_path_problem
from solvers.problems.path.question import PathQuestionSchema, with_heuristic
from solvers.problems.path.search import BIDIRECTIONAL, HIERARCHY, PathSearch
from solvers.reading.fields import Schema, described
from solvers.reading.source import Source
from solvers.routing.kind import RoutingKind
from solvers.routing.network import Network
from solvers.routing.schema import paths_field
from solvers.run import Run

_SECONDS_TO_SEARCH_AN_EDGE = 3e-8  # on average over a query, which sees a part of them
_SECONDS_TO_CLIMB = 2e-5
_SHORT_SECONDS = 0.7


class PathSolutionSchema(Schema):
    paths = paths_field(parallel_edges=PARALLEL_EDGES_SCHEMA)
    heuristic = fields.Dict(
        allow_none=True,
        metadata=described(
            "Its `name`, and whether it is `admissible` and `consistent`. A geometric one has its "
            "`scale`; a table has an `overestimate` and an `inconsistency`, or null for each."
        ),
    )


class ShortestPath(RoutingKind[PathProblem]):
    name = "path"
    summary = "Find the cheapest path between two nodes of a graph, or between many pairs."
    algorithms = (*RoutingKind.algorithms, BIDIRECTIONAL, HIERARCHY)
    file_formats = tuple(GRAPH_FORMATS)
    example = {
        "edges": [["a", "b", 4], ["a", "c", 1], ["c", "b", 2], ["b", "d", 5]],
        "source": "a",
        "target": "d",
    }
    example_solution = {"paths": [{"nodes": ["a", "c", "b", "d"]}]}
    problem_type = PathProblem
    problem_schema = GraphSchema
    question_schema = PathQuestionSchema
    solution_schema = PathSolutionSchema

    def read_problem(self, source: Source) -> PathProblem:
        return read_path_problem(source)

    def network(self, problem: PathProblem) -> Network:
        return GraphNetwork(problem)

    def counts(self, problem: PathProblem) -> dict[str, int]:
        return {"nodes": len(problem.labels), "edges": len(problem.tails)}

    def pose(self, problem: PathProblem, source: Source) -> PathProblem:
        return with_heuristic(super().pose(problem, source), source)

    def check_options(self, problem: PathProblem, options: Options) -> None:
        super().check_options(problem, options)
        if options.algorithm in (BIDIRECTIONAL, HIERARCHY) and options.extra.get("trace"):
            raise InvalidError(f"does not apply to algorithm={options.algorithm}", field="trace")

    def start(
        self, problem: PathProblem, options: Options, initial: AnyArray | None, run: Run
    ) -> Search:
        return PathSearch(problem, options, initial, run)

    def expects_short(self, problem: PathProblem, options: Options) -> bool:
        queries, edges = len(problem.sources), len(problem.tails)
        searching = queries * edges * _SECONDS_TO_SEARCH_AN_EDGE
        climbing = edges * SECONDS_TO_CONTRACT_AN_EDGE + queries * _SECONDS_TO_CLIMB
        seconds = {AUTO: min(searching, climbing), HIERARCHY: climbing}
        return seconds.get(options.algorithm, searching) < _SHORT_SECONDS

    def warm_up_requests(self) -> list[dict[str, Any]]:
        nodes = [{"id": id_, "x": x, "y": 0} for x, id_ in enumerate("acbd")]
        return [
            dict(self.example),
            {**self.example, "nodes": nodes},
            {**self.example, "heuristic": "landmarks"},
            {**self.example, "algorithm": HIERARCHY},
        ]
