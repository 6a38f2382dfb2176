"""Descent, Metropolis and annealing for any problem that offers a neighbourhood.

A neighbourhood is a NamedTuple of arrays that holds a current solution. Its moves are
numbered, and lower energy is better. The searches are generators: they report after
each slice of work, and end early by the run's `Stop`.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple, Protocol

import numpy as np

from solvers.algorithms.cooling import Cooling
from solvers.arrays import Floats, Integers
from solvers.kernels import compiled_protocol, inlined, kernel
from solvers.kernels.random import RandomState, new_state, next_below, next_unit
from solvers.pacing import FIRST_SLICE, Span, slices
from solvers.run import Run

NO_MOVE = -1
_TEMPERATURE_STAGES = 500
CURRENT, BEST = 0, 1


@compiled_protocol
class Moves(Protocol):
    def delta(self, move: int) -> float:
        """The change of energy that the move would make; infinity if it is not allowed."""

    def apply(self, move: int) -> None:
        """Make the move."""


@compiled_protocol
class Slope(Moves, Protocol):
    """What descent needs. Whether it is steepest is the problem's choice."""

    def improving_move(self) -> int:
        """A move that lowers the energy, or NO_MOVE at a local optimum."""


@compiled_protocol
class Neighbourhood(Moves, Protocol):
    """What Metropolis and annealing need. Each move must be undone by exactly one move."""

    def move_count(self) -> int:
        """Moves are numbered from 0 up to this, whatever the current solution."""

    def keep_best(self) -> None:
        """Remember the current solution as the best. Called often, so keep it cheap."""


class Report(NamedTuple):
    """What a search yields after each slice of work."""

    best_energy: float
    steps: int


class Walk(NamedTuple):
    """What a Metropolis walk carries from one slice to the next."""

    energies: Floats  # at CURRENT and BEST
    random: RandomState
    last_move: Integers
    in_order: bool
    goal: float


def descend(
    slope: Slope, energy: float, run: Run, goal: float = -math.inf, first_slice: int = FIRST_SLICE
) -> Iterator[Report]:
    """Make improving moves until there is none or `goal` is reached. A step is one move."""
    energies = np.array([energy])
    for amount in slices(run, first_slice):
        made = _descend(slope, energies, goal, amount)
        run.count(made)
        yield Report(float(energies[CURRENT]), made)
        if made < amount:
            return


def anneal(
    neighbourhood: Neighbourhood,
    energy: float,
    cooling: Cooling,
    span: Span,
    goal: float = -math.inf,
    *,
    in_order: bool = False,
    first_slice: int = FIRST_SLICE,
) -> Iterator[Report]:
    """Metropolis steps while cooling over the span; with hot == cold, plain Metropolis.

    A step is one proposal, drawn uniformly. `in_order` takes the moves in turn instead,
    which is kinder to the processor's cache and mixes faster, but is not the textbook chain.
    """
    random = new_state(span.run.rng)
    walk = Walk(np.full(2, float(energy)), random, np.array([NO_MOVE]), in_order, goal)
    temperatures = cooling.temperatures(_TEMPERATURE_STAGES)
    for stage, amount in span.stages(_TEMPERATURE_STAGES, first_slice=first_slice):
        made = _metropolis(neighbourhood, walk, temperatures[stage], amount)
        span.run.count(made)
        yield Report(float(walk.energies[BEST]), made)
        if made < amount:
            return


@kernel
def _descend(slope: Slope, energies: Floats, goal: float, moves: int) -> int:
    for made in range(moves):
        move = slope.improving_move()
        if move == NO_MOVE or energies[CURRENT] <= goal:
            return made
        energies[CURRENT] += slope.delta(move)
        slope.apply(move)
    return moves


@kernel
def _metropolis(neighbourhood: Neighbourhood, walk: Walk, temperature: float, steps: int) -> int:
    energy, best = walk.energies[CURRENT], walk.energies[BEST]
    count, move = neighbourhood.move_count(), walk.last_move[0]
    coldness = 1.0 / temperature
    made = 0
    while made < steps and best > walk.goal:
        made += 1
        if walk.in_order:
            move = move + 1 if move + 1 < count else 0
        else:
            move = next_below(walk.random, count)
        delta = neighbourhood.delta(move)
        if delta <= 0 or _accepts(delta * coldness, next_unit(walk.random)):
            neighbourhood.apply(move)
            energy += delta
            if energy < best:
                best = energy
                neighbourhood.keep_best()
    walk.energies[CURRENT], walk.energies[BEST], walk.last_move[0] = energy, best, move
    return made


@inlined
def _accepts(rise: float, draw: float) -> bool:
    """Whether draw < exp(-rise). The series is below exp(rise), so it rejects most for free."""
    series = 1.0 + rise * (1.0 + rise * (1 / 2 + rise * (1 / 6 + rise * (1 / 24))))
    return draw * series < 1.0 and draw < math.exp(-rise)
