"""The `qubo` kind."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from solvers.arrays import AnyArray
from solvers.errors import InvalidError, TooLargeError, shown
from solvers.ising.kind import IsingKind
from solvers.kind import MalformedSolutionError, Search, Verdict, first_few
from solvers.options import Options
from solvers.problems.qubo.check import evaluate
from solvers.problems.qubo.files import FILE_FORMATS
from solvers.problems.qubo.problem import QuadraticModel
from solvers.problems.qubo.schema import (
    QuboOptionsSchema,
    QuboSchema,
    QuboSolutionSchema,
    read_qubo,
)
from solvers.problems.qubo.search import QuboSearch
from solvers.reading.assignment import assign_once
from solvers.reading.numbers import is_number
from solvers.reading.source import Source
from solvers.run import Run

# Each ranked solution is checked against every term and lists every variable. These keep
# that work within the time that a cancel may take.
_MOST_RANKED_TERMS = 20_000_000
_MOST_RANKED_VALUES = 2_000_000
# To check and write one solution:
_SECONDS_PER_SOLUTION = 20e-6
_SECONDS_PER_TERM = 7e-9
_SECONDS_PER_VALUE = 15e-9


class Qubo(IsingKind[QuadraticModel]):
    name = "qubo"
    summary = "Minimise or maximise a quadratic function of binary or spin variables."
    file_formats = tuple(FILE_FORMATS)
    json_formats = ("dimod",)
    example = {
        "linear": [["x", -1], ["y", -2], ["z", -2]],
        "quadratic": [["x", "y", 2], ["y", "z", 3]],
        "offset": 1,
    }
    example_solution = {"variables": ["x", "y", "z"], "values": [1, 0, 1]}
    problem_type = QuadraticModel
    problem_schema = QuboSchema
    options_schema = QuboOptionsSchema
    solution_schema = QuboSolutionSchema

    def read_problem(self, source: Source) -> QuadraticModel:
        return read_qubo(source)

    def read_solution(
        self, problem: QuadraticModel, solution: Mapping[str, Any], by_text: bool
    ) -> AnyArray:
        values, allowed = solution["values"], (problem.low_value, 1)
        ids = solution["variables"] if "variables" in solution else problem.labels.select()
        if len(values) != len(ids):
            raise MalformedSolutionError([f"{len(values):,} values for {len(ids):,} variables"])
        wrong = np.array([not is_number(value) or value not in allowed for value in values], bool)
        if violations := first_few(wrong, lambda at: f"{shown(ids[at])} must be {allowed[0]} or 1"):
            raise MalformedSolutionError(violations)
        return assign_once(problem.labels, ids, np.array(values, np.int8), by_text)

    def check(self, problem: QuadraticModel, solution: AnyArray) -> Verdict:
        return Verdict(evaluate(problem, solution))

    def check_options(self, problem: QuadraticModel, options: Options) -> None:
        if not (count := options.extra.get("solutions")):
            return
        if options.algorithm != "auto":
            raise InvalidError("applies only to algorithm=auto", field="solutions")
        most = min(
            _MOST_RANKED_TERMS // max(1, len(problem.quadratic)),
            _MOST_RANKED_VALUES // max(1, len(problem.linear)),
        )
        if count > most:
            raise TooLargeError(f"at most {most:,} for a model of this size", field="solutions")

    def start(
        self, problem: QuadraticModel, options: Options, initial: AnyArray | None, run: Run
    ) -> Search:
        return QuboSearch(problem, options, initial, run)

    def answer_seconds(self, problem: QuadraticModel, options: Options) -> float:
        each = _SECONDS_PER_SOLUTION + _SECONDS_PER_TERM * len(problem.quadratic)
        each += _SECONDS_PER_VALUE * len(problem.linear)
        copies: int = 1 + options.extra.get("solutions", 0)
        return copies * each + problem.labels.listing_seconds()

    def maximises(self, problem: QuadraticModel) -> bool:
        return problem.maximise

    def counts(self, problem: QuadraticModel) -> dict[str, int]:
        return {"variables": len(problem.linear), "terms": len(problem.quadratic)}

    def size_of(self, problem: QuadraticModel) -> tuple[int, int]:
        return len(problem.linear) + 1, len(problem.quadratic)
