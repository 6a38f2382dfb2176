"""Whether a set of nodes is a cover, and its weight, from the graph as sent."""

import numpy as np

from solvers.arrays import Flags
from solvers.errors import shown
from solvers.kind import first_few
from solvers.problems.vertex_cover.problem import CoverProblem
from solvers.reading.numbers import exact_sum


def cover_weight(problem: CoverProblem, in_cover: Flags) -> float:
    return exact_sum(problem.weights * in_cover)


def uncovered(problem: CoverProblem, in_cover: Flags) -> list[str]:
    """A violation for each of the first edges that the cover misses."""
    if problem.complement:
        return _strangers_left_out(problem, in_cover)
    labels, tails, heads = problem.labels, problem.tails, problem.heads
    return first_few(
        ~(in_cover[tails] | in_cover[heads]),
        lambda at: f"the edge {shown([labels[tails[at]], labels[heads[at]]])} is not covered",
    )


def _strangers_left_out(problem: CoverProblem, in_cover: Flags) -> list[str]:
    """What a cover of the complement leaves out must be a clique of the graph as sent."""
    labels, left_out = problem.labels, np.flatnonzero(~in_cover)
    joined = np.zeros((len(labels), len(labels)), np.bool_)
    joined[problem.tails, problem.heads] = joined[problem.heads, problem.tails] = True

    def describe(at: int) -> str:
        pair = [labels[left_out[position]] for position in divmod(at, len(left_out))]
        return f"the edge {shown(pair)} of the complement is not covered"

    return first_few(np.triu(~joined[np.ix_(left_out, left_out)], 1).ravel(), describe)
