"""Judging routes: that each step exists, each cost adds up, and no route was overlooked.

Whether a route is the shortest is not judged.
"""

import itertools
from collections.abc import Mapping
from typing import Any

import numpy as np

from solvers.arrays import Flags, Indices
from solvers.errors import shown
from solvers.kind import MalformedSolutionError, Verdict, first_few
from solvers.reading.labels import UNKNOWN
from solvers.reading.numbers import is_number, plain_number
from solvers.routing.network import Network
from solvers.routing.routes import STATUS_NAMES, Routes, Status

_COST_TOLERANCE = 1e-9


def read_routes(
    network: Network, sources: Indices, targets: Indices, paths: list[Any], by_text: bool
) -> Routes:
    """A user's `paths`, which answer these queries. Ends that were not asked are their own."""
    faults = list(map(_fault, paths))
    if malformed := first_few(np.array(faults, bool), lambda at: f"paths[{at}] {faults[at]}"):
        raise MalformedSolutionError(malformed)
    asked = max(len(sources), len(targets))
    if asked and len(paths) != asked:
        raise MalformedSolutionError([f"{len(paths):,} paths answer {asked:,} queries"])
    if not paths:
        raise MalformedSolutionError(["there are no paths"])
    listed = [path.get("nodes") or [] for path in paths]
    return Routes(
        _ends(network, paths, "source", sources, by_text),
        _ends(network, paths, "target", targets, by_text),
        np.array([STATUS_NAMES.index(path.get("status", "found")) for path in paths]),
        np.array([path.get("cost") for path in paths], np.float64),  # NaN where none is claimed
        np.array([len(nodes) for nodes in listed]),
        _states(network, list(itertools.chain.from_iterable(listed)), by_text),
    )


def check_routes(network: Network, claimed: Routes) -> Verdict:
    routes, found = network.priced(claimed), claimed.statuses == Status.FOUND
    whole = is_whole(routes)
    miscounted = whole & (abs(claimed.costs - routes.costs) > _COST_TOLERANCE * routes.costs)
    overlooked = routes.statuses == Status.UNREACHABLE
    if overlooked.any():
        overlooked[overlooked] = network.connects(
            routes.sources[overlooked], routes.targets[overlooked]
        )

    def miscount(at: int) -> str:
        true, said = plain_number(routes.costs[at]), plain_number(claimed.costs[at])
        return f"paths[{at}] costs {true}, not {said}"

    violations = [
        *first_few(found & ~whole, lambda at: f"paths[{at}] {_flaw(network, routes, at)}"),
        *first_few(miscounted, miscount),
        *first_few(overlooked, lambda at: f"paths[{at}] is not unreachable: there is a path"),
        *first_few(routes.statuses == Status.STOPPED, lambda at: f"paths[{at}] has no answer"),
    ]
    return Verdict(routes.total() if whole.all() else None, violations)


def is_whole(priced: Routes) -> Flags:
    """Whether each is found, and leads from its source to its target by steps that exist."""
    whole: Flags = (priced.statuses == Status.FOUND) & (priced.lengths > 0)
    firsts, lasts = priced.firsts[whole], (priced.firsts + priced.lengths - 1)[whole]
    whole[whole] = (
        (priced.states[firsts] == priced.sources[whole])
        & (priced.states[lasts] == priced.targets[whole])
        & np.isfinite(priced.costs[whole])
    )
    return whole


def _flaw(network: Network, routes: Routes, query: int) -> str:
    states = routes.states[routes.firsts[query] :][: routes.lengths[query]]
    if not len(states):
        return "lists no nodes"
    missing = np.flatnonzero(np.isinf(network.step_costs(states[:-1], states[1:])))
    if len(missing):
        tail, head = network.ids(states[missing[0] :][:2])
        return f"cannot step from {shown(tail)} to {shown(head)}"
    ends = np.array([states[0], states[-1], routes.sources[query], routes.targets[query]])
    return "leads from {} to {}, not from {} to {}".format(*map(shown, network.ids(ends)))


def _fault(path: Any) -> str:
    if type(path) is not dict:
        return "is not an object"
    if path.get("status", "found") not in STATUS_NAMES:
        return f"has a status that is not one of {', '.join(STATUS_NAMES)}"
    if path.get("cost") is not None and not is_number(path["cost"]):
        return "has a cost that is not a number"
    return "" if type(path.get("nodes") or []) is list else "has nodes that are not an array"


def _ends(network: Network, paths: list[Any], name: str, asked: Indices, by_text: bool) -> Indices:
    """Those asked, which no path may contradict; if there are none, the paths' own."""
    if not len(asked):
        return _states(network, [_own_end(path, name) for path in paths], by_text)
    stating = [at for at, path in enumerate(paths) if name in path]
    stated = [paths[at][name] for at in stating]
    differs = _states(network, stated, by_text) != asked[stating]
    if violations := first_few(
        differs,
        lambda at: f"paths[{stating[at]}] has the {name} {shown(stated[at])}, not its query's",
    ):
        raise MalformedSolutionError(violations)
    return asked


def _own_end(path: Mapping[str, Any], name: str) -> Any:
    if name not in path and not path.get("nodes"):
        raise MalformedSolutionError([f"a path has neither nodes nor a {name}"])
    return path[name] if name in path else path["nodes"][0 if name == "source" else -1]


def _states(network: Network, ids: list[Any], by_text: bool) -> Indices:
    states = network.find(ids, by_text)
    if unknown := first_few(states == UNKNOWN, lambda at: network.why_unknown(ids[at])):
        raise MalformedSolutionError(unknown)
    return states.astype(np.uint32)
