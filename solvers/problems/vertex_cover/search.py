"""One solve of a vertex cover problem."""

from functools import cached_property

import numpy as np

from solvers.arrays import AnyArray, Flags
from solvers.kind import Answer, Search
from solvers.options import Options
from solvers.problems.vertex_cover import auto
from solvers.problems.vertex_cover.adjacency import Adjacency, from_edges, value_of
from solvers.problems.vertex_cover.check import cover_weight
from solvers.problems.vertex_cover.edges import Edges, edges_to_cover
from solvers.problems.vertex_cover.greedy import choose_greedily
from solvers.problems.vertex_cover.incumbent import Incumbent
from solvers.problems.vertex_cover.problem import CoverProblem
from solvers.problems.vertex_cover.reducing.kernel import Kernel
from solvers.problems.vertex_cover.textbook import local
from solvers.problems.vertex_cover.textbook.matching import match
from solvers.problems.vertex_cover.units import measure
from solvers.run import Run


class CoverSearch(Search):
    def __init__(
        self, problem: CoverProblem, options: Options, initial: Flags | None, run: Run
    ) -> None:
        self._problem, self._options, self._initial, self._run = problem, options, initial, run
        chosen = np.zeros(len(problem.weights), np.bool_) if initial is None else ~initial
        method = "matching" if options.algorithm == "auto" else options.algorithm
        self._best = Incumbent(chosen, method, options.stop_at, run)

    @cached_property
    def _edges(self) -> Edges:
        return edges_to_cover(self._problem, self._run)

    @cached_property
    def _graph(self) -> Adjacency:
        assert self._best.units
        return from_edges(self._edges.tails, self._edges.heads, self._best.units.counts, self._run)

    def improve(self) -> None:
        best, run, algorithm = self._best, self._run, self._options.algorithm
        run.checkpoint()
        units = measure(self._problem.weights, self._edges, self._options.stop_at, run)
        best.begin(units)
        matched, ceiling = match(self._edges, units.counts, run)
        if algorithm in ("matching", "auto"):
            best.conclude(value_of(units.counts, matched), lambda: matched, "matching", ceiling)
        best.prove(ceiling)
        if algorithm == "auto":
            auto.solve(self._graph, self._edges.looped, self._initial, best, run)
        elif algorithm != "matching":
            kernel = Kernel.without(self._graph, self._edges.looped, run)
            local.solve(kernel, self._options, units.unit, best, run)

    def finish(self) -> None:
        """Drop the nodes that the cover does not need.

        A textbook search loses only those that weigh nothing, which it has no reason to drop.
        """
        best = self._best
        if best.units is None:
            return
        chosen = best.chosen()
        best.chosen = lambda: chosen
        thorough = self._options.algorithm == "auto" and not best.optimal
        suspects = ~chosen if thorough else ~chosen & (best.units.counts == 0)
        if suspects.any() and self._options.algorithm != "matching":
            order = np.flatnonzero(suspects & ~self._edges.looped)
            choose_greedily(self._graph, order, chosen, self._run)

    def state(self) -> AnyArray:
        return ~self._best.chosen()

    def answer(self) -> Answer:
        best, labels = self._best, self._problem.labels
        in_cover = self.state()
        objective = cover_weight(self._problem, in_cover)
        # Units that round may rank two covers wrongly.
        if self._initial is not None and cover_weight(self._problem, self._initial) < objective:
            in_cover, objective = self._initial, cover_weight(self._problem, self._initial)
        bound, optimal = 0.0, False
        if best.units:
            bound = best.units.lower_bound(best.lightest_possible())
            optimal = best.optimal and best.units.proves(best.lightest_possible(), objective)
        solution = {"cover": labels.select(in_cover), "independent_set": labels.select(~in_cover)}
        return Answer(objective, solution, best.method, bound, optimal, labels.warnings())
