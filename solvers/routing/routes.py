"""The answers to a batch of queries, as arrays."""

import enum
from typing import NamedTuple, Self

import numpy as np

from solvers.arrays import AnyArray, Flags, Floats, Indices, Integers
from solvers.reading.numbers import exact_sum


class Status(enum.IntEnum):
    STOPPED = 0
    FOUND = 1
    UNREACHABLE = 2


STATUS_NAMES = tuple(status.name.lower() for status in Status)


class Routes(NamedTuple):
    """Each array but the last has an entry for each query."""

    sources: Indices
    targets: Indices
    statuses: Integers
    costs: Floats
    lengths: Integers  # how many states each lists: none unless found, or if only costs are kept
    states: Indices  # of one route after another

    @property
    def firsts(self) -> Integers:
        """Where each route starts in `states`."""
        return _firsts(self.lengths)

    def steps(self) -> tuple[Integers, Indices, Indices]:
        """The query, the state left and the state entered, for each step of each route."""
        queries = np.arange(len(self.lengths)).repeat(self.lengths)
        within = queries[1:] == queries[:-1]
        return queries[1:][within], self.states[:-1][within], self.states[1:][within]

    def costing(self, queries: Integers, step_costs: Floats) -> Self:
        """With the cost of each listed route as the sum of its steps."""
        sums = np.bincount(queries, step_costs, len(self.costs))
        return self._replace(costs=np.where(self.lengths > 0, sums, self.costs))

    def total(self) -> float | None:
        return exact_sum(self.costs) if (self.statuses == Status.FOUND).all() else None

    def replacing(self, which: Flags, other: "Routes") -> Self:
        lengths = np.where(which, other.lengths, self.lengths)
        firsts = np.where(which, other.firsts + len(self.states), self.firsts)
        return self._replace(
            statuses=np.where(which, other.statuses, self.statuses),
            costs=np.where(which, other.costs, self.costs),
            lengths=lengths,
            states=gathered(np.concatenate([self.states, other.states]), firsts, lengths),
        )

    def packed(self) -> Floats:
        """As the one array that a kind's solution must be."""
        return np.concatenate([[len(self.sources)], *self], dtype=np.float64)

    @classmethod
    def unpacked(cls, packed: AnyArray) -> Self:
        parts = np.split(packed[1:], int(packed[0]) * np.arange(1, len(cls._fields)))
        types = (np.uint32, np.uint32, np.int64, np.float64, np.int64, np.uint32)
        return cls._make(part.astype(dtype) for part, dtype in zip(parts, types, strict=True))


def gathered(states: Indices, firsts: Integers, lengths: Integers) -> Indices:
    """These stretches of `states`, one after another."""
    places: Integers = np.arange(lengths.sum()) + (firsts - _firsts(lengths)).repeat(lengths)
    return states[places]


def _firsts(lengths: Integers) -> Integers:
    firsts: Integers = lengths.cumsum() - lengths
    return firsts
