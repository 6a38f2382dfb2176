"""One solve of `path`: the choice of a heuristic and of a method, and what the answer adds."""

from collections.abc import Iterator
from typing import Any

from solvers.algorithms.best_first import Outcome, Workspace
from solvers.arrays import AnyArray
from solvers.errors import shown
from solvers.options import Options
from solvers.problems.path.arcs import Arcs, arcs_of, choices_along
from solvers.problems.path.check import GraphNetwork
from solvers.problems.path.geometry import best_geometric, geometric
from solvers.problems.path.hierarchy.build import Hierarchy
from solvers.problems.path.hierarchy.query import Climber
from solvers.problems.path.parallel import name_parallel_edges
from solvers.problems.path.preprocessing import Preprocessing
from solvers.problems.path.problem import AUTO, PathProblem
from solvers.problems.path.question import GEOMETRIC, LANDMARKS, TABLE, ZERO
from solvers.problems.path.regions import cut_off
from solvers.problems.path.space import NO_HEURISTIC, GraphSpace, Heuristic
from solvers.problems.path.table import checked_table
from solvers.routing.answer import Path
from solvers.routing.routes import Routes
from solvers.routing.search import RouteSearch
from solvers.run import Run

HIERARCHY = "contraction-hierarchy"
_TARGETS_WORTH_A_TREE = 8  # for each source: then one Dijkstra search beats as many A* searches
_QUERIES_TO_FORECAST_FROM = 4
_UNLIMITED = 2**62


class PathSearch(RouteSearch):
    def __init__(
        self, problem: PathProblem, options: Options, initial: AnyArray | None, run: Run
    ) -> None:
        ends = problem.sources, problem.targets
        super().__init__(GraphNetwork(problem), ends, options, initial, run)
        self._problem = problem
        self._heuristic: Heuristic | None = None
        self._preprocessing = Preprocessing(problem, run)
        self._workspace = run.prepared.part("workspace", lambda: Workspace(len(problem.labels)))
        self._arcs: Arcs | None = None

    def improve(self) -> None:
        problem, run, algorithm = self._problem, self.run, self.options.algorithm
        self._arcs = arcs_of(problem, run)
        if not self.traces:
            self.rule_out(cut_off(problem, problem.sources, problem.targets, run))
        if algorithm == HIERARCHY:
            self._preprocessing.hierarchy().work_for(run)
            if not self._climb(self._preprocessing.built_hierarchy()):
                self.warnings.append("This graph does not suit a contraction hierarchy.")
                self._search_to_the_end(self._chosen_heuristic())
        elif algorithm == AUTO == problem.heuristic and not self.traces and not run.budget.steps:
            self._search_and_preprocess()
        else:
            self._search_to_the_end(self._chosen_heuristic())

    def completed(self, routes: Routes) -> Routes:
        assert self._arcs  # routes were searched for
        queries, tails, heads = routes.steps()
        edges = choices_along(self._arcs, tails, heads).edges
        return routes.costing(queries, self._problem.weights[edges])

    def solution(self, paths: list[Path], routes: Routes) -> dict[str, Any]:
        if self._arcs and self.with_nodes:
            name_parallel_edges(self._problem, self._arcs, routes, paths)
        return {"paths": paths, "heuristic": self._heuristic and self._heuristic.report()}

    def _search_and_preprocess(self) -> None:
        preprocessing, run = self._preprocessing, self.run
        may_build, seconds_searched = True, 0.0
        while not self._climb(preprocessing.built_hierarchy()):
            searching = self._searching(preprocessing.built_landmarks() or self._chosen_heuristic())
            began, asked, allowance = run.elapsed(), self.queries_left(), 0.0
            for _ in searching:
                answered = asked - self.queries_left()
                if may_build and answered >= _QUERIES_TO_FORECAST_FROM:
                    forecast = (run.elapsed() - began) / answered * self.queries_left()
                    if allowance := preprocessing.allowance(forecast):
                        break
            seconds_searched += run.elapsed() - began
            if not allowance:
                if may_build:
                    preprocessing.invest(seconds_searched)
                return
            may_build = preprocessing.work_for(allowance)

    def _search_to_the_end(self, heuristic: Heuristic) -> None:
        for _ in self._searching(heuristic):
            pass

    def _searching(self, heuristic: Heuristic) -> Iterator[None]:
        shares_trees = False
        if self.options.algorithm in (AUTO, HIERARCHY):
            free = self._problem.heuristic == AUTO and not self.traces
            if free and self.queries_left() >= _TARGETS_WORTH_A_TREE * self.group_by_source():
                heuristic = NO_HEURISTIC
            self.algorithm = "dijkstra" if heuristic is NO_HEURISTIC else "astar"
            shares_trees = free and heuristic is NO_HEURISTIC
        self._heuristic, self.admissible = heuristic, heuristic.admissible
        space = GraphSpace(arcs_of(self._problem, self.run), heuristic.gauge)
        priorities = self.priorities(consistent=heuristic.consistent)
        return self.searching(space, priorities, self._workspace, shares_trees=shares_trees)

    def _climb(self, hierarchy: Hierarchy | None) -> bool:
        """Answer the remaining queries from the hierarchy, if there is one."""
        if hierarchy is None:
            return False
        self.algorithm, self._heuristic = HIERARCHY, None
        climber = self.run.prepared.part("climber", lambda: Climber(hierarchy))

        def answer(steps: int) -> tuple[Outcome, int]:
            return climber.answer(self.batch, steps, int(min(self.run.steps_left(), _UNLIMITED)))

        for _ in self.in_slices(answer, climber.grow_heaps):
            pass
        return True

    def _chosen_heuristic(self) -> Heuristic:
        problem, run, name = self._problem, self.run, self._problem.heuristic
        if self.options.algorithm == "dijkstra" or name == ZERO:
            return NO_HEURISTIC
        if name == TABLE:
            return self._checked_table()
        if name == LANDMARKS:
            self._preprocessing.landmarks().work_for(run)
            return self._preprocessing.built_landmarks() or NO_HEURISTIC
        if name in GEOMETRIC:
            return self._usable(geometric(problem, name, run))
        if len(problem.points):
            return self._usable(best_geometric(problem, run))
        if problem.points_fault:
            self._warn(f"The coordinates were not used: {problem.points_fault}.")
        elif self.options.algorithm in ("greedy", "weighted-astar"):
            self._warn("The nodes have no coordinates, so h is 0. Try heuristic=landmarks.")
        return NO_HEURISTIC

    def _usable(self, heuristic: Heuristic) -> Heuristic:
        if heuristic.gauge.scale:
            return heuristic
        self._warn(
            "An edge of weight 0 joins two places, so distance says nothing of cost; h is 0."
        )
        return NO_HEURISTIC

    def _checked_table(self) -> Heuristic:
        self.admissible = False  # until the check has ended
        heuristic = checked_table(self._problem, self._workspace, self.run)
        if fault := heuristic.details["overestimate"]:
            self._warn(
                f"The heuristic is not admissible: h is {fault['h']} at {shown(fault['node'])}, "
                f"from where the target costs {fault['cost']}. A path may not be the shortest."
            )
        return heuristic

    def _warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)
