"""The `tsp` kind."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from solvers.algorithms.options import LocalSearchOptionsSchema
from solvers.arrays import AnyArray
from solvers.kind import CheckedKind, Search, Verdict
from solvers.options import Options
from solvers.problems.tsp.check import judge
from solvers.problems.tsp.problem import Metric, Stops
from solvers.problems.tsp.question import EndsSchema, with_ends
from solvers.problems.tsp.schema import RouteSchema, StopsSchema, read_stops
from solvers.problems.tsp.search import TspSearch
from solvers.problems.tsp.work import STEPS_PER_SECOND
from solvers.reading.assignment import assign_once
from solvers.reading.source import Source
from solvers.run import Run

_SECONDS_TO_ANSWER_FOR_A_STOP = 150e-9
_SECONDS_MORE_ON_A_SPHERE = 60e-9
_STOPS_IN_A_SHORT_JOB = 60


class Tsp(CheckedKind[Stops]):
    name = "tsp"
    summary = "Find the shortest route that visits every stop once."
    algorithms = ("auto", "descent", "metropolis", "annealing")
    file_formats = ("tsplib", "csv")
    example = {"points": [[0, 0], [4, 3], [4, 0], [0, 3], [8, 0]]}
    example_solution = {"tour": [0, 2, 4, 1, 3]}
    storable = True
    problem_type = Stops
    problem_schema = StopsSchema
    question_schema = EndsSchema
    options_schema = LocalSearchOptionsSchema
    solution_schema = RouteSchema

    def read_problem(self, source: Source) -> Stops:
        return read_stops(source)

    def pose(self, problem: Stops, source: Source) -> Stops:
        return with_ends(problem, source)

    def counts(self, problem: Stops) -> dict[str, int]:
        return {"stops": problem.count}

    def read_solution(self, problem: Stops, solution: Mapping[str, Any], by_text: bool) -> AnyArray:
        tour = solution["tour"]
        return assign_once(problem.labels, tour, np.arange(len(tour)), by_text).argsort()

    def check(self, problem: Stops, solution: AnyArray) -> Verdict:
        return judge(problem, solution)

    def start(self, problem: Stops, options: Options, initial: AnyArray | None, run: Run) -> Search:
        return TspSearch(problem, options, initial, run)

    def answer_seconds(self, problem: Stops, options: Options) -> float:
        on_sphere = problem.metric in (Metric.GREAT_CIRCLE, Metric.GEO)
        each = _SECONDS_TO_ANSWER_FOR_A_STOP + on_sphere * _SECONDS_MORE_ON_A_SPHERE
        return problem.count * each + problem.labels.listing_seconds()

    def expects_short(self, problem: Stops, options: Options) -> bool:
        few_steps = options.max_steps is not None and options.max_steps <= STEPS_PER_SECOND / 10
        ends_itself = options.algorithm in ("auto", "descent")
        return few_steps or (ends_itself and problem.count <= _STOPS_IN_A_SHORT_JOB)

    def warm_up_requests(self) -> list[dict[str, Any]]:
        rng = np.random.default_rng(0)
        points = {"points": rng.random((500, 2)).tolist()}  # too many for a proof
        return [
            dict(self.example),
            points | {"max_steps": 20_000_000},
            {"matrix": rng.integers(99, size=(20, 20)).tolist(), "max_steps": 1_000_000},
            points | {"algorithm": "annealing", "max_steps": 1},
            points | {"algorithm": "descent", "max_steps": 1},
        ]
