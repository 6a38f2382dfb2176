"""What every game is as a kind."""

import abc
import math
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import orjson

from solvers.arrays import AnyArray
from solvers.kind import Kind, Problem, Search
from solvers.options import Options
from solvers.play.levels import FULL_STRENGTH
from solvers.play.pooling import pooled_solution
from solvers.play.position import Position
from solvers.play.schema import GameOptionsSchema, MoveSchema
from solvers.play.search import FinishedGame, MoveSearch
from solvers.run import Run

_STEPS_IN_A_SHORT_JOB = 100_000
_SECONDS_TO_ANSWER = 0.002


class GameKind(Kind[Problem]):
    algorithms = ("auto", "minimax", "alpha-beta", "mcts")
    file_formats: ClassVar[tuple[str, ...]] = ()
    default_time_limit = 1.0
    options_schema = GameOptionsSchema
    solution_schema = MoveSchema

    @abc.abstractmethod
    def set_up(self, problem: Problem) -> Position:
        """The position, in a compiled game of its own."""

    def start(
        self, problem: Problem, options: Options, initial: AnyArray | None, run: Run
    ) -> Search:
        position = self.set_up(problem)
        if position.is_over:
            return FinishedGame(position)
        return MoveSearch(position, self.set_up(problem), options, run)

    def answer_seconds(self, problem: Problem, options: Options) -> float:
        return _SECONDS_TO_ANSWER

    def expects_short(self, problem: Problem, options: Options) -> bool:
        position = self.set_up(problem)
        rules, plies_left = position.rules, position.plies_left
        if position.is_over or (options.max_steps or math.inf) <= _STEPS_IN_A_SHORT_JOB:
            return True
        if options.algorithm in ("auto", "alpha-beta") and not options.extra.get("plain"):
            return rules.nodes_to_solve(plies_left) <= _STEPS_IN_A_SHORT_JOB
        return options.algorithm != "mcts" and rules.is_small(plies_left)

    def rank(self, problem: Problem, result: Mapping[str, Any]) -> float:
        """A higher value is only a rosier guess, so take the search that did most."""
        return -float(result["steps"])

    def pooled(
        self, problem: Problem, options: Options, found: Sequence[tuple[Mapping[str, Any], bytes]]
    ) -> dict[str, Any]:
        sampled = all(result["algorithm"] == "mcts" for result, _ in found)
        if not sampled or options.extra.get("level", FULL_STRENGTH) < FULL_STRENGTH:
            return {}
        solution = pooled_solution(self.set_up(problem), [orjson.loads(one) for _, one in found])
        return {"objective": solution["value"], "solution": solution}

    def warm_up_requests(self) -> list[dict[str, Any]]:
        return [
            {**self.example, "algorithm": one, "max_steps": 20}
            for one in ("auto", "alpha-beta", "mcts")
        ]
