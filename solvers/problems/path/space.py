"""A graph as a state space, with every kind of estimate. One class, so it compiles once."""

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from solvers.algorithms.best_first import Workspace
from solvers.arrays import Floats
from solvers.graphs.graph import Graph
from solvers.kernels import inlined, widened
from solvers.problems.path.arcs import Arcs
from solvers.problems.path.question import ZERO
from solvers.run import Run

# What a node's row of marks holds, and so how two rows give a distance:
NOTHING = 0
PLANE = 1  # x and y
BLOCKS = 2  # the same, for travel along the axes
SPHERE = 3  # a unit vector; the distance is in metres on the Earth
POTENTIALS = 4  # values that no arc lowers by more than its cost
GIVEN = 5  # h itself

EARTH_RADIUS = 6_371_009.0  # the mean, as OSMnx has it
_SHORT_HALF_CHORD = 4e-4  # 5 km: within it, two terms give the arc sine to rounding
_LONGEST_HALF_CHORD = 1 - 1e-6  # nearer to 1, the arc sine magnifies rounding


class Gauge(NamedTuple):
    """h = scale·distance."""

    metric: int
    marks: Floats
    scale: float = 1.0
    rounds_up: bool = False  # which is safe if all costs are whole, and makes ties in f exact


@dataclass(frozen=True)
class Heuristic:
    name: str
    gauge: Gauge
    admissible: bool = True
    consistent: bool = True
    details: dict[str, Any] = field(default_factory=dict)  # for the result
    warning: str = ""

    def report(self) -> dict[str, Any]:
        verdicts = {"admissible": self.admissible, "consistent": self.consistent}
        return {"name": self.name, **verdicts, **self.details}


NO_HEURISTIC = Heuristic(ZERO, Gauge(NOTHING, np.empty((0, 0))))


class GraphSpace(NamedTuple):
    arcs: Arcs
    gauge: Gauge = NO_HEURISTIC.gauge

    def arcs_from(self, state: int, parent: int, goal: int) -> tuple[int, int]:
        firsts = self.arcs.firsts
        return widened(firsts[np.uint64(state)]), widened(firsts[np.uint64(state + 1)])

    def arc_head(self, arc: int) -> int:
        return widened(self.arcs.heads[np.uint64(arc)])

    def arc_cost(self, arc: int) -> float:
        return float(self.arcs.costs[np.uint64(arc)])

    def estimate(self, state: int, goal: int) -> float:
        gauge = self.gauge
        h = gauge.scale * distance(gauge.metric, gauge.marks, state, goal)
        return float(np.ceil(h)) if gauge.rounds_up else h


def workspace_of(graph: Graph, run: Run, *, backward: bool = False) -> Workspace:
    return run.prepared.part(("workspace", backward), lambda: Workspace(len(graph.labels)))


@inlined
def distance(metric: int, marks: Floats, start: int, end: int) -> float:
    here, there = np.uint64(start), np.uint64(end)
    if metric == NOTHING:
        return 0.0
    if metric == GIVEN:
        return float(marks[here, 0])
    if metric == POTENTIALS:
        drop = 0.0
        for column in range(marks.shape[1]):
            drop = max(drop, marks[here, column] - marks[there, column])
        return drop
    across, up = marks[here, 0] - marks[there, 0], marks[here, 1] - marks[there, 1]
    if metric == BLOCKS:
        return float(abs(across) + abs(up))
    if metric == PLANE:
        return math.sqrt(across * across + up * up)
    deep = marks[here, 2] - marks[there, 2]
    half_chord = 0.5 * math.sqrt(across * across + up * up + deep * deep)
    if half_chord < _SHORT_HALF_CHORD:
        return 2 * EARTH_RADIUS * half_chord * (1 + half_chord * half_chord * (1 / 6))
    return 2 * EARTH_RADIUS * math.asin(min(half_chord, _LONGEST_HALF_CHORD))
