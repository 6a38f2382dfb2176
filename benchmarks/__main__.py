"""Run the named benchmarks, or all of them, and print their tables."""

import os
import tempfile
from importlib import metadata
from pathlib import Path

import click

from benchmarks import (
    bandits,
    games,
    grids,
    ising,
    knapsack,
    matches,
    overheads,
    puzzles,
    roads,
    throughput,
    tsp,
    vertex_cover,
)
from solvers.warm_up import warm_up
from tests.support.server import Server

_ON_PUBLIC_DATA = {
    "gset": ising.gset,
    "biqmac": ising.biq_mac,
    "qubo": ising.qubo,
    "covers": vertex_cover.public,
    "reduced-covers": vertex_cover.reduced,
    "tsp-small": tsp.small,
    "tsp-large": tsp.large,
    "tsp-asymmetric": tsp.asymmetric,
    "pisinger": knapsack.pisinger,
    "hard-knapsacks": knapsack.hard,
    "roads": roads.networks,
    "grids": grids.batches,
    "korf": puzzles.korf,
    "connect-four": games.connect_four,
    "othello": games.othello,
}
_ALL = {
    "latency": overheads.latency,
    "start": overheads.start,
    "large": overheads.large,
    **_ON_PUBLIC_DATA,
    "throughput": throughput.tiny_jobs,
    "scale-out": throughput.scale_out,
    "expiry": throughput.expiry,
    "million-roads": roads.million,
    "weighted-covers": vertex_cover.weighted,
    "cover-scale": vertex_cover.scale,
    "tsp-scale": tsp.scale,
    "largest-grid": grids.largest,
    "24-puzzle": puzzles.out_of_reach,
    "rules": games.rules,
    "simulations": games.simulations,
    "busy": games.busy,
    "openspiel": matches.against_open_spiel,
    "gnugo": matches.against_gnu_go,
    "choices": matches.choices,
    "levels": matches.levels,
    "pulls": bandits.latency,
    "batches": bandits.batches,
    "regret": bandits.regrets,
}
_PEERS = (
    *("dwave-samplers", "openjij", "open-spiel", "bitbully", "chszlablib", "fast-tsp", "ortools"),
    *("w9-pathfinding", "ch-router", "mabwiser", "celery"),
)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(_ALL)))
@click.option("--data", envvar="SOLVENT_BENCH_DATA", type=click.Path(exists=True, path_type=Path))
def main(names: tuple[str, ...], data: Path | None) -> None:
    names = names or tuple(_ALL)
    if data is None and _ON_PUBLIC_DATA.keys() & set(names):
        raise click.UsageError("Set SOLVENT_BENCH_DATA; docs/performance.md says to what.")
    packages = ("solvent", "numba", *_PEERS)
    print(
        ", ".join(f"{name} {metadata.version(name)}" for name in packages),
        f"on {os.cpu_count()} cores",
    )
    warm_up()
    with tempfile.TemporaryDirectory() as folder, Server(folder, workers=2) as server:
        for name in names:
            _ALL[name](server, data)


main()
