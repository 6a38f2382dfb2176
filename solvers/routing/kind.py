"""The base of the kinds that find paths."""

import abc
import dataclasses
from collections.abc import Mapping
from typing import Any, ClassVar, Protocol, TypeVar

from solvers.arrays import AnyArray, Indices
from solvers.kind import CheckedKind, Verdict
from solvers.options import Options, OptionsSchema
from solvers.reading.fields import Schema
from solvers.reading.source import Source
from solvers.routing.check import check_routes, read_routes
from solvers.routing.ends import merged_ends, read_ends, require_ends
from solvers.routing.network import Network
from solvers.routing.routes import Routes
from solvers.routing.schema import EndsSchema, PathsSchema, RoutingOptionsSchema

_SECONDS_TO_WRITE_A_PATH = 1.5e-6


class Asked(Protocol):
    """A problem's dataclass has these fields, which are empty until it is posed."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def sources(self) -> Indices: ...

    @property
    def targets(self) -> Indices: ...


Problem = TypeVar("Problem", bound=Asked)


class RoutingKind(CheckedKind[Problem]):
    algorithms: ClassVar[tuple[str, ...]] = (
        "auto",
        "astar",
        "greedy",
        "dijkstra",
        "weighted-astar",
    )
    default_time_limit = 60.0
    storable = True
    question_schema: ClassVar[type[Schema]] = EndsSchema
    options_schema: ClassVar[type[OptionsSchema]] = RoutingOptionsSchema
    solution_schema: ClassVar[type[Schema]] = PathsSchema

    @abc.abstractmethod
    def network(self, problem: Problem) -> Network:
        """A view of the problem, made at no cost."""

    def pose(self, problem: Problem, source: Source) -> Problem:
        sources, targets = read_ends(self.network(problem), source)
        return dataclasses.replace(problem, sources=sources, targets=targets)

    def merged_question(self, kept: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
        return merged_ends(kept, given)

    def check_options(self, problem: Problem, options: Options) -> None:
        require_ends(problem.sources, problem.targets)

    def answer_seconds(self, problem: Problem, options: Options) -> float:
        """The search itself keeps time for the routes, as it learns how long they are."""
        return len(problem.sources) * _SECONDS_TO_WRITE_A_PATH

    def read_solution(
        self, problem: Problem, solution: Mapping[str, Any], by_text: bool
    ) -> AnyArray:
        network, paths = self.network(problem), solution["paths"]
        return read_routes(network, problem.sources, problem.targets, paths, by_text).packed()

    def check(self, problem: Problem, solution: AnyArray) -> Verdict:
        return check_routes(self.network(problem), Routes.unpacked(solution))
