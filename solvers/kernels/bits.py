"""Single instructions that Numba does not expose, for bitboards held in 64-bit integers."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from solvers.arrays import AnyArray, Integers
from solvers.kernels.decorators import inlined

_DEFINED_AT_ZERO = ir.Constant(ir.IntType(1), 0)


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    @intrinsic
    def typed(_typing: Any, bits: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, values: emit(builder, values[0])

    function: Callable[[int], int] = typed
    return function


count_ones = _instruction(lambda builder, bits: builder.ctpop(bits))
trailing_zeros = _instruction(lambda builder, bits: builder.cttz(bits, _DEFINED_AT_ZERO))
leading_zeros = _instruction(lambda builder, bits: builder.ctlz(bits, _DEFINED_AT_ZERO))


@intrinsic
def _copy_to_next(_typing: Any, array: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> None:
        view = context.make_array(array)(context, builder, values[0])
        size = builder.extract_value(view.strides, 0)
        source = builder.gep(
            builder.bitcast(view.data, cgutils.voidptr_t), [builder.mul(values[1], size)]
        )
        cgutils.raw_memcpy(builder, builder.gep(source, [size]), source, size, 1)

    return types.void(array, types.int64), emit


# array[row + 1] = array[row], for a contiguous array. Numba's own would allocate.
copy_to_next: Callable[[AnyArray, int], None] = _copy_to_next


@intrinsic
def _prefetch(_typing: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> None:
        data = context.make_array(array)(context, builder, values[0]).data
        address = builder.bitcast(builder.gep(data, [values[1]]), cgutils.voidptr_t)
        options = [ir.Constant(ir.IntType(32), value) for value in (0, 3, 1)]  # read, keep, data
        signature = ir.FunctionType(ir.VoidType(), [one.type for one in (address, *options)])
        hint = cgutils.get_or_insert_function(builder.module, signature, "llvm.prefetch.p0")
        builder.call(hint, [address, *options])

    return types.void(array, types.uint64), emit


# Start bringing array[index] into the processor's cache.
prefetch: Callable[[AnyArray, np.uint64], None] = _prefetch


@inlined
def list_bits(bits: int, out: Integers, at: int) -> int:
    """Write the numbers of the set bits from `out[at]` on. Returns where they end."""
    while bits:
        out[np.uint64(at)] = trailing_zeros(bits)
        bits &= bits - 1
        at += 1
    return at
