"""A loop as an array of stops, with each stop's place in it."""

from typing import NamedTuple

import numpy as np

from solvers.kernels import inlined, widened
from solvers.problems.tsp.space.distances import StopArray


class Tour(NamedTuple):
    order: StopArray
    places: StopArray


def new_tour(order: StopArray) -> Tour:
    places = np.empty_like(order)
    places[order] = np.arange(len(order), dtype=np.int32)
    return Tour(order.copy(), places)


@inlined
def wrapped(place: int, size: int) -> int:
    """place % size, for a place that is less than one lap out."""
    return place + size * (place < 0) - size * (place >= size)


@inlined
def stop_at(tour: Tour, place: int) -> int:
    return widened(tour.order[np.uint32(wrapped(place, len(tour.order)))])


@inlined
def place_of(tour: Tour, stop: int) -> int:
    return widened(tour.places[np.uint32(stop)])


@inlined
def steps_between(tour: Tour, origin: int, stop: int, heading: int) -> int:
    """How far the stop is from the place `origin`, going up (+1) or down (-1) the array."""
    return wrapped((place_of(tour, stop) - origin) * heading, len(tour.order))


@inlined
def reverse(tour: Tour, first: int, count: int) -> None:
    """Reverse so many stops from this place on, which may run round the array's end."""
    order, places, size = tour.order, tour.places, len(tour.order)
    low, high, swaps = first, wrapped(first + count - 1, size), count // 2
    while swaps:
        unbroken = min(swaps, size - low, high + 1)
        for step in range(unbroken):
            left, right = np.uint32(low + step), np.uint32(high - step)
            one, other = order[left], order[right]
            order[left], order[right] = other, one
            places[np.uint32(other)], places[np.uint32(one)] = left, right
        low, high = wrapped(low + unbroken, size), wrapped(high - unbroken, size)
        swaps -= unbroken
