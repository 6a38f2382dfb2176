"""The `knapsack` kind."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from marshmallow import fields

from solvers.algorithms.options import LocalSearchOptionsSchema
from solvers.arrays import AnyArray
from solvers.errors import InvalidError
from solvers.kind import CheckedKind, Search, Verdict
from solvers.options import Options
from solvers.problems.knapsack.check import check_choice
from solvers.problems.knapsack.items import may_be_wide
from solvers.problems.knapsack.problem import Knapsack
from solvers.problems.knapsack.reader import CapacitySchema, ItemsSchema, read_capacity, read_items
from solvers.problems.knapsack.search import KnapsackSearch
from solvers.reading.assignment import subset
from solvers.reading.fields import ID_SCHEMA, Bulk, Schema, described
from solvers.reading.source import Source
from solvers.run import Run

_SECONDS_PER_ITEM, _SECONDS_PER_WIDE_ITEM = 120e-9, 700e-9
_ITEMS_IN_A_SHORT_JOB = 50_000


class KnapsackSolutionSchema(Schema):
    items = Bulk(ID_SCHEMA, "The chosen items' ids, or their positions from 0.", required=True)
    weight = fields.Float(metadata=described("Their total. Ignored in a solution that is sent."))


class KnapsackKind(CheckedKind[Knapsack]):
    name = "knapsack"
    summary = "Choose the most valuable items whose weights fit a capacity."
    algorithms = ("auto", "descent", "metropolis", "annealing")
    file_formats = ("csv", "pisinger")
    example = {
        "items": [
            {"id": "stove", "value": 30, "weight": 1.5},
            {"id": "tent", "value": 50, "weight": 3},
            {"id": "camera", "value": 28, "weight": 2},
            {"id": "books", "value": 5, "weight": 2.5},
        ],
        "capacity": 3.5,
    }
    example_solution = {"items": ["stove", "camera"]}
    storable = True
    problem_type = Knapsack
    problem_schema = ItemsSchema
    question_schema = CapacitySchema
    options_schema = LocalSearchOptionsSchema
    solution_schema = KnapsackSolutionSchema

    def read_problem(self, source: Source) -> Knapsack:
        return read_items(source)

    def pose(self, problem: Knapsack, source: Source) -> Knapsack:
        if "capacity" in source.fields:
            return dataclasses.replace(problem, capacity=read_capacity(source.fields["capacity"]))
        if not problem.capacity.size:
            raise InvalidError("is required; beside a file, as in ?capacity=10", field="capacity")
        return problem

    def maximises(self, problem: Knapsack) -> bool:
        return True

    def counts(self, problem: Knapsack) -> dict[str, int]:
        return {"items": len(problem.labels)}

    def read_solution(
        self, problem: Knapsack, solution: Mapping[str, Any], by_text: bool
    ) -> AnyArray:
        return subset(problem.labels, solution["items"], by_text)

    def check(self, problem: Knapsack, solution: AnyArray) -> Verdict:
        return check_choice(problem, solution)

    def start(
        self, problem: Knapsack, options: Options, initial: AnyArray | None, run: Run
    ) -> Search:
        return KnapsackSearch(problem, options, initial, run)

    def answer_seconds(self, problem: Knapsack, options: Options) -> float:
        """Preparing has steps that cannot be cut short either, and this covers the longest."""
        each = _SECONDS_PER_WIDE_ITEM if may_be_wide(problem) else _SECONDS_PER_ITEM
        return len(problem.labels) * each + problem.labels.listing_seconds()

    def expects_short(self, problem: Knapsack, options: Options) -> bool:
        ends_early = options.algorithm in ("auto", "descent")
        return ends_early and len(problem.labels) <= _ITEMS_IN_A_SHORT_JOB

    def warm_up_requests(self) -> list[dict[str, Any]]:
        algorithms = ("auto", "descent", "annealing")
        return [{**self.example, "algorithm": one, "max_steps": 100} for one in algorithms]
