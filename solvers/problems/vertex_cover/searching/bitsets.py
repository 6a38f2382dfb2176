"""One component as rows of bits, and the two things that the exact search does with them."""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Integers
from solvers.kernels import inlined, widened
from solvers.kernels.bits import count_ones, trailing_zeros
from solvers.problems.vertex_cover.adjacency import Adjacency, degree, row

NONE = -1
_VERTICES = 1 << 16  # more than a component has, so that one number can hold a degree and a vertex


class BitGraph(NamedTuple):
    """Its vertices are called *bits*. A set of them is `words` integers, at an offset in `sets`."""

    sets: Integers  # each bit's neighbours, then sets that the search uses
    vertices: Integers  # of each bit
    weights: Integers
    scratch: Integers


@inlined
def get(bits: BitGraph, at: int) -> int:
    return widened(bits.sets[np.uint64(at)])


@inlined
def put(bits: BitGraph, at: int, word: int) -> None:
    bits.sets[np.uint64(at)] = word


@inlined
def flip(bits: BitGraph, offset: int, bit: int) -> None:
    bits.sets[np.uint64(offset + (bit >> 6))] ^= 1 << (bit & 63)


@inlined
def has(bits: BitGraph, offset: int, bit: int) -> bool:
    return get(bits, offset + (bit >> 6)) >> (bit & 63) & 1 != 0


@inlined
def load(bits: BitGraph, graph: Adjacency, first: int, size: int, words: int) -> None:
    """Number the vertices from the end, each time the one with most neighbours left.

    The search branches on the last bits first, so those are the ones that remove the most.
    """
    left = bits.scratch  # a vertex's degree until it is numbered, and then ~bit
    for vertex in range(size):
        left[vertex] = degree(graph, first + vertex)
    for bit in range(size - 1, -1, -1):
        most = 0
        for vertex in range(size):
            most = max(most, left[vertex] * _VERTICES + vertex)
        busiest = most % _VERTICES
        left[busiest], bits.vertices[bit] = ~bit, first + busiest
        bits.weights[bit] = graph.weights[first + busiest]
        for entry in row(graph, first + busiest):
            left[graph.neighbours[entry] - first] -= left[graph.neighbours[entry] - first] > 0
    for at in range(size * words):
        put(bits, at, 0)
    for bit in range(size):
        for entry in row(graph, bits.vertices[bit]):
            flip(bits, bit * words, ~left[graph.neighbours[entry] - first])


@inlined
def is_safe(bits: BitGraph, bit: int, within: int, words: int) -> bool:
    """Whether some optimum within the set has it: its few neighbours are a clique, no heavier."""
    count, one, other = 0, NONE, NONE
    for word in range(words):
        near = get(bits, bit * words + word) & get(bits, within + word)
        count += count_ones(near)
        if count > 2:
            return False
        while near:
            one, other = 64 * word + trailing_zeros(near), one
            near &= near - 1
    if one != NONE and bits.weights[one] > bits.weights[bit]:
        return False
    return other == NONE or (
        bits.weights[other] <= bits.weights[bit] and has(bits, one * words, other)
    )


@inlined
def first_clique(bits: BitGraph, within: int, spare: int, words: int, members: Integers) -> int:
    """List a maximal clique of the lowest bits in a set, and return its size."""
    size = 0
    for word in range(words):
        put(bits, spare + word, get(bits, within + word))
    for word in range(words):
        candidates = get(bits, spare + word)
        while candidates:
            bit = 64 * word + trailing_zeros(candidates)
            members[np.uint64(size)] = bit
            size += 1
            candidates &= get(bits, bit * words + word)
            for later in range(word + 1, words):
                put(bits, spare + later, get(bits, spare + later) & get(bits, bit * words + later))
    return size
