"""For formats that may write an undirected edge once in each direction."""

import numpy as np

from solvers.arrays import Floats, Indices


def first_unmirrored(tails: Indices, heads: Indices, weights: Floats) -> int | None:
    """The position of an arc with no reverse of the same weight, or None if all have one."""
    forward = tails.astype(np.uint64) << np.uint64(32) | heads
    backward = heads.astype(np.uint64) << np.uint64(32) | tails
    arcs, reverses = np.lexsort((weights, forward)), np.lexsort((weights, backward))
    differs = (forward[arcs] != backward[reverses]) | (weights[arcs] != weights[reverses])
    if not differs.any():
        return None
    # Both lists are sorted, so at their first difference the smaller entry has no partner.
    arc, reverse = arcs[differs.argmax()], reverses[differs.argmax()]
    arc_is_smaller = (forward[arc], weights[arc]) < (backward[reverse], weights[reverse])
    return int(arc if arc_is_smaller else reverse)
