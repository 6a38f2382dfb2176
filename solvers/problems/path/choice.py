"""From the question's `heuristic` to the estimates themselves."""

import dataclasses

from solvers.problems.path.geometry import best_geometric, geometric
from solvers.problems.path.preprocessing import Preprocessing
from solvers.problems.path.problem import PathProblem
from solvers.problems.path.question import GEOMETRIC, LANDMARKS, TABLE, ZERO
from solvers.problems.path.space import NO_HEURISTIC, Heuristic
from solvers.problems.path.table import checked_table
from solvers.run import Run

_LED_BY_ESTIMATES = ("greedy", "weighted-astar")


def choose_heuristic(problem: PathProblem, algorithm: str, run: Run) -> Heuristic:
    name = problem.heuristic
    if algorithm == "dijkstra" or name == ZERO:
        return NO_HEURISTIC
    if name == TABLE:
        return checked_table(problem, run)
    if name == LANDMARKS:
        landmarks = Preprocessing(problem, run).landmarks()
        landmarks.work_for(run)
        return landmarks.product or NO_HEURISTIC
    if len(problem.points):
        chosen = (
            geometric(problem, name, run) if name in GEOMETRIC else best_geometric(problem, run)
        )
        if chosen.gauge.scale:
            return chosen
        return _zero("The coordinates were not used: an edge of weight 0 joins two places.")
    if problem.points_fault:
        return _zero(f"The coordinates were not used: {problem.points_fault}.")
    if algorithm in _LED_BY_ESTIMATES:
        return _zero("The nodes have no coordinates, so h is 0. Try heuristic=landmarks.")
    return NO_HEURISTIC


def _zero(warning: str) -> Heuristic:
    return dataclasses.replace(NO_HEURISTIC, warning=warning)
