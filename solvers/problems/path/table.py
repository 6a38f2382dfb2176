"""The user's own estimates, and the test of whether they can be trusted."""

from typing import Any

import numpy as np

from solvers.algorithms.best_first import DIJKSTRA, NO_STATE
from solvers.arrays import Floats
from solvers.errors import shown
from solvers.pacing import chunks
from solvers.problems.path.arcs import arcs_of
from solvers.problems.path.problem import PathProblem
from solvers.problems.path.question import TABLE
from solvers.problems.path.space import GIVEN, Gauge, GraphSpace, Heuristic, workspace_of
from solvers.reading.numbers import plain_number
from solvers.run import Run

# 0.7 + 0.1 is less than 0.8 in doubles, which is no fault of a table.
_ROUNDING = 1 + 2.0**-48


def checked_table(problem: PathProblem, run: Run) -> Heuristic:
    estimates = np.zeros(len(problem.labels))
    estimates[problem.table_nodes] = problem.table_values
    arc, node = _inconsistent_arc(problem, estimates, run), None
    if arc or estimates[problem.targets[0]]:  # or else it is admissible, by induction along a path
        node = _overestimated_node(problem, estimates, run)
    gauge = Gauge(GIVEN, estimates.reshape(-1, 1))
    details = {"overestimate": node, "inconsistency": arc}
    return Heuristic(TABLE, gauge, not node, not arc, details, _warning(node) if node else "")


def _warning(fault: dict[str, Any]) -> str:
    return (
        f"The heuristic is not admissible: h is {fault['h']} at {shown(fault['node'])}, from "
        f"where the target costs {fault['cost']}. A path may not be the shortest."
    )


def _inconsistent_arc(problem: PathProblem, estimates: Floats, run: Run) -> dict[str, Any] | None:
    ways = [(problem.tails, problem.heads), (problem.heads, problem.tails)]
    for first, end in chunks(len(problem.tails), run):
        weights = problem.weights[first:end]
        for tails, heads in ways[: 1 if problem.directed else 2]:
            before, after = estimates[tails[first:end]], estimates[heads[first:end]]
            for at in np.flatnonzero(before > (weights + after) * _ROUNDING)[:1]:
                return {
                    "source": problem.labels[tails[first + at]],
                    "target": problem.labels[heads[first + at]],
                    "weight": plain_number(float(weights[at])),
                    "source_h": plain_number(float(before[at])),
                    "target_h": plain_number(float(after[at])),
                }
    return None


def _overestimated_node(problem: PathProblem, estimates: Floats, run: Run) -> dict[str, Any] | None:
    backward, target = GraphSpace(arcs_of(problem, run, backward=True)), int(problem.targets[0])
    workspace = workspace_of(problem, run)
    with run.uncounted():
        for _ in workspace.search(backward, DIJKSTRA, target, NO_STATE, run):
            pass
    costs = workspace.costs()
    for node in np.flatnonzero(estimates > costs * _ROUNDING)[:1]:
        h, cost = plain_number(float(estimates[node])), plain_number(float(costs[node]))
        return {"node": problem.labels[node], "h": h, "cost": cost}
    return None
