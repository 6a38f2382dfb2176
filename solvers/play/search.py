"""One request for a best move: choosing the search, and writing the answer."""

import zlib
from typing import Any

import numpy as np

from solvers.algorithms.game import margin_of
from solvers.algorithms.negamax import Mode
from solvers.kind import Answer, Search
from solvers.options import Options
from solvers.play.deepening import Deepening, can_solve
from solvers.play.levels import LEVELS, chosen_rank
from solvers.play.position import Position
from solvers.play.sampling import Sampling
from solvers.play.thinker import Opinion, Thinker
from solvers.run import Phase, Run, Stop, StopReason

_OUTCOMES = {1: "win", 0: "draw", -1: "loss", None: None}
# With one legal move there is nothing to choose, so these only put a value on it.
_GLANCE_DEPTH = 4
_GLANCE_SIMULATIONS = 200


class FinishedGame(Search):
    """No move, and the result for the player whose turn it would be."""

    def __init__(self, position: Position) -> None:
        self._position = position

    def improve(self) -> None:
        pass

    def answer(self) -> Answer:
        position, result = self._position, self._position.result
        value = position.rules.shown_value(result, position.mover, True)
        solution: dict[str, Any] = {
            "move": None,
            "value": value,
            "outcome": _OUTCOMES[int(np.sign(result))],
            "score": margin_of(result) if position.rules.has_score else None,
            "line": [],
            "candidates": [],
            "position": position.describe(),
        }
        return Answer(value, solution, "rules", optimal=True)


class MoveSearch(Search):
    def __init__(self, position: Position, spare: Position, options: Options, run: Run) -> None:
        """`spare` is the same position in a game of its own, for writing answers mid-search."""
        self._position, self._spare, self._options, self._run = position, spare, options, run
        self._level = LEVELS.get(options.extra.get("level", 0))
        self._thinker = self._new_thinker()

    def improve(self) -> None:
        self._run.phase = Phase.SOLVING
        self._thinker.think()
        if not self._thinker.is_best_proved() and self._run.steps_left() <= 0:
            raise Stop(StopReason.MAX_STEPS)

    def answer(self) -> Answer:
        spare, opinions = self._spare, self._thinker.opinions()
        chosen = self._choose(opinions)
        line = self._thinker.line(chosen.move, spare)
        optimal = chosen is opinions[0] and self._thinker.is_best_proved()
        # At full strength, `outcome` and `score` are the position's, so the move must be the best.
        known = optimal or chosen is not opinions[0]
        solution = {
            "move": spare.name(chosen.move),
            "value": chosen.value,
            "outcome": _OUTCOMES[chosen.outcome if known else None],
            "score": chosen.score if known and self._thinker.is_score_proved() else None,
            "line": spare.names_along(line),
            "candidates": [self._candidate(opinion) for opinion in opinions],
            "position": spare.after([chosen.move]).describe(),
            **self._thinker.details(),
        }
        return Answer(chosen.value, solution, self._thinker.name, optimal=optimal)

    def _new_thinker(self) -> Thinker:
        position, run, given = self._position, self._run, self._options.extra
        rules, algorithm, plain = position.rules, self._options.algorithm, given.get("plain", False)
        solvable = can_solve(position, run)
        if algorithm == "auto":
            sample = rules.prefers_mcts() and not solvable and "depth" not in given
            algorithm = "mcts" if sample else "alpha-beta"
        glance = len(position.legal_moves) == 1 and not solvable and not plain

        if algorithm == "mcts":
            most = (
                self._level.simulations if self._level else _GLANCE_SIMULATIONS if glance else None
            )
            return Sampling(
                position, run, self._show, c=given.get("c"), plain=plain, most_simulations=most
            )
        limits = (given.get("depth"), self._level and self._level.depth, glance and _GLANCE_DEPTH)
        depth = min(filter(None, limits), default=None)
        mode = Mode.TEXTBOOK if plain else rules.mode_at_a_depth if depth else Mode.ENHANCED
        mode = Mode.MINIMAX if algorithm == "minimax" else mode
        return Deepening(position, run, self._show, mode, depth, in_one_pass=plain)

    def _show(self) -> None:
        self._run.objective = value = self._thinker.best_opinion().value
        target, rules = self._options.stop_at, self._position.rules
        if target is not None and rules.is_as_good(value, target, self._position.mover):
            raise Stop(StopReason.STOP_AT)

    def _choose(self, opinions: list[Opinion]) -> Opinion:
        if not self._level:
            return opinions[0]
        # The position is in the seed, or one seed for a whole game would err always or never.
        where = zlib.crc32(repr(self._spare.describe()).encode())
        rng = np.random.default_rng([self._options.seed, where])
        considered = {opinion.move for opinion in opinions}
        worst = opinions[-1].value
        ignored = [move for move in self._spare.legal_moves if move not in considered]
        choices = opinions + [Opinion(move, worst, 0, at_most=True) for move in ignored]
        return choices[chosen_rank(self._level, len(choices), rng)]

    def _candidate(self, opinion: Opinion) -> dict[str, Any]:
        move, at_most = self._spare.name(opinion.move), opinion.at_most
        facts = {"move": move, "value": opinion.value, "visits": opinion.visits, "at_most": at_most}
        return facts | {"outcome": _OUTCOMES[None if at_most else opinion.outcome]}
