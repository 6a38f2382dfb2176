"""Routing problems to test with, and their answers by brute force in plain Python."""

import itertools
import math

import numpy as np


def hard_tsp(seed=0):
    return {"points": np.random.default_rng(seed).integers(10_000, size=(230, 2)).tolist()}


def plane_matrix(points):
    return [[math.dist(here, there) for there in points] for here in points]


def road_matrix(count, seed=0, detour=0.15):
    """Like a routing engine's: tenths of a second, and a little different each way."""
    rng = np.random.default_rng(seed)
    straight = np.array(plane_matrix(rng.random((count, 2)) * 10_000))
    return (straight * (1 + detour * rng.random((count, count)))).round(1).tolist()


def route_length(matrix, route, round_trip=True):
    """Infinite if a leg has no way."""
    route = [*route, route[0]] if round_trip and len(route) > 1 else route
    legs = [matrix[here][there] for here, there in itertools.pairwise(route)]
    return math.inf if None in legs else sum(legs)


def shortest_by_permutations(matrix, start=None, end=None, round_trip=True):
    return min(
        route_length(matrix, route, round_trip)
        for route in itertools.permutations(range(len(matrix)))
        if start in (None, route[0]) and end in (None, route[-1])
    )


def shortest_by_subsets(matrix, start=None, end=None, round_trip=True):
    """For up to about 16 stops."""
    legs = np.nan_to_num(np.array(matrix, float), nan=np.inf)
    count, start = len(legs), 0 if round_trip else start
    sets, paths = np.arange(1 << count), np.full((1 << count, count), np.inf)
    for first in range(count) if start is None else [start]:
        paths[1 << first, first] = 0
    for size, last in itertools.product(range(2, count + 1), range(count)):
        ours = sets[(np.bitwise_count(sets) == size) & (sets >> last & 1 == 1)]
        paths[ours, last] = (paths[ours ^ 1 << last] + legs[:, last]).min(axis=1)
    whole = paths[-1] + (legs[:, 0] if round_trip else 0)
    return whole.min() if end is None else whole[end]


def tsplib(distance, coordinates):
    rows = [" ".join(map(str, [city, *row])) for city, row in enumerate(coordinates, 1)]
    header = [f"DIMENSION: {len(rows)}", f"EDGE_WEIGHT_TYPE: {distance}", "NODE_COORD_SECTION"]
    return "\n".join(["TYPE: TSP", *header, *rows, "EOF"])
