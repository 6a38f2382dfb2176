"""Adding the 64 bits of a word to as many byte-sized tallies, in vector instructions."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import types
from numba.extending import intrinsic
from numpy.typing import NDArray

Tallies = NDArray[np.uint8]

_BITS, _BYTES = (ir.VectorType(ir.IntType(width), 64) for width in (1, 8))


@intrinsic
def _adjust(_typing: Any, tallies: Any, first: Any, added: Any, taken: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> None:
        data = context.make_array(tallies)(context, builder, values[0]).data
        address = builder.bitcast(builder.gep(data, [values[1]]), _BYTES.as_pointer())
        plus, minus = (builder.zext(builder.bitcast(word, _BITS), _BYTES) for word in values[2:])
        total = builder.add(builder.load(address, align=1), builder.sub(plus, minus))
        builder.store(total, address, align=1)

    return types.void(tallies, types.int64, types.int64, types.int64), emit


# adjust(tallies, first, added, taken): tallies[first + i] += bit i of added - bit i of taken.
adjust: Callable[[Tallies, int, int, int], None] = _adjust
