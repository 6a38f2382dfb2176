"""Edge attributes, and the rule for which of them is the weight."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from solvers.arrays import Floats
from solvers.errors import InvalidError, shown
from solvers.reading.numbers import (
    Place,
    is_number,
    is_numeric_text,
    numbers_from_json,
    numbers_from_text,
)

WEIGHT = "weight"
_NAMES_SHOWN = 20


class Attribute(Protocol):
    def is_numeric(self) -> bool:
        """Whether any edge has a number here."""

    def numbers(self) -> Floats:
        """A number for each edge, or an error that names the edge without one."""


@dataclass(frozen=True)
class NumberColumn:
    values: Floats

    def is_numeric(self) -> bool:
        return True

    def numbers(self) -> Floats:
        return self.values


@dataclass(frozen=True)
class TextColumn:
    texts: list[str]
    place: Place
    normalise: Callable[[list[str]], list[str]] = list

    def is_numeric(self) -> bool:
        return any(map(is_numeric_text, self.texts))

    def numbers(self) -> Floats:
        return numbers_from_text(self.normalise(self.texts), self.place)


@dataclass(frozen=True)
class ValueColumn:
    """JSON values, converted only if they are asked for."""

    values: list[Any]
    place: Place

    def is_numeric(self) -> bool:
        return True

    def numbers(self) -> Floats:
        return numbers_from_json(self.values, self.place)


class RecordAttributes(Mapping[str, Attribute]):
    """The attributes of edges that are each a dictionary. With `textual`, "1.5" is a number."""

    def __init__(
        self,
        records: Sequence[Mapping[str, Any]],
        place: Place,
        structural: frozenset[str] = frozenset(),
        *,
        textual: bool = False,
    ) -> None:
        self.records, self.place, self.textual = records, place, textual
        names = dict.fromkeys(itertools.chain.from_iterable(records))
        self._names = {name: None for name in names if name not in structural}
        self._numeric: set[str] | None = None

    def __getitem__(self, name: str) -> Attribute:
        if name not in self._names:
            raise KeyError(name)
        return _RecordColumn(self, name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def numeric_names(self) -> set[str]:
        if self._numeric is None:
            self._numeric = set()
            for record in self.records:
                self._numeric.update(self.numeric_in(record))
        return self._numeric

    def numeric_in(self, record: Mapping[str, Any]) -> list[str]:
        return [
            name
            for name, value in record.items()
            if name in self._names
            and (is_number(value) or (isinstance(value, str) and is_numeric_text(value)))
        ]


@dataclass(frozen=True)
class _RecordColumn:
    owner: RecordAttributes
    name: str

    def is_numeric(self) -> bool:
        return self.name in self.owner.numeric_names()

    def numbers(self) -> Floats:
        name, owner = self.name, self.owner
        values = [
            record[name] if name in record else self._default(position)
            for position, record in enumerate(owner.records)
        ]
        if owner.textual:
            return numbers_from_text(list(map(str, values)), owner.place)
        return numbers_from_json(values, owner.place)

    def _default(self, position: int) -> int:
        """As in networkx, a missing `weight` is 1, unless the edge has some other number."""
        others = self.owner.numeric_in(self.owner.records[position])
        if self.name == WEIGHT and not others:
            return 1
        has = f"; it has {_listed(others)}" if others else ""
        raise InvalidError(
            f"this edge has no {shown(self.name)}{has}", **self.owner.place(position)
        )


def choose_weights(
    attributes: Mapping[str, Attribute], edge_count: int, options: Mapping[str, Any]
) -> Floats:
    """The attribute that the `weight` option names; by default `weight`, or 1 if none could be."""
    name = options.get(WEIGHT, WEIGHT)
    if name is None or edge_count == 0:
        return np.ones(edge_count)
    if name in attributes:
        return attributes[name].numbers()
    if len(alike := [one for one in attributes if one.casefold() == name.casefold()]) == 1:
        return attributes[alike[0]].numbers()
    numeric = [one for one, attribute in attributes.items() if attribute.is_numeric()]
    if not numeric and WEIGHT not in options:
        return np.ones(edge_count)
    have = f"their numeric attributes are {_listed(numeric)}" if numeric else "they have no numbers"
    advice = "name one with weight=NAME, or use weight=null to count each edge as 1"
    raise InvalidError(f"the edges have no {shown(name)}; {have}: {advice}", field=WEIGHT)


def _listed(names: list[str]) -> str:
    return ", ".join(map(shown, names[:_NAMES_SHOWN]))
