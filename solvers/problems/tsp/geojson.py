"""The route as a line on the Earth, and its stops as points."""

import numpy as np

from solvers.arrays import Floats
from solvers.drawing.earth import Feature, line_feature, point_feature
from solvers.drawing.solved import Solved
from solvers.problems.tsp.problem import Metric, Stops

_MOST_POINTS = 10_000


def places_on_earth(stops: Stops) -> Floats | None:
    """Longitudes and latitudes, in degrees."""
    on_earth = stops.metric in (Metric.GREAT_CIRCLE, Metric.GEO)
    return np.degrees(stops.coordinates[:, ::-1]) if on_earth else None


def features(solved: Solved[Stops]) -> list[Feature] | None:
    stops, solution, tour = solved.problem, solved.solution, solved.solution["tour"]
    if (places := places_on_earth(stops)) is None:
        return None
    visited = places[stops.labels.find(tour)]
    closed = np.concatenate([visited, visited[:1]]) if stops.round_trip else visited
    route = line_feature(closed, length=solved.objective, unit=solution["unit"], tour=tour)
    if len(tour) > _MOST_POINTS:
        return [route]
    return [route, *(point_feature(visited[at], id=id_, order=at) for at, id_ in enumerate(tour))]
