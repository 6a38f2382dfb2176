"""Problems and solutions as bytes, never by pickle.

A line of JSON gives each array's name, type and shape, and their raw bytes follow. NumPy's own
archives would take longer to open than a tiny job takes to solve.
"""

import dataclasses
import math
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
    return _archived({"": array})


def unpack_array(packed: bytes) -> AnyArray:
    return _opened(packed)[""]


def _archived(values: dict[str, Any]) -> bytes:
    arrays = {name: np.asarray(value, order="C") for name, value in values.items()}
    index = orjson.dumps([(name, one.dtype.str, one.shape) for name, one in arrays.items()])
    contents = (one.reshape(-1).view(np.uint8).data for one in arrays.values())
    return b"".join([index, b"\n", *contents])


def _opened(packed: bytes) -> dict[str, AnyArray]:
    """Copies, since Numba would compile each kernel again for arrays that are read-only."""
    arrays, offset = {}, packed.index(b"\n") + 1
    for name, dtype, shape in orjson.loads(packed[:offset]):
        array = np.frombuffer(packed, dtype, math.prod(shape), offset).reshape(shape)
        arrays[name] = array.copy()
        offset += array.nbytes
    return arrays


def _fields_in(packed: bytes, problem_type: type[Any]) -> dict[str, Any]:
    declared = {field.name: field.type for field in dataclasses.fields(problem_type)}
    return {name: _restored(array, declared[name]) for name, array in _opened(packed).items()}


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
