"""The edges that are to be covered: those sent, or their complement."""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Indices
from solvers.pacing import chunks
from solvers.problems.vertex_cover.problem import CoverProblem
from solvers.run import Run

_ROWS_PER_CHUNK = 64


class Edges(NamedTuple):
    tails: Indices
    heads: Indices
    looped: Flags  # for each node, whether a loop forces it into the cover


def edges_to_cover(problem: CoverProblem, run: Run) -> Edges:
    tails, heads = problem.tails, problem.heads
    looped = np.zeros(len(problem.weights), np.bool_)
    if problem.complement:
        return Edges(*_complement(problem, run), looped)
    for first, last in chunks(len(tails), run):
        looped[tails[first:last][tails[first:last] == heads[first:last]]] = True
    return Edges(tails, heads, looped)


def _complement(problem: CoverProblem, run: Run) -> tuple[Indices, Indices]:
    """The reader has seen to it that a matrix of all pairs is no larger than the job."""
    size = len(problem.weights)
    joined = np.zeros((size, size), np.bool_)
    for first, last in chunks(len(problem.tails), run):
        ends = problem.tails[first:last], problem.heads[first:last]
        joined[np.minimum(*ends), np.maximum(*ends)] = True
    pairs, count = np.empty((2, size * size // 2), np.uint32), 0
    for first, last in chunks(size, run, _ROWS_PER_CHUNK):
        tails, heads = np.triu(~joined[first:last], first + 1).nonzero()
        pairs[:, count : count + len(tails)] = tails + first, heads
        count += len(tails)
    return pairs[0, :count], pairs[1, :count]
