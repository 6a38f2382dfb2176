"""Lists of arcs and shortcuts that can grow and shrink."""

from typing import NamedTuple

import numpy as np

from solvers.arrays import AnyArray, Indices, Integers
from solvers.kernels import inlined, widened

OUT, IN = range(2)
NO_MIDDLE = 2**32 - 1

# `other` is the node at the far end, and `middle` the one that a shortcut passes over.
_LINK = np.dtype([("cost", np.float64), ("other", np.uint32), ("middle", np.uint32)], align=True)
_LIST = np.dtype([("first", np.uint32), ("size", np.uint32), ("room", np.uint32)], align=True)


class Links(NamedTuple):
    """Each node has a list OUT and a list IN. If the graph is undirected, they are one list."""

    lists: AnyArray
    pool: AnyArray  # a list that outgrows its room moves to the end
    used: Integers  # of the pool
    directed: bool


def new_links(nodes: int, capacity: int, directed: bool) -> Links:
    lists = np.zeros(nodes * (1 + directed), _LIST)
    return Links(lists, np.empty(capacity, _LINK), np.zeros(1, np.int64), directed)


@inlined
def list_number(links: Links, node: int, side: int) -> np.uint64:
    return np.uint64(2 * node + side if links.directed else node)


@inlined
def span(links: Links, node: int, side: int) -> tuple[int, int]:
    """Where in the pool the list is."""
    entry = links.lists[list_number(links, node, side)]
    return widened(entry.first), widened(entry.first) + widened(entry.size)


@inlined
def degree(links: Links, node: int, side: int) -> int:
    return widened(links.lists[list_number(links, node, side)].size)


@inlined
def position(links: Links, node: int, side: int, other: int) -> int:
    """Of the link with the other node, or the list's end if there is none."""
    at, end = span(links, node, side)
    while at < end and links.pool[np.uint64(at)].other != other:
        at += 1
    return at


@inlined
def give_room(links: Links, node: int, side: int, room: int) -> None:
    first, end = span(links, node, side)
    entry, moved = links.lists[list_number(links, node, side)], links.used[0]
    for at in range(first, end):
        links.pool[moved + at - first] = links.pool[at]
    entry.first, entry.room = moved, room
    links.used[0] += room


@inlined
def add(links: Links, node: int, side: int, other: int, cost: float, middle: int) -> None:
    """Link the other node, unless a link as cheap is there. The pool must have room."""
    entry = links.lists[list_number(links, node, side)]
    place = position(links, node, side, other) - entry.first
    if place == entry.size:
        if entry.size == entry.room:
            give_room(links, node, side, 2 * entry.size + 1)
        entry.size += 1
    elif links.pool[entry.first + place].cost <= cost:
        return
    link = links.pool[entry.first + place]
    link.cost, link.other, link.middle = cost, other, middle


@inlined
def remove(links: Links, node: int, side: int, other: int) -> None:
    last = span(links, node, side)[1] - 1
    links.pool[position(links, node, side, other)] = links.pool[last]
    links.lists[list_number(links, node, side)].size -= 1


@inlined
def copy_list(old: Links, node: int, side: int, new: Links, numbers: Indices) -> None:
    """Into `new`, where each node v is called numbers[v]."""
    first, end = span(old, node, side)
    entry = new.lists[list_number(new, widened(numbers[node]), side)]
    entry.first, entry.size, entry.room = new.used[0], end - first, end - first
    for at in range(first, end):
        link, copy = old.pool[at], new.pool[new.used[0]]
        copy.cost, copy.other = link.cost, numbers[link.other]
        copy.middle = NO_MIDDLE if link.middle == NO_MIDDLE else numbers[link.middle]
        new.used[0] += 1
