"""A vector of 32 floats for kernels, to run 32 searches in step.

Numba's own vectoriser keeps a running sum over lanes in memory; this type keeps it in
registers. LLVM splits it into whatever vector width the processor has.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import types
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

LANES = 32
LaneArray = NDArray[np.float32]

_CACHE_LINE = 64
_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_ZERO = ir.Constant(_VECTOR, None)


def lane_rows(count: int) -> LaneArray:
    """An uninitialised (count, LANES) array whose rows start on cache lines."""
    spare = np.empty(count * LANES + _CACHE_LINE // 4, np.float32)
    skipped = -spare.ctypes.data % _CACHE_LINE // 4
    return spare[skipped : skipped + count * LANES].reshape(count, LANES)


class _LanesType(types.Type):
    pass


_lanes = _LanesType("lanes")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


def _address(context: Any, builder: Any, array_type: Any, array: Any, offset: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [offset]), _VECTOR.as_pointer())


@intrinsic
def load(_typing: Any, array: Any, offset: Any) -> Any:
    """The lanes that start at a flat offset of a contiguous array."""

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, array, *values), align=4)

    return _lanes(array, types.int64), emit


@intrinsic
def store(_typing: Any, array: Any, offset: Any, lanes: Any) -> Any:
    """Write lanes at a flat offset of a contiguous array."""

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, array, *values[:2]), align=4)

    return types.void(array, types.int64, _lanes), emit


@intrinsic
def broadcast(_typing: Any, number: Any) -> Any:
    """One number in every lane."""

    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        first = builder.insert_element(_ZERO, values[0], ir.IntType(32)(0))
        from_first = ir.Constant(ir.VectorType(ir.IntType(32), LANES), None)
        return builder.shuffle_vector(first, first, from_first)

    return _lanes(types.float32), emit


@intrinsic
def multiply_add(_typing: Any, left: Any, right: Any, addend: Any) -> Any:
    """left * right + addend, lane by lane."""

    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        product = builder.fmul(values[0], values[1], flags=["contract"])
        return builder.fadd(product, values[2], flags=["contract"])

    return _lanes(_lanes, _lanes, _lanes), emit


@intrinsic
def negate_where(_typing: Any, lanes: Any, test: Any) -> Any:
    """Negate each lane in which `test` is zero or more."""

    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        chosen = builder.fcmp_ordered(">=", values[1], _ZERO)
        return builder.select(chosen, builder.fneg(values[0]), values[0])

    return _lanes(_lanes, _lanes), emit
