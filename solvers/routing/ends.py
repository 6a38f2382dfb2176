"""Reading which paths are asked for: `source` and `target`, or `queries`."""

import itertools
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from solvers.arrays import Indices
from solvers.errors import InvalidError, TooLargeError, shown
from solvers.reading.labels import UNKNOWN
from solvers.reading.numbers import Place
from solvers.reading.source import Source
from solvers.routing.network import Network

MOST_QUERIES = 1_000_000
_SINGLE = ("source", "target")


def read_ends(network: Network, source: Source) -> tuple[Indices, Indices]:
    """The sources and the targets. A problem may be stored with either or both left out."""
    if "queries" not in source.fields:
        return _single_end(network, source, "source"), _single_end(network, source, "target")
    source.refuse(_SINGLE, "cannot be given together with queries")
    ends = known_states(
        network,
        _paired(source.fields["queries"]),
        "queries" in source.by_text,
        lambda end: {"field": "queries", "index": end // 2},
    )
    return ends[0::2].copy(), ends[1::2].copy()


def require_ends(sources: Indices, targets: Indices) -> None:
    for name, ends in zip(_SINGLE, (sources, targets), strict=True):
        if not len(ends):
            raise InvalidError("is missing: give source and target, or queries", field=name)


def merged_ends(kept: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """One way of asking displaces the other."""
    displaced = set(_SINGLE if "queries" in given else ())
    if given.keys() & _SINGLE:
        displaced.add("queries")
    return {name: value for name, value in kept.items() if name not in displaced} | dict(given)


def known_states(network: Network, ids: Sequence[Any], by_text: bool, place: Place) -> Indices:
    states = network.find(ids, by_text)
    if len(unknown := np.flatnonzero(states == UNKNOWN)):
        raise InvalidError(network.why_unknown(ids[unknown[0]]), **place(int(unknown[0])))
    return states.astype(np.uint32)


def flattened_pairs(pairs: list[Any], field: str, shape: str) -> list[Any]:
    if set(map(type, pairs)) - {list} or set(map(len, pairs)) - {2}:
        index = next(at for at, one in enumerate(pairs) if type(one) is not list or len(one) != 2)
        raise InvalidError(f"{shown(pairs[index])} is not {shape}", field=field, index=index)
    return list(itertools.chain.from_iterable(pairs))


def _single_end(network: Network, source: Source, name: str) -> Indices:
    ids = [source.fields[name]] if name in source.fields else []
    return known_states(network, ids, name in source.by_text, lambda _: {"field": name})


def _paired(queries: list[Any]) -> list[Any]:
    if not queries:
        raise InvalidError("must have at least one [source, target]", field="queries")
    if len(queries) > MOST_QUERIES:
        problem = f"{len(queries):,} are past the limit of {MOST_QUERIES:,}"
        raise TooLargeError(problem, field="queries")
    return flattened_pairs(queries, "queries", "[source, target]")
