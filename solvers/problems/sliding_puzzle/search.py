"""Solving a puzzle: a solution at once, and then shorter ones and a proof."""

import math
from typing import Any

import numpy as np

from solvers.algorithms.best_first import DIJKSTRA, GREEDY, Priorities, a_star
from solvers.arrays import AnyArray
from solvers.kind import Answer, Search
from solvers.options import Options
from solvers.problems.sliding_puzzle.beam import beam_search
from solvers.problems.sliding_puzzle.check import replay_fault
from solvers.problems.sliding_puzzle.construction import constructed_moves
from solvers.problems.sliding_puzzle.estimator import Estimator, Heuristic, estimate, new_estimator
from solvers.problems.sliding_puzzle.ida_star import IdaStar
from solvers.problems.sliding_puzzle.incumbent import Incumbent
from solvers.problems.sliding_puzzle.options import DEFAULT_MAX_STATES, chosen_algorithm
from solvers.problems.sliding_puzzle.problem import Puzzle
from solvers.problems.sliding_puzzle.space import BestFirst
from solvers.routing.schema import DEFAULT_HEURISTIC_WEIGHT, TRACE_ROWS
from solvers.run import Phase, Run

CELLS_WITHIN_REACH = 16  # of a proof, whatever the position

# A millisecond or two with Manhattan distance, which is all that easy positions need.
_STEPS_WITHOUT_PATTERNS = 40_000
_CELLS_WITHOUT_PATTERNS = 9
_BEAM_WIDTHS = [4**power for power in range(3, 10)]
_FALLBACK_WIDTH = 256
# IDA* takes so many steps for each of a beam's: nearly all the time if it is sure to finish,
# and otherwise about half.
_IDA_STEPS_WITHIN_REACH, _IDA_STEPS_OTHERWISE = 40, 5
_ROUNDING = 1e-9


class Unsolvable(Search):
    def improve(self) -> None:
        """Parity has settled it."""

    def answer(self) -> Answer:
        return Answer(None, {"solvable": False, "moves": None}, "parity")


class _PuzzleSearch(Search):
    def __init__(
        self, puzzle: Puzzle, options: Options, initial: list[int] | None, run: Run
    ) -> None:
        self.puzzle, self.options, self.run = puzzle, options, run
        self.algorithm = chosen_algorithm(options.algorithm, options.extra)
        self.best = Incumbent(puzzle, options.stop_at, run)
        self.fallback = constructed_moves(puzzle)
        self._estimator: Estimator | None = None
        if initial is not None:
            self.best.offer(initial, "initial")

    def finish(self) -> None:
        """If a named algorithm found nothing, a narrow beam does better than the construction."""
        if self._estimator and self._falls_back():
            longest = len(self.fallback) - 1
            moves = beam_search(self.puzzle, self._estimator, _FALLBACK_WIDTH, longest, self.run)
            if moves:
                self.best.offer(moves, "beam")
                self.fallback = moves

    def state(self) -> AnyArray | None:
        """Never a fallback, which a resumed search would pass off as its algorithm's own."""
        if self.best.moves is None or self._falls_back():
            return None
        return np.array(self.best.moves, np.int64)

    def estimator(self, default: Heuristic) -> Estimator:
        heuristic = Heuristic(self.options.extra.get("heuristic", default))
        self._estimator = estimator = new_estimator(heuristic, self.puzzle.goal, self.run)
        self.best.raise_bound(estimate(estimator, self.puzzle.tiles.flatten()))
        self.run.phase = Phase.SOLVING
        return estimator

    def answer_with(self, algorithm: str, warnings: list[str], **more: Any) -> Answer:
        moves = self.fallback if self.best.moves is None else self.best.moves
        if fault := replay_fault(self.puzzle, moves):
            raise AssertionError(fault)
        bound, solution = self.best.bound, {"solvable": True, "moves": moves, **more}
        if self._falls_back():
            warnings.append(f"{algorithm} found no solution of its own; this is a quick one.")
        return Answer(len(moves), solution, algorithm, bound, len(moves) == bound, warnings)

    def _falls_back(self) -> bool:
        has_no_other = self.best.moves is None or self.best.moves is self.fallback
        return has_no_other and self.algorithm != "auto" and len(self.fallback) > self.best.bound


