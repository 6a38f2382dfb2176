"""Annealing 32 replicas at once, one in each vector lane.

A sweep offers every spin a flip in all replicas, for about the cost of two sweeps of one.
With selection this is population annealing: as the temperature falls, replicas of low
energy are copied over those of high energy.
"""

import functools
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.algorithms.cooling import Cooling
from solvers.arrays import Floats, Indices, Integers
from solvers.ising.model import Model, Spins, random_spins, row
from solvers.kernels import inlined, kernel, widened
from solvers.kernels.lanes import (
    LANES,
    LaneArray,
    broadcast,
    lane_rows,
    load,
    multiply_add,
    negate_where,
    store,
)
from solvers.kernels.random import RandomState, new_state, next_below, next_bits
from solvers.pacing import Span

# Random thresholds come from a table. Each sweep uses a window small enough to stay cached.
_TABLE = 1 << 16
_WINDOW_BITS = 11
_LEAST_STAGES = 30
_QUENCH_SWEEPS = 3
# Single precision carries the sum over this many spins before it moves into double.
_SPINS_PER_SUM = 64


class Replicas(NamedTuple):
    model: Model
    strengths: NDArray[np.float32]  # the model's, divided by `unit`
    unit: float
    spins: LaneArray  # a row for each spin, a lane for each replica
    order: Indices  # by degree, so that the processor can predict each row's length
    thresholds: NDArray[np.float32]
    random: RandomState


class Population:
    def __init__(self, model: Model, rng: np.random.Generator) -> None:
        unit = float(np.abs(model.strengths).max(initial=0.0)) or 1.0
        strengths = (model.strengths / unit).astype(np.float32)
        spins = lane_rows(model.size)
        order = np.diff(model.starts).argsort(kind="stable").astype(np.uint32)
        self._replicas = Replicas(model, strengths, unit, spins, order, _table(), new_state(rng))
        self._rng = rng
        self.steps_per_sweep = model.size * LANES

    def anneal(self, cooling: Cooling, span: Span, selections: int = 0) -> Iterator[Floats]:
        """Cool fresh replicas over the span, then quench them.

        Yields their energies before each selection, and at the end.
        """
        spins = self._replicas.spins
        spins[:] = random_spins(spins.size, self._rng).reshape(spins.shape)
        stages = max(selections, _LEAST_STAGES)
        temperatures = cooling.temperatures(stages)
        selected_at = 0
        for stage, sweeps in span.stages(stages, self.steps_per_sweep):
            if (stage - selected_at) * selections >= stages:
                energies = self.energies()
                yield energies
                self._select(energies, 1 / temperatures[stage] - 1 / temperatures[selected_at])
                selected_at = stage
            _sweep(self._replicas, temperatures[stage], sweeps)
            span.run.count(sweeps * self.steps_per_sweep)
        _sweep(self._replicas, 0.0, _QUENCH_SWEEPS)
        yield self.energies()

    def energies(self) -> Floats:
        """Each replica's energy, to single precision."""
        twice = np.zeros(LANES)
        _add_energies(self._replicas, twice, np.empty(LANES, np.float32))
        return self._replicas.model.offset + twice * self._replicas.unit / 2

    def state(self, lane: int) -> Spins:
        return self._replicas.spins[:, lane].astype(np.int8)

    def states(self) -> Spins:
        """A row for each replica."""
        return np.ascontiguousarray(self._replicas.spins.astype(np.int8).T)

    def _select(self, energies: Floats, coldness_gained: float) -> None:
        """Give each replica offspring in proportion to its Boltzmann weight."""
        weights = np.exp((energies.min() - energies) * coldness_gained).cumsum()
        draws = (np.arange(LANES) + self._rng.random()) * (weights[-1] / LANES)
        offspring = np.bincount(weights[:-1].searchsorted(draws), minlength=LANES)
        extinct = np.flatnonzero(offspring == 0)
        if len(extinct):
            parents = np.arange(LANES).repeat(np.maximum(offspring - 1, 0))
            _copy_lanes(self._replicas.spins, parents, extinct)


@functools.cache
def _table() -> NDArray[np.float32]:
    size = _TABLE + (1 << _WINDOW_BITS) + LANES
    return np.random.default_rng(0).standard_exponential(size, np.float32)


@inlined
def _fields(replicas: Replicas, spin: int) -> Any:
    fields = broadcast(0)
    for entry in row(replicas.model, spin):
        others = load(replicas.spins, widened(replicas.model.neighbours[entry]) * LANES)
        fields = multiply_add(broadcast(replicas.strengths[entry]), others, fields)
    return fields


@kernel
def _sweep(replicas: Replicas, temperature: float, sweeps: int) -> None:
    """A flip costs -2·s·field, and is taken if that is at most T times an exponential draw."""
    half_temperature = broadcast(temperature / replicas.unit / 2)
    for _ in range(sweeps):
        window = next_below(replicas.random, _TABLE)
        for spin in replicas.order:
            position = widened(spin) * LANES
            draw = np.int64(next_bits(replicas.random) >> np.uint64(64 - _WINDOW_BITS))
            spins = load(replicas.spins, position)
            half_gains = multiply_add(spins, _fields(replicas, spin), broadcast(0))
            slack = multiply_add(
                half_temperature, load(replicas.thresholds, window + draw), half_gains
            )
            store(replicas.spins, position, negate_where(spins, slack))


@kernel
def _add_energies(replicas: Replicas, twice: Floats, scratch: LaneArray) -> None:
    size = len(replicas.order)
    for first in range(0, size, _SPINS_PER_SUM):
        total = broadcast(0)
        for position in range(first, min(first + _SPINS_PER_SUM, size)):
            spin = replicas.order[position]
            spins = load(replicas.spins, widened(spin) * LANES)
            total = multiply_add(spins, _fields(replicas, spin), total)
        store(scratch, 0, total)
        for lane in range(LANES):
            twice[lane] += scratch[lane]


@kernel
def _copy_lanes(spins: LaneArray, sources: Integers, targets: Integers) -> None:
    for spin in range(len(spins)):
        for pair in range(len(sources)):
            spins[spin, targets[pair]] = spins[spin, sources[pair]]
