"""Max-cut and QUBO quality: Solvent through HTTP, its peers in process, one at a time."""

from pathlib import Path
from statistics import mean, median

from benchmarks.instances import Instance, instances
from benchmarks.ising_peers import ANNEALERS, TimedAnnealer, dwave_tabu, model_of
from benchmarks.report import heading, row
from tests.support.server import Server

SEEDS = (1, 2, 3)


def gset(server: Server, data: Path) -> None:
    peers = [f"{name} {seconds} s" for name in ANNEALERS for seconds in (2, 10)]
    heading("Gset: edges short of the best known cut", "Graph", "Best known", "Solvent 1 s", *peers)
    gaps, shares = [], []
    for one in instances(data / "maxcut"):
        if one.name.startswith("G"):
            cuts = [
                median(
                    result["objective"] for result in _ours(server, "max-cut", one, time_limit=1)
                )
            ]
            cuts += _annealers(one, (2, 10), shares)
            gaps.append([one.gap(cut) for cut in cuts])
            row(one.name, one.best, *(one.best - cut for cut in cuts))
    row("**Mean gap**", "", *(f"**{mean(column):.4f}%**" for column in zip(*gaps, strict=True)))
    typical, least = median(shares), min(shares)
    print(f"\nPeers' runs took {typical:.2f} of their time at the median, {least:.2f} at least.")


def biq_mac(server: Server, data: Path) -> None:
    peers = [f"{name} 2 s" for name in ANNEALERS]
    heading(
        "Biq Mac cuts: gap to the optimum", "Graph", "Solvent, worst seed", "Reached in (s)", *peers
    )
    for one in instances(data / "maxcut"):
        if not one.name.startswith("G"):
            results = _ours(server, "max-cut", one, time_limit=10, stop_at=one.best)
            theirs = [f"{one.gap(cut):.3f}%" for cut in _annealers(one, (2,), [])]
            worst = max(one.gap(result["objective"]) for result in results)
            row(one.name, f"{worst:.3f}%", _seconds(results), *theirs)


def qubo(server: Server, data: Path) -> None:
    columns = ("Solvent 1 s", "Solvent 0.1 s", "Reached in (s)", "dwave-samplers tabu 0.1 s")
    heading(f"QUBO: seeds out of {len(SEEDS)} that reach the best known value", "File", *columns)
    for one in instances(data / "qubo"):
        slow, quick = (
            _ours(server, "qubo", one, time_limit=limit, stop_at=one.best) for limit in (1, 0.1)
        )
        hits = [
            sum(result["objective"] == one.best for result in results) for results in (slow, quick)
        ]
        model = model_of(one)
        row(
            one.name,
            *hits,
            _seconds(quick),
            sum(dwave_tabu(model, 0.1, seed) == one.best for seed in SEEDS),
        )


def _ours(server: Server, kind: str, one: Instance, **options: float) -> list[dict]:
    return [server.solve(kind, one.body(), seed=seed, **one.options, **options) for seed in SEEDS]


def _seconds(results: list[dict]) -> str:
    return f"{median(result['seconds'] for result in results):.3f}"


def _annealers(one: Instance, budgets: tuple[float, ...], shares: list[float]) -> list[int]:
    """Each peer's median cut in each budget. Notes the share of its budget that each run took."""
    model, cuts = model_of(one), []
    for anneal in ANNEALERS.values():
        annealer, cut = TimedAnnealer(anneal, model), None
        for seconds in budgets:
            if cut != one.best:  # a peer that has the best known is credited with it from then on
                runs = [annealer.run(seconds, seed) for seed in SEEDS]
                cut = median(objective for objective, _ in runs)
                shares += [took / seconds for _, took in runs]
            cuts.append(cut)
    return cuts
