"""Names for the array types that the core passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]
# Unsigned, because Numba then leaves out the check for a negative index.
Indices = NDArray[np.uint32]
AnyArray = NDArray[Any]
