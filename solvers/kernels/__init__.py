"""How hot loops are compiled: `@kernel`, `@inlined` and `@compiled_protocol`."""

from solvers.kernels.decorators import compiled_protocol, inlined, kernel
from solvers.kernels.integers import widened

__all__ = ["compiled_protocol", "inlined", "kernel", "widened"]
