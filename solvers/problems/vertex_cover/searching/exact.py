"""Branch and reduce on bitsets, one component after another.

A node has a set of candidates. It takes those that are safe, and covers the rest by cliques as
`cliques.py` does. A better set must use a vertex that is still uncovered once the cliques add up
to the best known value, so the node branches on only those (as in San Segundo's BBMC).
"""

from typing import Any, NamedTuple

import numpy as np

from solvers.arrays import AnyArray, Flags, Indices, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.kernels.bits import trailing_zeros
from solvers.pacing import Span
from solvers.problems.vertex_cover.adjacency import Adjacency
from solvers.problems.vertex_cover.effort import spend, steps_for
from solvers.problems.vertex_cover.searching.bitsets import (
    BitGraph,
    first_clique,
    flip,
    get,
    has,
    is_safe,
    load,
    put,
)
from solvers.problems.vertex_cover.searching.part import Part
from solvers.run import Run

MOST_VERTICES = 4500

_SPARSE_DEGREE = 12  # above this mean degree, looking for safe vertices does not pay
# A component that takes more steps makes way for the others, and gets four times as many later.
_FIRST_PATIENCE = 100_000
_IDLE = -1  # as a depth
_COMPONENT, _DEPTH, _SPENT, _PATIENCE, _OPEN, _MISSING = range(6)
# A node's branches run from its parent's `end` to its own, and are tried from the last.
_FRAME = np.dtype([("value", "i8"), ("path_length", "i8"), ("end", "i8")])
_BRANCH = np.dtype([("bit", "i8"), ("ceiling", "i8")])


class _Tree(NamedTuple):
    graph: Adjacency
    borders: Indices
    chosen: Flags
    values: Integers
    ceilings: Integers
    bits: BitGraph
    frames: AnyArray  # from depth 1
    branches: AnyArray
    path: Integers  # the bits chosen on the way to the node
    members: Integers
    counters: Integers


