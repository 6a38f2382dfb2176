"""Which items each state has flipped, in one integer a state.

The low bits are the flips among the latest items. When they run out, the trails are put by
as a layer, and each state begins anew with its position in that layer in the high bits.
"""

import numpy as np

from solvers.arrays import Integers

_FLIP_BITS = 40  # which leaves room to number 2^23 states
_FLIPS = (1 << _FLIP_BITS) - 1


class Trails:
    def __init__(self) -> None:
        self._items: list[list[int]] = [[]]  # of each layer, and last those since
        self._layers: list[Integers] = []
        self.nbytes = 0

    def bit_for(self, item: int, trails: Integers) -> int:
        """The bit that stands for flipping this item, the next to be decided."""
        if len(self._items[-1]) == _FLIP_BITS:
            self._put_by(trails)
        self._items[-1].append(item)
        return 1 << len(self._items[-1]) - 1

    def flipped(self, trail: int) -> list[int]:
        found = []
        for depth in reversed(range(len(self._items))):
            if trail & _FLIPS:
                found += [item for bit, item in enumerate(self._items[depth]) if trail >> bit & 1]
            if depth:
                trail = int(self._layers[depth - 1][trail >> _FLIP_BITS])
        return found

    def _put_by(self, trails: Integers) -> None:
        layer = trails.copy()
        if self._layers:  # most states of the layer before have no heirs by now
            parents, before = layer >> _FLIP_BITS, self._layers[-1]
            has_heirs = np.zeros(len(before), np.bool_)
            has_heirs[parents] = True
            self._layers[-1] = before[has_heirs]
            self.nbytes -= before.nbytes - self._layers[-1].nbytes
            layer = layer & _FLIPS | (has_heirs.cumsum() - 1)[parents] << _FLIP_BITS
        self._layers.append(layer)
        self._items.append([])
        self.nbytes += layer.nbytes
        trails[:] = np.arange(len(trails)) << _FLIP_BITS
