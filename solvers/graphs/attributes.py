"""Attributes of edges and of nodes, and the rules for which of them is the weight."""

import itertools
import re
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
NODE_WEIGHT = "node_weight"
_NAMES_SHOWN = 20
# A number as a sheet shows it: $5, 1,234.50, 12 km, 30%.
_AMOUNT = re.compile(r"-?[$€£¥]? ?\d[\d.,'\s]{0,30}(km|mi|m|min|h|s|kg|\s[A-Z]{3}|[$€£¥%])?")
_MEANT_AS_WEIGHT = ("weights", "wieght", "weigth", "nodeweight", "node_weight", "node weight")


def looks_numeric(text: str) -> bool:
    """Whether a user would take it for a number, even if we cannot read it as one."""
    return is_numeric_text(text) or bool(_AMOUNT.fullmatch(text))


class Attribute(Protocol):
    def is_numeric(self) -> bool:
        """Whether any edge or node has a number here."""

    def numbers(self) -> Floats:
        """A number for each edge or node, or an error that names the one without."""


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
        return any(map(looks_numeric, self.texts))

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


@dataclass(frozen=True)
class LazyColumn:
    """Numbers that are parsed, and so can be at fault, only if they are asked for."""

    parse: Callable[[], Floats]

    def is_numeric(self) -> bool:
        return True

    def numbers(self) -> Floats:
        return self.parse()


class RecordAttributes(Mapping[str, Attribute]):
    """Of edges or nodes that are each a dictionary. With `textual`, "1.5" is a number."""

    def __init__(
        self,
        records: Sequence[Mapping[str, Any]],
        place: Place,
        structural: frozenset[str] = frozenset(),
        *,
        textual: bool = False,
        noun: str = "edge",
    ) -> None:
        self.records, self.place, self.textual, self.noun = records, place, textual, noun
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
            and (is_number(value) or (isinstance(value, str) and looks_numeric(value)))
        ]


@dataclass(frozen=True)
class _RecordColumn:
    owner: RecordAttributes
    name: str

    def is_numeric(self) -> bool:
        return self.name in self.owner.numeric_names()

    def numbers(self) -> Floats:
        name, records = self.name, enumerate(self.owner.records)
        return self._read([one[name] if name in one else self._default(at) for at, one in records])

    def numbers_with_gaps(self) -> Floats:
        values = [record.get(self.name) for record in self.owner.records]
        numbers = self._read([0 if value is None else value for value in values])
        numbers[[value is None for value in values]] = np.nan
        return numbers

    def _read(self, values: list[Any]) -> Floats:
        if self.owner.textual:
            return numbers_from_text(list(map(str, values)), self.owner.place)
        return numbers_from_json(values, self.owner.place)

    def _default(self, position: int) -> int:
        """As in networkx, a missing `weight` is 1, unless there is some other number."""
        others = self.owner.numeric_in(self.owner.records[position])
        if self.name.casefold() == WEIGHT and not others:
            return 1
        has = f"; it has {_listed(others)}" if others else ""
        raise InvalidError(
            f"this {self.owner.noun} has no {shown(self.name)}{has}", **self.owner.place(position)
        )


def choose_weights(
    attributes: Mapping[str, Attribute],
    edge_count: int,
    options: Mapping[str, Any],
    defaults: Sequence[str] = (WEIGHT,),
) -> Floats:
    """The attribute that `weight` names; else the first of `defaults`, or 1 if none could be."""
    names = [options[WEIGHT]] if WEIGHT in options else defaults
    if names[0] is None or edge_count == 0:
        return np.ones(edge_count)
    for name in names:
        if attribute := _named(attributes, name):
            return attribute.numbers()
    if WEIGHT not in options and not any(one.is_numeric() for one in attributes.values()):
        return np.ones(edge_count)
    raise _no_such(attributes, "edge", names, WEIGHT)


def choose_node_weights(
    attributes: Mapping[str, Attribute], node_count: int, options: Mapping[str, Any]
) -> Floats:
    """The attribute that `node_weight` names; by default `weight`, else 1."""
    name = options.get(NODE_WEIGHT, WEIGHT)
    if name is not None and (attribute := _named(attributes, name)):
        return attribute.numbers()
    expected = NODE_WEIGHT in options or any(one.lower() in _MEANT_AS_WEIGHT for one in attributes)
    if name is None or not expected or node_count == 0:
        return np.ones(node_count)
    raise _no_such(attributes, "node", [name], NODE_WEIGHT)


def node_numbers(attributes: Mapping[str, Attribute], name: str) -> Floats | None:
    """With NaN for each node that lacks the attribute; None if all do."""
    attribute = _named(attributes, name)
    if isinstance(attribute, _RecordColumn):
        return attribute.numbers_with_gaps()
    return attribute.numbers() if attribute else None


def _named(attributes: Mapping[str, Attribute], name: str) -> Attribute | None:
    """In any letter case, if that leaves no doubt."""
    alike = [one for one in attributes if one.casefold() == name.casefold()]
    if len(alike) > 1 and name not in alike:
        raise InvalidError(f"Each of {_listed(alike)} could be {shown(name)}; spell it one way")
    return attributes[alike[0]] if len(alike) == 1 else attributes.get(name)


def _no_such(
    attributes: Mapping[str, Attribute], noun: str, names: Sequence[str], option: str
) -> InvalidError:
    numeric = [one for one, attribute in attributes.items() if attribute.is_numeric()]
    have = f"their numeric attributes are {_listed(numeric)}" if numeric else "they have no numbers"
    advice = f"name one with {option}=NAME, or use {option}=null to count each {noun} as 1"
    lacking = " or ".join(map(shown, names))
    return InvalidError(f"the {noun}s have no {lacking}; {have}: {advice}", field=option)


def _listed(names: list[str]) -> str:
    return ", ".join(map(shown, names[:_NAMES_SHOWN]))
