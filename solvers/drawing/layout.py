"""Places for things that were sent with none."""

import numpy as np

from solvers.arrays import AnyArray, Floats, Integers

_JITTER = 0.03  # parts the nodes that are equally far from all others
_STRETCH = np.array([1.3, 1])  # a picture is wider than it is high
_EDGES_SCANNED = 40_000_000


def spread(count: int, tails: Integers, heads: Integers) -> Floats:
    """A small graph's nodes, about as far apart as they are along its edges (Kamada and Kawai)."""
    import networkx  # noqa: PLC0415 - slow to import, and most pictures do without
    from scipy.sparse.csgraph import shortest_path  # noqa: PLC0415 - likewise

    if count < 3:
        return np.column_stack([np.arange(count), np.zeros(count)])
    joined = np.zeros((count, count))
    joined[tails, heads] = 1
    hops = shortest_path(joined, directed=False, unweighted=True)
    apart = np.isinf(hops)
    hops[apart] = max(hops[~apart].max() * 0.7 + 1, np.sqrt(count) / 2)
    first = scaled(hops, np.arange(count))
    first += np.random.default_rng(0).normal(0, _JITTER * first.std(), first.shape)
    distances = {node: dict(enumerate(row)) for node, row in enumerate(hops.tolist())}
    places = networkx.kamada_kawai_layout(
        networkx.empty_graph(count), distances, dict(enumerate(first))
    )
    points: Floats = _lying_flat(np.array([*places.values()])) * _STRETCH
    return points


def scaled(distances: Floats, pivots: Integers) -> Floats:
    """Points from their distances to some of them, the pivots (landmark MDS)."""
    squares = (distances / (distances.max() or 1)) ** 2
    among = squares[pivots]
    centred = among - among.mean(axis=0) - among.mean(axis=1, keepdims=True) + among.mean()
    sizes, directions = np.linalg.eigh(-centred / 2)
    sizes, directions = sizes[::-1][:2], directions[:, ::-1][:, :2]
    real = sizes > 1e-9
    points = np.zeros((len(distances), 2))
    points[:, : real.sum()] = (among.mean(axis=0) - squares) / 2 @ directions[:, real]
    points[:, : real.sum()] /= np.sqrt(sizes[real])
    return points


def neighbourhood(
    count: int, tails: AnyArray, heads: AnyArray, first: AnyArray, most: int
) -> Integers:
    """Up to `most` nodes, ascending: the first ones, and those that the fewest edges lead to."""
    if count <= most:
        return np.arange(count)
    chosen = np.zeros(count, np.bool_)

    def choose(nodes: AnyArray, at_most: int) -> None:
        wanted = min(at_most, most - int(np.count_nonzero(chosen)))
        fresh = dict.fromkeys(nodes[~chosen[nodes]][: most * most].tolist())
        chosen[list(fresh)[:wanted]] = True

    choose(first, most)
    for _ in range(min(most, _EDGES_SCANNED // (len(tails) + count))):
        if (taken := int(np.count_nonzero(chosen))) == most:
            break
        leaving = np.flatnonzero(chosen.take(tails) != chosen.take(heads))
        if len(leaving):
            choose(np.column_stack([tails[leaving], heads[leaving]]).ravel(), most)
        else:  # on to other components, more at a time as they prove small
            choose(np.flatnonzero(~chosen), 1 + taken // 2)
    return np.flatnonzero(chosen)


def _lying_flat(points: Floats) -> Floats:
    """Turned so that their longest extent runs across."""
    points = points - points.mean(axis=0)
    turned: Floats = points @ np.linalg.svd(points, full_matrices=False)[2].T
    return turned
