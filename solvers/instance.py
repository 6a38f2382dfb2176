"""A problem that is stored once and asked about many times."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from solvers.errors import InvalidError, shown
from solvers.kind import Kind


@dataclass(frozen=True)
class Instance:
    problem: Any  # with no question posed
    kept: Mapping[str, Any]  # the options that it was read with, and any question
    by_text: frozenset[str] = frozenset()  # those of `kept` that came in a query string
    digest: str = ""  # of the packed problem, once it is stored

    def completed(
        self, kind: Kind[Any], body: Mapping[str, Any], query: Mapping[str, str]
    ) -> dict[str, Any]:
        """A request's body, with the kept question where the request asks none of its own."""
        asked = kind.question_schema._declared_fields
        kept = {name: value for name, value in self.kept.items() if name in asked}
        given = {name: value for name, value in body.items() if value is not None}
        merged = kind.merged_question(kept, {**query, **given})
        return {**body, **{name: merged[name] for name in merged.keys() - query.keys()}}

    def refuse_changes(self, kind: Kind[Any], given: Mapping[str, Any]) -> None:
        """The problem has been read; an option for reading it can only be repeated."""
        for name in given.keys() & kind.problem_schema._declared_fields.keys():
            if name not in self.kept:
                problem = "cannot be given with `instance`"
            elif given[name] != self.kept[name]:
                problem = f"was {shown(self.kept[name])} when the instance was stored"
            else:
                continue
            raise InvalidError(f"{problem}; store the problem again to change it", field=name)


# From an id to the instance. It raises whatever its interface answers for an unknown id.
FindInstance = Callable[[Kind[Any], str], Instance]
