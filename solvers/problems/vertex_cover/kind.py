"""The `vertex-cover` kind."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from solvers.algorithms.options import LocalSearchOptionsSchema
from solvers.arrays import AnyArray
from solvers.graphs.schema import GRAPH_FORMATS
from solvers.kind import CheckedKind, Search, Verdict
from solvers.options import Options
from solvers.problems.vertex_cover.check import cover_weight, uncovered
from solvers.problems.vertex_cover.problem import CoverProblem
from solvers.problems.vertex_cover.schema import (
    CoverSchema,
    CoverSolutionSchema,
    read_cover,
    read_problem,
)
from solvers.problems.vertex_cover.search import CoverSearch
from solvers.reading.source import Source
from solvers.run import Run

_SECONDS_TO_LIFT_AND_WEIGH_A_NODE = 20e-9
_NODES_SURE_TO_BE_PROVED = 64
_EDGES_IN_A_SHORT_JOB = 200_000
_STEPS_IN_A_SHORT_JOB = 10_000_000


class VertexCover(CheckedKind[CoverProblem]):
    name = "vertex-cover"
    summary = "Find the fewest or lightest nodes that touch every edge of a graph."
    algorithms = ("auto", "matching", "descent", "metropolis", "annealing")
    file_formats = tuple(GRAPH_FORMATS)
    example = {"edges": [["a", "b"], ["b", "c"], ["c", "d"], ["d", "e"], ["b", "d"]]}
    example_solution = {"cover": ["b", "d"], "independent_set": ["a", "c", "e"]}
    storable = True
    problem_type = CoverProblem
    problem_schema = CoverSchema
    options_schema = LocalSearchOptionsSchema
    solution_schema = CoverSolutionSchema

    def read_problem(self, source: Source) -> CoverProblem:
        return read_problem(source)

    def counts(self, problem: CoverProblem) -> dict[str, int]:
        return {"nodes": len(problem.labels), "edges": len(problem.tails)}

    def read_solution(
        self, problem: CoverProblem, solution: Mapping[str, Any], by_text: bool
    ) -> AnyArray:
        return read_cover(problem.labels, solution, by_text)

    def check(self, problem: CoverProblem, solution: AnyArray) -> Verdict:
        return Verdict(cover_weight(problem, solution), uncovered(problem, solution))

    def start(
        self, problem: CoverProblem, options: Options, initial: AnyArray | None, run: Run
    ) -> Search:
        return CoverSearch(problem, options, initial, run)

    def answer_seconds(self, problem: CoverProblem, options: Options) -> float:
        labels = problem.labels
        return len(labels) * _SECONDS_TO_LIFT_AND_WEIGH_A_NODE + labels.listing_seconds()

    def expects_short(self, problem: CoverProblem, options: Options) -> bool:
        nodes = len(problem.labels)
        if options.algorithm == "auto" and nodes <= _NODES_SURE_TO_BE_PROVED:
            return True
        edges = nodes * nodes // 2 if problem.complement else len(problem.tails)
        few_steps = options.max_steps is not None and options.max_steps <= _STEPS_IN_A_SHORT_JOB
        one_pass = options.algorithm in ("matching", "descent")
        return (few_steps or one_pass) and nodes + edges <= _EDGES_IN_A_SHORT_JOB

    def warm_up_requests(self) -> list[dict[str, Any]]:
        rng = np.random.default_rng(0)
        # Too dense to reduce and too large to prove quickly, so every search gets a turn.
        hard = {"edges": rng.integers(280, size=(3000, 2)).tolist()}
        # Cliques with clashes between them, for the search that fills slots.
        pairs = np.argwhere(np.tri(240, k=-1))
        slots = pairs[(np.ptp(pairs // 12, axis=1) == 0) | (rng.random(len(pairs)) < 0.25)]
        return [
            hard | {"max_steps": 2_000_000},
            {"edges": slots.tolist(), "max_steps": 2_000_000},
            *({**self.example, "algorithm": one, "max_steps": 9} for one in self.algorithms),
        ]