class DeepeningSearch(_PuzzleSearch):
    """IDA* for the proof, ever wider beams for short solutions, or as `auto` both by turns."""

    def improve(self) -> None:
        best, run = self.best, self.run
        best.offer(self.fallback, "construction")
        estimator = self.estimator(Heuristic.MANHATTAN)
        best.stop_if_good_enough()
        if self.algorithm != "beam":
            IdaStar(self.puzzle, estimator, best, run).advance(_STEPS_WITHOUT_PATTERNS)
        if best.is_optimal:
            return
        run.checkpoint()  # a run with no steps left must end alike, whether or not tables are built
        estimator = self.estimator(Heuristic.PATTERN_DATABASE)
        prover = IdaStar(self.puzzle, estimator, best, run)
        within_reach = self.puzzle.tiles.size <= CELLS_WITHIN_REACH
        ida_steps = _IDA_STEPS_WITHIN_REACH if within_reach else _IDA_STEPS_OTHERWISE
        for width in _BEAM_WIDTHS if self.algorithm != "ida-star" else ():
            if best.is_optimal:
                return
            began = run.steps
            if moves := beam_search(self.puzzle, estimator, width, int(best.length) - 1, run):
                best.offer(moves, "beam")
                best.stop_if_good_enough()
            if self.algorithm == "auto":
                prover.advance((run.steps - began) * ida_steps)
        if self.algorithm != "beam":
            prover.advance(math.inf)

    def answer(self) -> Answer:
        by_auto = "ida-star" if self.best.is_optimal else self.best.found_by
        return self.answer_with(by_auto if self.algorithm == "auto" else self.algorithm, [])


class BestFirstSearch(_PuzzleSearch):
    """The answer is the algorithm's own, even where the fallback is shorter."""

    _search: BestFirst | None = None

    def improve(self) -> None:
        extra = self.options.extra
        is_small = self.puzzle.tiles.size <= _CELLS_WITHOUT_PATTERNS or self.algorithm == "dijkstra"
        estimator = self.estimator(Heuristic.MANHATTAN if is_small else Heuristic.PATTERN_DATABASE)
        self.best.stop_if_good_enough()
        traced = TRACE_ROWS * extra.get("trace", False)
        max_states = extra.get("max_states", DEFAULT_MAX_STATES)
        self._search = search = BestFirst(self.puzzle, estimator, max_states, traced)
        priorities = self._priorities()
        try:
            self.best.offer(search.solve(priorities, self.run), self.algorithm)
        finally:
            # Some open state lies on a shortest way, and its f is at most the weight times that.
            least_f = search.workspace.least_open_f()
            if priorities.g_weight and math.isfinite(least_f):
                self.best.raise_bound(math.ceil(least_f / max(1, priorities.h_weight) - _ROUNDING))

    def answer(self) -> Answer:
        if not self.options.extra.get("trace"):
            return self.answer_with(self.algorithm, [])
        trace = self._search.trace() if self._search else []
        is_cut = self.run.steps > TRACE_ROWS
        warnings = [f"The trace ends after {TRACE_ROWS:,} expansions."] if is_cut else []
        return self.answer_with(self.algorithm, warnings, trace=trace)

    def _priorities(self) -> Priorities:
        if self.algorithm in ("dijkstra", "greedy"):
            return DIJKSTRA if self.algorithm == "dijkstra" else GREEDY
        default = DEFAULT_HEURISTIC_WEIGHT if self.algorithm == "weighted-astar" else 1.0
        # A pattern database forgets where the blank is, so its entries can jump.
        return a_star(self.options.extra.get("heuristic_weight", default), consistent=False)
