"""A graph or grid as the user sent it: all that reading ends and checking routes need."""

import abc
from collections.abc import Sequence
from typing import Any

from solvers.arrays import AnyArray, Flags, Floats, Indices, Integers
from solvers.routing.routes import Routes


class Network(abc.ABC):
    """Its states are the numbers of its nodes or cells. It shares no code with a search."""

    @abc.abstractmethod
    def find(self, ids: Sequence[Any], by_text: bool) -> Integers:
        """The state of each id, or UNKNOWN if no route could pass there."""

    @abc.abstractmethod
    def why_unknown(self, id_: Any) -> str:
        """A message that names an id which `find` did not find."""

    @abc.abstractmethod
    def ids(self, states: Indices) -> list[Any]:
        """Each state as users write it."""

    def listing(self, states: Indices) -> list[Any] | AnyArray:
        """The same, or a contiguous array that gives the same JSON sooner."""
        return self.ids(states)

    @abc.abstractmethod
    def step_costs(self, tails: Indices, heads: Indices) -> Floats:
        """The least cost of each single step; infinite where there is no such step."""

    @abc.abstractmethod
    def connects(self, sources: Indices, targets: Indices) -> Flags:
        """Whether any route leads from each source to its target."""

    def priced(self, routes: Routes) -> Routes:
        """With the costs of the listed routes worked out afresh."""
        queries, tails, heads = routes.steps()
        return routes.costing(queries, self.step_costs(tails, heads))
