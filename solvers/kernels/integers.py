"""Integer arithmetic in kernels."""

import numpy as np

from solvers.kernels.decorators import inlined


@inlined
def widened(index: np.uint32) -> int:
    """An unsigned index as a plain integer. Numba's own `int` would leave it unsigned."""
    return np.int64(index)  # type: ignore[return-value]
