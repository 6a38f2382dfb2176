"""Borůvka's spanning tree: in each round, every group of stops takes its lightest way out."""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Integers
from solvers.kernels import inlined, widened
from solvers.problems.tsp.space.distances import FAR, StopArray


class Forest(NamedTuple):
    groups: StopArray  # of each stop, named by one of its members
    # By group, its lightest way out: the weight, the caller's name for it, and where it leads.
    lightest: Integers
    exits: Integers
    targets: StopArray


def new_forest(size: int) -> Forest:
    groups = np.arange(size, dtype=np.int32)
    return Forest(groups, np.full(size, FAR), np.empty(size, np.int64), np.empty(size, np.int32))


@inlined
def reset(forest: Forest) -> None:
    for stop in range(len(forest.groups)):
        forest.groups[stop], forest.lightest[stop] = stop, FAR


@inlined
def merge_groups(forest: Forest, tree: Integers, found: int) -> int:
    """Add the ways out to the `found` edges of the tree. Returns how many it then has."""
    groups = forest.groups
    for group in range(len(groups)):
        if forest.lightest[group] != FAR:
            forest.lightest[group] = FAR
            one, other = _root(groups, group), _root(groups, widened(forest.targets[group]))
            if one != other:  # ways out can close a cycle only if they are all as light
                groups[max(one, other)] = min(one, other)
                tree[found] = forest.exits[group]
                found += 1
    for stop in range(len(groups)):  # each points to a lower one, which is already done
        groups[stop] = groups[np.uint32(groups[stop])]
    return found


@inlined
def _root(groups: StopArray, stop: int) -> int:
    while groups[np.uint32(stop)] != stop:
        grandparent = groups[np.uint32(groups[np.uint32(stop)])]
        groups[np.uint32(stop)], stop = grandparent, widened(grandparent)
    return stop