class BranchAndReduce:
    def __init__(self, part: Part, _run: Run) -> None:
        self._part, whole = part, part.whole
        size = min(MOST_VERTICES, int(whole.sizes().max()))
        vertices, weights, scratch, path, members = np.empty((5, size), np.int64)
        bits = BitGraph(
            np.empty((2 * size + 4) * _words(size), np.int64), vertices, weights, scratch
        )
        self._tree = _Tree(
            whole.graph,
            whole.borders,
            part.chosen,
            part.values,
            part.ceilings,
            bits,
            frames=np.zeros(size + 2, _FRAME),
            branches=np.empty(size * (size + 1) // 2, _BRANCH),
            path=path,
            members=members,
            counters=np.array([0, _IDLE, 0, _FIRST_PATIENCE, 0, 0]),
        )

    def take_turn(self, span: Span) -> None:
        part, counters = self._part, self._tree.counters
        is_open = (part.values < part.ceilings) & (part.whole.sizes() <= MOST_VERTICES)
        counters[_OPEN], counters[_MISSING] = np.count_nonzero(is_open), part.goal - part.value
        if not is_open[counters[_COMPONENT]]:  # another search has reached its ceiling
            counters[_DEPTH] = _IDLE
        try:
            spend(span, lambda _, steps: _search(self._tree, steps))
        finally:
            part.on_change("exact")


@inlined
def _words(size: int) -> int:
    return (size + 63) >> 6


@kernel
def _search(tree: _Tree, steps: int) -> int:
    counters, taken = tree.counters, 0
    while taken < steps and counters[_OPEN] > 0 and counters[_MISSING] > 0:
        component = counters[_COMPONENT]
        first = widened(tree.borders[component])
        size = tree.borders[component + 1] - first
        if counters[_DEPTH] == _IDLE:
            if size > MOST_VERTICES or tree.values[component] >= tree.ceilings[component]:
                _move_on(tree)
                taken += 1
                continue
            _begin(tree, first, size)
            taken += steps_for(size * size)
        elif not _branch(tree, size):
            tree.ceilings[component] = tree.values[component]
            counters[_OPEN] -= 1
            _move_on(tree)
            continue
        spent = steps_for(_expand(tree, first, size))
        taken, counters[_SPENT] = taken + spent, counters[_SPENT] + spent
        if counters[_SPENT] > counters[_PATIENCE] and counters[_OPEN] > 1:
            _move_on(tree)
    return taken


@inlined
def _move_on(tree: _Tree) -> None:
    counters = tree.counters
    counters[_DEPTH], counters[_COMPONENT] = _IDLE, (counters[_COMPONENT] + 1) % len(tree.values)
    if counters[_COMPONENT] == 0:
        counters[_PATIENCE] = min(4 * counters[_PATIENCE], 2**60)


@inlined
def _candidates(size: int, depth: int) -> int:
    """Where a node's set is. Before the root's lie two spare ones."""
    return (size + 1 + depth) * _words(size)


@inlined
def _begin(tree: _Tree, first: int, size: int) -> None:
    load(tree.bits, tree.graph, first, size, _words(size))
    for word in range(_words(size)):
        count = size - 64 * word
        put(tree.bits, _candidates(size, 1) + word, -1 if count >= 64 else (1 << count) - 1)
    tree.frames[1].value = tree.frames[1].path_length = 0
    tree.counters[_DEPTH], tree.counters[_SPENT] = 1, 0


@inlined
def _branch(tree: _Tree, size: int) -> bool:
    """Go to the next node that may hold a better set, if there is one."""
    best, words = tree.values[tree.counters[_COMPONENT]], _words(size)
    if best >= tree.ceilings[tree.counters[_COMPONENT]]:
        return False
    for depth in range(tree.counters[_DEPTH], 0, -1):
        frame, child = tree.frames[depth], tree.frames[depth + 1]
        if frame.end > tree.frames[depth - 1].end and tree.branches[frame.end - 1].ceiling > best:
            frame.end -= 1
            bit, here = tree.branches[frame.end].bit, _candidates(size, depth)
            flip(tree.bits, here, bit)
            _choose(tree, bit, frame, child, here, here + words, words)
            tree.counters[_DEPTH] = depth + 1
            return True
    return False


@inlined
def _choose(
    tree: _Tree, bit: int, frame: Any, result: Any, source: int, target: int, words: int
) -> None:
    """Add a bit to a frame's path, and copy its candidates without the bit's neighbours."""
    bits = tree.bits
    for word in range(words):
        put(bits, target + word, get(bits, source + word) & ~get(bits, bit * words + word))
    tree.path[frame.path_length] = bit
    result.value, result.path_length = frame.value + bits.weights[bit], frame.path_length + 1


@inlined
def _expand(tree: _Tree, first: int, size: int) -> int:
    """Reduce the node, keep it if it is the best, and list its branches. Returns the work done."""
    graph, component, looks = tree.graph, tree.counters[_COMPONENT], 0
    if graph.ends[first + size - 1] - graph.starts[first] <= _SPARSE_DEGREE * size:
        looks = _take_safe_bits(tree, size)
    frame = tree.frames[tree.counters[_DEPTH]]
    if frame.value > tree.values[component]:
        tree.counters[_MISSING] -= frame.value - tree.values[component]
        tree.values[component] = frame.value
        for vertex in range(first, first + size):
            tree.chosen[vertex] = False
        for at in range(frame.path_length):
            tree.chosen[tree.bits.vertices[tree.path[at]]] = True
    return (looks + _list_branches(tree, size)) * (2 + _words(size))


@inlined
def _take_safe_bits(tree: _Tree, size: int) -> int:
    bits, depth, words = tree.bits, tree.counters[_DEPTH], _words(size)
    frame, here, looks, length = tree.frames[depth], _candidates(size, depth), 0, -1
    while length < frame.path_length:
        length = frame.path_length
        for word in range(words):
            waiting = get(bits, here + word)
            while waiting:
                bit = 64 * word + trailing_zeros(waiting)
                waiting &= waiting - 1
                looks += 1
                if has(bits, here, bit) and is_safe(bits, bit, here, words):
                    flip(bits, here, bit)
                    _choose(tree, bit, frame, frame, here, here, words)
    return looks


@inlined
def _list_branches(tree: _Tree, size: int) -> int:
    bits, depth, words = tree.bits, tree.counters[_DEPTH], _words(size)
    uncovered, spare, left = _candidates(size, 0), _candidates(size, -1), bits.scratch
    for word in range(words):
        waiting = get(bits, _candidates(size, depth) + word)
        put(bits, uncovered + word, waiting)
        while waiting:
            bit = np.uint64(64 * word + trailing_zeros(waiting))
            left[bit] = bits.weights[bit]
            waiting &= waiting - 1
    ceiling, end, looks = tree.frames[depth].value, tree.frames[depth - 1].end, 1
    best = tree.values[tree.counters[_COMPONENT]]
    while True:
        count = first_clique(bits, uncovered, spare, words, tree.members)
        if count == 0:
            tree.frames[depth].end = end
            return looks
        amount = 2**62
        for at in range(count):
            amount = min(amount, left[np.uint64(tree.members[at])])
        ceiling, looks = ceiling + amount, looks + count + 1
        for at in range(count):
            member = tree.members[at]
            left[np.uint64(member)] -= amount
            if left[np.uint64(member)] == 0:
                flip(bits, uncovered, member)
                if ceiling > best:
                    tree.branches[end].bit, tree.branches[end].ceiling = member, ceiling
                    end += 1
