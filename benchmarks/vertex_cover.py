"""Vertex cover: Solvent through HTTP beside ReduMIS and CHILS, one run at a time."""

import multiprocessing
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import numpy as np
from chszlablib import Graph, IndependenceProblems
from scipy import sparse, spatial

from benchmarks.instances import Instance, instances
from benchmarks.report import heading, row
from tests.support.core import read
from tests.support.server import Server

KIND = "vertex-cover"
SEEDS = (1, 2, 3)
PEERS = {"ReduMIS": IndependenceProblems.redumis, "CHILS": IndependenceProblems.chils}
_SECONDS, _BRIEF_SECONDS, _WEIGHTED_SECONDS = 10, 1, 4
_GRACE_SECONDS = 3  # ReduMIS can pass its limit by minutes


def public(server: Server, data: Path) -> None:
    ours = (f"Solvent {_SECONDS // 2} s", f"Solvent {_SECONDS} s", "Worst seed", "Took (s)")
    heading("Vertex cover: nodes above the best known", "File", *ours, "Peers' limit (s)", *PEERS)
    for one in instances(data / KIND):
        full = [_to_best_known(server, one, _SECONDS, seed) for seed in SEEDS]
        half = [
            result
            if result["seconds"] < _SECONDS / 2
            else _to_best_known(server, one, _SECONDS / 2, seed)
            for seed, result in zip(SEEDS, full, strict=True)
        ]
        gaps = [[result["objective"] - one.best for result in runs] for runs in (half, full)]
        # No peer can beat the best known, so it needs its full time only where we fall short.
        seconds, seeds = (_SECONDS, SEEDS) if median(gaps[0]) > 0 else (_BRIEF_SECONDS, SEEDS[:1])
        graph = _peer_graph(one.body(), **one.options)
        theirs = [median(_peer(name, graph, seconds, s)[0] for s in seeds) for name in PEERS]
        took = f"{median(result['seconds'] for result in full):.3f}"
        shown = [cover - one.best if np.isfinite(cover) else "no answer" for cover in theirs]
        row(one.name, *map(median, gaps), max(gaps[1]), took, seconds, *shown)


def reduced(server: Server, data: Path) -> None:
    columns = ("Solvent", "with upload and reading", "ReduMIS, given the graph")
    heading("Vertex cover: milliseconds to prove what needs no search", "File", *columns)
    for one in instances(data / KIND):
        if not server.solve(KIND, one.body(), max_steps=1, **one.options)["optimal"]:
            continue
        body, inside, outside = one.body(), [], []
        for seed in SEEDS:
            began = time.perf_counter()
            result = server.solve(KIND, body, time_limit=1, seed=seed, **one.options)
            outside.append(time.perf_counter() - began)
            inside.append(result["seconds"])
            assert (result["objective"], result["optimal"]) == (one.best, True)
        graph = _peer_graph(body, **one.options)
        theirs = [_peer("ReduMIS", graph, _BRIEF_SECONDS, seed)[1] for seed in SEEDS]
        row(one.name, *(f"{1000 * median(times):.1f}" for times in (inside, outside, theirs)))


def weighted(server: Server, _data: Path | None) -> None:
    columns = (f"Solvent {_WEIGHTED_SECONDS // 2} s", f"CHILS {_WEIGHTED_SECONDS} s")
    heading("Vertex cover: generated graphs with weights from 1 to 200", "Graph", *columns)
    for name, size, edges in (
        ("Dense random", 1000, _uniform(1000, 50_000)),
        *_shapes(30_000, 300_000),
    ):
        weights = np.random.default_rng(1).integers(1, 201, size).tolist()
        nodes = [{"id": id_, "weight": weight} for id_, weight in enumerate(weights)]
        body = {"nodes": nodes, "edges": edges.tolist()}
        result = server.solve(KIND, body, time_limit=_WEIGHTED_SECONDS / 2, seed=1)
        row(name, result["objective"], _peer("CHILS", _peer_graph(body), _WEIGHTED_SECONDS, 1)[0])


def scale(_server: Server, _data: Path | None) -> None:
    """Each on a new server, so that its peak memory is this graph's."""
    columns = ("Edges", "Cover", "Bound", "Seconds in all", "Peak memory of a process (MB)")
    heading("Vertex cover: a million nodes, with a time limit of 45 s", "Graph", *columns)
    for name, size, edges in _shapes(1_000_000, 5_000_000):
        lines = [f"p td {size} {len(edges)}", *(f"{u} {v}" for u, v in (edges + 1).tolist())]
        with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
            body, began = "\n".join(lines), time.perf_counter()
            result = server.solve(KIND, body, format="dimacs", time_limit=45, seed=1)
            seconds = f"{time.perf_counter() - began:.1f}"
            peak = server.peak_megabytes()
        row(name, len(edges), result["objective"], result["bound"], seconds, peak)


def _to_best_known(server: Server, one: Instance, seconds: float, seed: int) -> dict:
    options = {"time_limit": seconds, "stop_at": one.best, "seed": seed}
    return server.solve(KIND, one.body(), **options, **one.options)


def _shapes(size: int, edges: int) -> Iterator[tuple[str, int, np.ndarray]]:
    rng = np.random.default_rng(0)
    yield "Uniform random", size, _uniform(size, edges)
    yield "Power law", size, _without_loops((rng.random((edges, 2)) ** 3 * size).astype(int))
    radius = (2 * edges / np.pi) ** 0.5 / size
    near = spatial.KDTree(rng.random((size, 2))).query_pairs(radius, output_type="ndarray")
    yield "Geometric", size, near[:edges]


def _uniform(size: int, edges: int) -> np.ndarray:
    return _without_loops(np.random.default_rng(0).integers(size, size=(edges, 2)))


def _without_loops(edges: np.ndarray) -> np.ndarray:
    return edges[edges[:, 0] != edges[:, 1]]


def _peer_graph(body: bytes | dict, **options: str) -> tuple[sparse.csr_array, np.ndarray]:
    problem = read(KIND, body, **options).problem
    shape, ends = (len(problem.labels),) * 2, (problem.tails, problem.heads)
    joined = sparse.csr_array((np.ones(len(problem.tails)), ends), shape)
    joined = joined + joined.T
    if problem.complement:
        joined = sparse.csr_array(joined.toarray() + np.eye(shape[0]) == 0)
    return joined.sorted_indices(), problem.weights.astype(np.int64)


def _peer(name: str, graph: tuple, seconds: float, seed: int) -> tuple[float, float]:
    """The weight of its cover, or infinity if it had to be stopped; and the seconds it took."""
    context, (joined, weights) = multiprocessing.get_context("fork"), graph
    receiver, sender = context.Pipe(duplex=False)

    def run() -> None:
        theirs = Graph.from_csr(joined.indptr, joined.indices, weights)
        began = time.perf_counter()
        found = PEERS[name](theirs, time_limit=seconds, seed=seed)
        took = time.perf_counter() - began
        sender.send((int(weights.sum() - weights[found.vertices].sum()), took))

    process = context.Process(target=run)
    process.start()
    outcome = receiver.recv() if receiver.poll(seconds + _GRACE_SECONDS) else (np.inf, np.inf)
    process.kill()
    process.join()
    return outcome
