"""The `sliding-puzzle` kind."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from marshmallow import validate

from solvers.arrays import AnyArray
from solvers.kind import CheckedKind, MalformedSolutionError, Search, Verdict
from solvers.options import Options
from solvers.problems.sliding_puzzle.board import is_solvable
from solvers.problems.sliding_puzzle.check import has_solution, replay_fault
from solvers.problems.sliding_puzzle.options import (
    BEST_FIRST,
    PuzzleOptionsSchema,
    chosen_algorithm,
)
from solvers.problems.sliding_puzzle.problem import BLANK, Puzzle, PuzzleSchema, read_puzzle
from solvers.problems.sliding_puzzle.search import (
    CELLS_WITHIN_REACH,
    BestFirstSearch,
    DeepeningSearch,
    Unsolvable,
)
from solvers.reading.fields import NUMBER_SCHEMA, Bulk, Flag, Schema, described
from solvers.reading.source import Source
from solvers.routing.schema import object_schema
from solvers.run import Run

_MOST_MOVES_READ = 100_000
_SECONDS_TO_WRITE_A_TRACE = 0.025
_NO_SOLUTION = (BLANK,)  # no list of moves can be this


class PuzzleSolutionSchema(Schema):
    solvable = Flag(metadata=described("Whether the goal can be reached at all."))
    moves = Bulk(
        {"type": "integer"},
        "The tiles to slide into the blank, in order. Null if it is not solvable.",
        allow_none=True,
        validate=validate.Length(max=_MOST_MOVES_READ),
    )
    trace = Bulk(
        object_schema(tiles={"type": "array"}, g=NUMBER_SCHEMA, h=NUMBER_SCHEMA, f=NUMBER_SCHEMA),
        "The positions expanded, in order, if `trace` was asked for.",
    )


class SlidingPuzzle(CheckedKind[Puzzle]):
    name = "sliding-puzzle"
    summary = "Slide the tiles of a puzzle of up to 5 by 5 to their goal, in the fewest moves."
    algorithms = ("auto", "ida-star", *BEST_FIRST, "beam")
    file_formats = ()
    example = {"tiles": [[4, 1, 3], [7, 2, 6], [0, 5, 8]]}
    example_solution = {"solvable": True, "moves": [7, 4, 1, 2, 5, 8]}
    default_time_limit = 60.0
    problem_type = Puzzle
    problem_schema = PuzzleSchema
    options_schema = PuzzleOptionsSchema
    solution_schema = PuzzleSolutionSchema

    def read_problem(self, source: Source) -> Puzzle:
        return read_puzzle(source)

    def read_solution(
        self, problem: Puzzle, solution: Mapping[str, Any], by_text: bool
    ) -> AnyArray:
        """Only a right one is read, so that `initial` can be trusted."""
        if not solution.get("solvable", True):
            if has_solution(problem):
                raise MalformedSolutionError(["the puzzle has a solution"])
            return np.array(_NO_SOLUTION)
        if (moves := solution.get("moves")) is None:
            raise MalformedSolutionError(["there are no moves"])
        if fault := replay_fault(problem, moves):
            raise MalformedSolutionError([fault])
        return np.array(moves, np.int64)

    def check(self, problem: Puzzle, solution: AnyArray) -> Verdict:
        return Verdict(None if np.array_equal(solution, _NO_SOLUTION) else len(solution))

    def start(
        self, problem: Puzzle, options: Options, initial: AnyArray | None, run: Run
    ) -> Search:
        if not is_solvable(problem):
            return Unsolvable()
        is_best_first = chosen_algorithm(options.algorithm, options.extra) in BEST_FIRST
        search = BestFirstSearch if is_best_first else DeepeningSearch
        return search(problem, options, None if initial is None else initial.tolist(), run)

    def answer_seconds(self, problem: Puzzle, options: Options) -> float:
        return _SECONDS_TO_WRITE_A_TRACE if options.extra.get("trace") else 0.0

    def expects_short(self, problem: Puzzle, options: Options) -> bool:
        return problem.tiles.size <= CELLS_WITHIN_REACH or not is_solvable(problem)

    def warm_up_requests(self) -> list[dict[str, Any]]:
        """These also build the pattern databases of the two common sizes."""
        return [
            {"tiles": _three_astray(3)},
            {**self.example, "algorithm": "astar"},
            *(
                {"tiles": _three_astray(side), "algorithm": "beam", "max_steps": 9}
                for side in (4, 5)
            ),
        ]


def _three_astray(side: int) -> list[list[int]]:
    """Solvable, but not by the first means that are tried."""
    rows: list[list[int]] = np.reshape([2, 3, 1, *range(4, side**2), BLANK], (side, side)).tolist()
    return rows
