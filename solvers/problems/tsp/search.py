"""One solve of a routing problem."""

import math
from typing import Any

import numpy as np

from solvers.arrays import AnyArray
from solvers.kind import Answer, Search
from solvers.options import Options
from solvers.problems.tsp import auto
from solvers.problems.tsp.bounds import shortest_legs, subsets
from solvers.problems.tsp.bounds.reach import rule_out_islands
from solvers.problems.tsp.check import leg_lengths
from solvers.problems.tsp.crowds import search_merged
from solvers.problems.tsp.incumbent import Incumbent, TooCoarseError
from solvers.problems.tsp.named import search_by_name
from solvers.problems.tsp.problem import NO_WAY, Metric, Stops
from solvers.problems.tsp.space.boxes import new_boxes
from solvers.problems.tsp.space.candidates import find_candidates
from solvers.problems.tsp.space.distances import full_table, loop_length
from solvers.problems.tsp.space.layout import lay_out, with_ends_in_place
from solvers.problems.tsp.space.places import crowded_places
from solvers.problems.tsp.space.terrain import Terrain
from solvers.problems.tsp.tours.nearest import nearest_neighbour_tour
from solvers.problems.tsp.work import charge
from solvers.reading.numbers import exact_sum
from solvers.run import Phase, Run

_IMPOSSIBLE = "No route visits every stop without a leg that has no way."
_NOT_FOUND = "No route that avoids the legs with no way was found, but there may be one."


class TspSearch(Search):
    def __init__(self, stops: Stops, options: Options, initial: AnyArray | None, run: Run) -> None:
        self._stops, self._options, self._run = stops, options, run
        self._initial = None if initial is None else with_ends_in_place(stops, initial)
        self._best: Incumbent | None = None  # until the stops are laid out
        self._is_auto = options.algorithm == "auto"
        self._first_method = "as-given" if self._is_auto else options.algorithm

    def improve(self) -> None:
        ceiling = math.inf
        while True:
            try:
                return self._search(ceiling)
            except TooCoarseError:
                assert self._best is not None
                self._first_method = self._best.method
                self._initial, self._best = self.state(), None
                ceiling = 2 * self._length(self._initial)

    def state(self) -> AnyArray:
        best, initial = self._best, self._initial
        if best is None:
            as_given = np.arange(self._stops.count)
            return with_ends_in_place(self._stops, as_given) if initial is None else initial
        route = best.layout.route_of(best.order)
        # Rounding can hide a slight loss.
        if initial is not None and self._length(initial) <= self._length(route):
            return initial
        return route

    def answer(self) -> Answer:
        stops, best, route = self._stops, self._best, self.state()
        legs = leg_lengths(stops, route)
        method, bound = (best.method, best.users_bound()) if best else (self._first_method, None)
        if (legs == NO_WAY).any():
            proved = best is not None and best.impossible
            solution = self._solution([], [], "impossible" if proved else "not_found")
            warning = _IMPOSSIBLE if proved else _NOT_FOUND
            return Answer(None, solution, method, None if proved else bound, warnings=[warning])
        ids, length = stops.labels.stored, exact_sum(legs)
        tour = ids[route] if ids.dtype == np.int64 else stops.labels.select(route)
        are_whole = length < 2**53 and (legs == np.floor(legs)).all()
        solution = self._solution(tour, legs.astype(np.int64) if are_whole else legs, "found")
        optimal = length == 0 or (best is not None and best.optimal)
        bound = None if bound is None else min(bound, length)
        return Answer(length, solution, method, bound, optimal, stops.labels.warnings())

    def _solution(self, tour: object, legs: object, status: str) -> dict[str, Any]:
        stops = self._stops
        unit = {Metric.GREAT_CIRCLE: "metres", Metric.GEO: "kilometres"}.get(Metric(stops.metric))
        facts = {"round_trip": stops.round_trip, "distance": str(stops.metric), "unit": unit}
        return {"tour": tour, "legs": legs, "status": status, **facts}

    def _length(self, route: AnyArray) -> float:
        return float(leg_lengths(self._stops, route).sum())

    def _search(self, ceiling: float) -> None:
        run, options, initial = self._run, self._options, self._initial
        run.checkpoint()
        layout = lay_out(self._stops, run, ceiling)
        run.checkpoint()
        first = with_ends_in_place(self._stops, layout.listed) if initial is None else initial
        best = Incumbent(layout, layout.loop_of(first), self._first_method, options.stop_at, run)
        self._best = best
        if self._is_auto and initial is None and self._stops.metric != Metric.MATRIX:
            best.method = "space-filling-curve"
        if layout.distances.size > subsets.MOST_STOPS:
            self._search_large(best)
        else:
            self._search_tiny(best)

    def _search_tiny(self, best: Incumbent) -> None:
        run, distances = self._run, best.layout.distances
        run.phase = Phase.SOLVING
        if self._is_auto or len(distances.points) <= 2:
            order, steps = subsets.shortest_loop(full_table(distances, run))
            charge(run, steps)
            best.settle(order, "exact")
        else:
            shortest_legs.prove(best, *shortest_legs.among_all(distances, run))
            rule_out_islands(best, run)
            search_by_name(best, self._options, run)

    def _search_large(self, best: Incumbent) -> None:
        run, distances = self._run, best.layout.distances
        best.take_stock()
        run.checkpoint()
        boxes = new_boxes(distances.points)
        candidates = find_candidates(distances, boxes, run)
        shortest_legs.prove(best, *shortest_legs.among_candidates(distances, candidates))
        run.phase = Phase.SOLVING
        if self._initial is None:
            order = nearest_neighbour_tour(distances, candidates, run)
            method = "nearest-neighbour" if self._is_auto else self._first_method
            best.offer(order, loop_length(distances, order), method)
        rule_out_islands(best, run)
        if not self._is_auto:
            search_by_name(best, self._options, run)
            return
        terrain = Terrain(distances, candidates)
        if places := crowded_places(best.layout, run):
            auto.raise_bound(terrain, boxes, best, run)  # their shortest legs are all zero
            search_merged(places, self._search_of, best, run)
        auto.solve(terrain, boxes, best, run)

    def _search_of(self, stops: Stops, initial: AnyArray, run: Run) -> Search:
        return TspSearch(stops, self._options, initial, run)
