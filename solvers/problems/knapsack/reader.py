"""Items from JSON, from a table, or from a file in Pisinger's plain layout."""

from collections.abc import Mapping
from typing import Any

import marshmallow
import numpy as np
from marshmallow import fields

from solvers.errors import InvalidError, shown
from solvers.limits import Limits
from solvers.problems.knapsack.decimals import (
    DIGITS,
    Decimals,
    decimals_from_json,
    decimals_from_text,
    whole_decimals,
)
from solvers.problems.knapsack.problem import Knapsack
from solvers.reading.fields import ID_SCHEMA, NUMBER_SCHEMA, Bulk, Schema, described
from solvers.reading.labels import Labels
from solvers.reading.numbers import Place, is_number
from solvers.reading.records import Layout, Records, records_from_json, records_from_table
from solvers.reading.source import Source
from solvers.reading.table import decimal_field, read_table
from solvers.reading.text import Lines

_LAYOUT = Layout(
    names=(
        ("id", "item", "itemid", "name", "itemname", "sku"),
        ("value", "values", "profit", "benefit", "utility", "worth"),
        ("weight", "weights", "size", "mass"),
    ),
    shapes=(("value", "weight"),),
)
_TABLE_FIELDS = ("id_column", "value_column", "weight_column", "decimal")
_ITEM = {
    "type": "object",
    "required": ["value", "weight"],
    "properties": {"id": ID_SCHEMA, "value": NUMBER_SCHEMA, "weight": NUMBER_SCHEMA},
}
_NO_CAPACITY = np.empty((2, 0), np.int64)


class _ExactNumber(fields.Float):
    """Left as it came: an integer past 2^53 would not survive being made a float."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> float:
        if not is_number(value):
            raise marshmallow.ValidationError(f"{shown(value)} is not a number")
        number: float = value
        return number


class ItemsSchema(Schema):
    items = Bulk(_ITEM, "With an `id` on all or on none; then they are known by position, from 0.")
    id_column = fields.String(metadata=described("CSV: the column of the ids."))
    value_column = fields.String(metadata=described("CSV: the column of the values."))
    weight_column = fields.String(metadata=described("CSV: the column of the weights."))
    decimal = decimal_field()


class CapacitySchema(Schema):
    capacity = _ExactNumber(metadata=described("Required, unless the file or instance has one."))


def read_items(source: Source) -> Knapsack:
    if source.format != "csv":
        source.refuse(_TABLE_FIELDS, "applies only to format=csv")
    if source.file is None:
        return _from_json(source.fields, source.limits)
    source.refuse(("items",), "cannot be added to a file")
    with source.lines() as text:
        if source.format == "pisinger":
            return _from_pisinger(text, source.limits)
        table = read_table(text, _LAYOUT.is_header)
        source.limits.check_size(len(table.rows) - 1, things="items")
        records = records_from_table(table, _LAYOUT, source.fields)
        if not records.columns["value"]:
            raise InvalidError("The file has no items below its header")
        return _from_records(records)


def read_capacity(number: float) -> Decimals:
    def place(_: int) -> dict[str, Any]:
        return {"field": "capacity"}

    return _not_negative(decimals_from_json([number], place), "the capacity", place)


def _from_json(body: Mapping[str, Any], limits: Limits) -> Knapsack:
    if "items" not in body:
        raise InvalidError('is required, as in [{"value": 3, "weight": 2}]', field="items")
    limits.check_size(len(body["items"]), things="items")
    return _from_records(records_from_json(body["items"], "items", _LAYOUT))


def _from_records(records: Records, capacity: Decimals = _NO_CAPACITY) -> Knapsack:
    read = decimals_from_text if records.textual else decimals_from_json
    values, weights = (read(records.columns[name], records.place) for name in ("value", "weight"))
    weights = _not_negative(weights, "a weight", records.place)
    return Knapsack(records.labels(), values, weights, capacity)


def _from_pisinger(text: str, limits: Limits) -> Knapsack:
    """`ITEMS CAPACITY`, then `VALUE WEIGHT` for each item, and perhaps a line of 0s and 1s."""
    lines = Lines.of(text, comments=("#",))
    header, body = lines.first(1), lines.after(1)
    words = header.texts[0].split() if header else []
    if len(words) != 2 or not words[0].isdecimal():
        lines.header("ITEMS CAPACITY", lengths=())  # says what is wrong
    count, place = int(words[0][:100]), header.place
    limits.check_size(count, line=header.numbers[0], things="items")
    capacity = _not_negative(decimals_from_text(words[1:], place), "the capacity", place)
    if len(body) == count + 1 and _is_selection(body.texts[-1], count):
        body = body.first(count)
    body.expect_count(count, "items", header.numbers[0])
    if (whole := body.whole_table(width=2)) is not None:
        values, weights = map(whole_decimals, whole.T)
        weights = _not_negative(weights, "a weight", body.place)
        return Knapsack(Labels.counting(count, first=0), values, weights, capacity)
    cells = body.words("VALUE WEIGHT", widths=(2,))
    columns = {"value": cells[0::2], "weight": cells[1::2]}
    return _from_records(Records(columns, body.place, textual=True), capacity)


def _is_selection(line: str, count: int) -> bool:
    marks = line.split()
    return len(marks) == count and set(marks) <= {"0", "1"}


def _not_negative(numbers: Decimals, what: str, place: Place) -> Decimals:
    if len(negative := np.flatnonzero(numbers[DIGITS] < 0)):
        raise InvalidError(f"{what} cannot be negative", **place(int(negative[0])))
    return numbers
