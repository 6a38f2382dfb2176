"""Four bitboards in one vector, to work in four directions at once.

In a kernel they take the operators &, |, +, << and >> (which shifts in zeros).
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, models, overload, register_model

_WORD = ir.IntType(64)
_VECTOR = ir.VectorType(_WORD, 4)
_INSTRUCTIONS = {
    operator.and_: "and_",
    operator.or_: "or_",
    operator.add: "add",
    operator.lshift: "shl",
    operator.rshift: "lshr",
}


class _QuadType(types.Type):
    pass


_quad = _QuadType("quad")


@register_model(_QuadType)
class _QuadModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


@intrinsic
def quad(_typing: Any, first: Any, second: Any, third: Any, fourth: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        vector = ir.Constant(_VECTOR, None)
        for place, value in enumerate(values):
            vector = builder.insert_element(vector, value, _WORD(place))
        return vector

    return _quad(*[types.int64] * 4), emit


@intrinsic
def union(_typing: Any, vector: Any) -> Any:
    """The bits that are set in any of the four."""

    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        signature = ir.FunctionType(_WORD, [_VECTOR])
        name = "llvm.vector.reduce.or.v4i64"
        return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), values)

    return types.int64(_quad), emit


@intrinsic
def where_any(_typing: Any, test: Any, vector: Any) -> Any:
    """Each of the four whose `test` has a bit set, and zero for the others."""

    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        zero = ir.Constant(_VECTOR, None)
        return builder.select(builder.icmp_unsigned("!=", values[0], zero), values[1], zero)

    return _quad(_quad, _quad), emit


def _define(python_operator: Callable[..., Any], instruction: str) -> None:
    @intrinsic
    def apply(_typing: Any, left: Any, right: Any) -> Any:
        return _quad(_quad, _quad), lambda _, builder, __, pair: getattr(builder, instruction)(
            *pair
        )

    @overload(python_operator, jit_options={"forceinline": True, "_nrt": False})
    def resolve(left: Any, right: Any) -> Any:
        def on_quads(left: Any, right: Any) -> Any:
            return apply(left, right)

        return on_quads if left == right == _quad else None


for _operator, _instruction in _INSTRUCTIONS.items():
    _define(_operator, _instruction)
