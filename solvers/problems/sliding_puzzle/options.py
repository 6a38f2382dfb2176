"""The options of a puzzle's solve."""

from collections.abc import Mapping
from typing import Any

from marshmallow import ValidationError, validate, validates_schema

from solvers.problems.sliding_puzzle.estimator import Heuristic
from solvers.reading.fields import Choice, Integer, described
from solvers.routing.schema import RoutingOptionsSchema

BEST_FIRST = ("astar", "greedy", "dijkstra", "weighted-astar")
DEFAULT_MAX_STATES = 8_000_000


class PuzzleOptionsSchema(RoutingOptionsSchema):
    class Meta:
        exclude = ("costs_only",)

    heuristic = Choice(
        tuple(heuristic.value for heuristic in Heuristic),
        metadata=described("Default: pattern databases, where the puzzle is hard enough."),
    )
    max_states = Integer(
        validate=validate.Range(10, 2 * DEFAULT_MAX_STATES),
        metadata=described(
            f"Positions that a best-first search may keep. Default {DEFAULT_MAX_STATES:,}."
        ),
    )

    @validates_schema
    def _check_best_first(self, data: Mapping[str, Any], **_: object) -> None:
        algorithm = chosen_algorithm(data.get("algorithm", "auto"), data)
        for name in ("trace", "max_states"):
            if data.get(name) and algorithm not in BEST_FIRST:
                raise ValidationError(f"applies only to algorithm={', '.join(BEST_FIRST)}", name)


def chosen_algorithm(named: str, options: Mapping[str, Any]) -> str:
    return "astar" if named == "auto" and options.get("trace") else named
