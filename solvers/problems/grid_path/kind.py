"""The `grid-path` kind."""

import dataclasses
from typing import Any

from solvers.arrays import AnyArray
from solvers.errors import InvalidError
from solvers.kind import Search
from solvers.options import Options
from solvers.problems.grid_path.check import GridNetwork
from solvers.problems.grid_path.compass import Heuristic
from solvers.problems.grid_path.problem import Grid, GridQuestionSchema, GridSchema, read_grid
from solvers.problems.grid_path.search import JUMP_POINTS, GridSearch
from solvers.reading.fields import Choice, described
from solvers.reading.source import Source
from solvers.routing.kind import RoutingKind
from solvers.routing.network import Network
from solvers.routing.schema import RoutingOptionsSchema
from solvers.run import Run

_CELLS_TIMES_QUERIES_IN_A_SHORT_JOB = 500_000_000


class GridOptionsSchema(RoutingOptionsSchema):
    heuristic = Choice(
        tuple(heuristic.value for heuristic in Heuristic),
        metadata=described("Each is scaled to be admissible. Default: the best one."),
    )


class GridPath(RoutingKind[Grid]):
    name = "grid-path"
    summary = "Find the cheapest ways between cells of a grid."
    algorithms = (*RoutingKind.algorithms, JUMP_POINTS)
    file_formats = ("movingai",)
    example = {"grid": ["..#.", "..#.", "...."], "source": [0, 0], "target": [3, 1]}
    example_solution = {"paths": [{"nodes": [[0, 0], [1, 1], [1, 2], [2, 2], [3, 2], [3, 1]]}]}
    problem_type = Grid
    problem_schema = GridSchema
    question_schema = GridQuestionSchema
    options_schema = GridOptionsSchema

    def read_problem(self, source: Source) -> Grid:
        return read_grid(source)

    def counts(self, problem: Grid) -> dict[str, int]:
        return {"width": problem.width, "height": len(problem.terrain)}

    def network(self, problem: Grid) -> Network:
        return GridNetwork(problem)

    def pose(self, problem: Grid, source: Source) -> Grid:
        diagonal = source.fields.get("diagonal", True)
        return super().pose(dataclasses.replace(problem, diagonal=diagonal), source)

    def check_options(self, problem: Grid, options: Options) -> None:
        super().check_options(problem, options)
        if options.algorithm == JUMP_POINTS and not problem.is_uniform:
            reason = "jump-points needs a grid whose open cells all cost the same, above 0"
            raise InvalidError(reason, field="algorithm")

    def start(self, problem: Grid, options: Options, initial: AnyArray | None, run: Run) -> Search:
        return GridSearch(problem, options, initial, run)

    def expects_short(self, problem: Grid, options: Options) -> bool:
        return problem.terrain.size * len(problem.sources) <= _CELLS_TIMES_QUERIES_IN_A_SHORT_JOB

    def warm_up_requests(self) -> list[dict[str, Any]]:
        return [
            dict(self.example),
            {**self.example, "algorithm": "astar", "heuristic": Heuristic.LANDMARKS},
            {**self.example, "grid": [[1, 2, 3, 4]] * 2, "heuristic": Heuristic.LANDMARKS},
        ]
