"""Many short anneals whose results are recombined by cluster moves.

This wins where the model has local structure (lattices, geometric graphs, widely spread
weights): each anneal gets some regions right, and recombination collects them.
"""

from collections.abc import Iterator

import numpy as np

from solvers.ising.clusters import find_clusters
from solvers.ising.elimination import eliminate
from solvers.ising.flips import quench
from solvers.ising.model import Model, Spins, build_model
from solvers.ising.population import Population
from solvers.ising.temperatures import suggest_cooling
from solvers.pacing import Span
from solvers.run import Run

_GROUP_SIZES = (4, 8, 16)
# Parents that leave more clusters than this share of the spins have too little in common.
_MOST_CLUSTERS = 0.6
_CLUSTER_SWEEPS = 100
_NESTING = 1
_WORTH_NESTING = 20


def recombine(
    model: Model, champion: Spins, parents: Spins, run: Run, depth: int = 0
) -> Iterator[tuple[Spins, float]]:
    """Mix groups of the parents (rows) into the champion. Yields it after each group."""
    energy = model.energy(champion)
    group_size = _GROUP_SIZES[0] if depth else int(run.rng.choice(_GROUP_SIZES))
    while len(parents):
        run.checkpoint()
        clusters = find_clusters(model, champion, parents[:group_size])
        if clusters.count > _MOST_CLUSTERS * model.size and group_size > 1:
            group_size //= 2
            continue
        parents = parents[group_size:]
        coarse = build_model(clusters.couplings(model), run)
        flips = _solve_roughly(coarse, run, depth)
        # A tie is taken too, so that the champion drifts across plateaus.
        if (child_energy := coarse.energy(flips)) <= energy:
            champion, energy = clusters.expand(flips), child_energy
        yield champion, energy


def _solve_roughly(model: Model, run: Run, depth: int) -> Spins:
    core = eliminate(model, run)
    spins = np.ones(core.model.size, np.int8)
    if core.model.size:
        population = Population(core.model, run.rng)
        cooling = suggest_cooling(quench(core.model, spins, run))
        span = Span(run, steps=_CLUSTER_SWEEPS * population.steps_per_sweep)
        *_, energies = population.anneal(cooling, span)
        states = population.states()[energies.argsort()]
        spins = states[0]
        if depth < _NESTING and core.model.size > _WORTH_NESTING:
            *_, (spins, _) = recombine(core.model, spins, states[1:], run, depth + 1)
    return core.expand(spins)
