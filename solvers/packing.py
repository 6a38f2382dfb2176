"""Problems and solutions as bytes: NumPy's own archive format, never pickle."""

import dataclasses
import io
import typing
from typing import Any

import numpy as np
import orjson

from solvers.arrays import AnyArray
from solvers.reading.labels import Labels

_SECONDS_PER_BYTE = 1.5e-9


def loading_seconds(problem: Any) -> float:
    """About how long a worker takes to fetch and unpack the problem."""
    return sum(np.asarray(one).nbytes for one in _arrays(problem).values()) * _SECONDS_PER_BYTE


def pack_problem(problem: Any) -> bytes:
    """Equal problems give equal bytes, so a hash of them can name the problem."""
    return _archived(_arrays(problem))


def unpack_problem(problem_type: type[Any], packed: bytes) -> Any:
    return problem_type(**_fields_in(packed, problem_type))


def pack_question(posed: Any, stored: Any) -> bytes:
    """The fields that posing a question to a stored problem has replaced."""
    changed = {
        field.name: _as_array(getattr(posed, field.name))
        for field in dataclasses.fields(posed)
        if getattr(posed, field.name) is not getattr(stored, field.name)
    }
    return _archived(changed)


def with_question(stored: Any, packed_question: bytes) -> Any:
    return dataclasses.replace(stored, **_fields_in(packed_question, type(stored)))


def pack_array(array: AnyArray) -> bytes:
    buffer = io.BytesIO()
    np.save(buffer, array, allow_pickle=False)
    return buffer.getvalue()


def unpack_array(packed: bytes) -> AnyArray:
    array: AnyArray = np.load(io.BytesIO(packed))
    return array


def _archived(arrays: dict[str, Any]) -> bytes:
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **arrays)
    return buffer.getvalue()


def _fields_in(packed: bytes, problem_type: type[Any]) -> dict[str, Any]:
    with np.load(io.BytesIO(packed)) as archive:
        return {
            field.name: _restored(archive[field.name], field.type)
            for field in dataclasses.fields(problem_type)
            if field.name in archive.files
        }


def _arrays(problem: Any) -> dict[str, Any]:
    values = {field.name: getattr(problem, field.name) for field in dataclasses.fields(problem)}
    return {name: _as_array(value) for name, value in values.items()}


def _as_array(value: Any) -> Any:
    if isinstance(value, dict):
        return np.frombuffer(orjson.dumps(value, option=orjson.OPT_SORT_KEYS), np.uint8)
    return value.stored if isinstance(value, Labels) else value


def _restored(array: AnyArray, declared: object) -> Any:
    if typing.get_origin(declared) is dict:
        return orjson.loads(array.data)
    if declared is Labels:
        return Labels(array)
    return array.item() if array.ndim == 0 else array
