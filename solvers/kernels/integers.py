"""Integer arithmetic in kernels."""

from typing import Any

import numpy as np

from solvers.kernels.decorators import inlined


@inlined
def widened(index: np.integer[Any]) -> int:
    """A narrow or unsigned integer as a plain one. Numba's own `int` would leave it as it is."""
    return np.int64(index)  # type: ignore[return-value]
