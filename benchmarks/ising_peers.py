"""The rival samplers. They take a number of sweeps, which is fitted here to a time."""

import io
import time
from collections.abc import Callable
from dataclasses import dataclass

import dimod
import numpy as np
import openjij
from dwave.samplers import SimulatedAnnealingSampler, TabuSampler

from benchmarks.instances import Instance

_SWEEPS_TO_CALIBRATE = 300


@dataclass(frozen=True)
class Model:
    """objective = constant + factor · the model's energy"""

    bqm: dimod.BinaryQuadraticModel
    factor: float
    constant: float = 0.0

    def objective(self, samples: dimod.SampleSet) -> int:
        return round(self.constant + self.factor * samples.first.energy)


def model_of(instance: Instance) -> Model:
    """Read here, not by Solvent, and not on the peers' clock."""
    lines = [line for line in instance.body().decode().splitlines() if not line.startswith("c")]
    table = np.loadtxt(io.StringIO("\n".join(lines[1:])))
    file_format = instance.options["format"]
    is_cut, sign = file_format == "gset", -1 if instance.options.get("sense") == "max" else 1
    bqm = dimod.BinaryQuadraticModel("SPIN" if is_cut else "BINARY")
    for u, v, bias in table.tolist():
        if u == v:
            bqm.add_linear(int(u), sign * bias)
        else:
            bqm.add_quadratic(int(u), int(v), sign * bias * (2 if file_format == "biqmac" else 1))
    return Model(bqm, -0.5, table[:, 2].sum() / 2) if is_cut else Model(bqm, sign)


def dwave_annealing(model: Model, sweeps: int, seed: int) -> int:
    return model.objective(
        SimulatedAnnealingSampler().sample(model.bqm, num_sweeps=sweeps, seed=seed)
    )


def openjij_annealing(model: Model, sweeps: int, seed: int) -> int:
    return model.objective(
        openjij.SASampler().sample(model.bqm, num_sweeps=sweeps, sparse=True, seed=seed)
    )


def dwave_tabu(model: Model, seconds: float, seed: int) -> int:
    return model.objective(TabuSampler().sample(model.bqm, timeout=int(seconds * 1000), seed=seed))


class TimedAnnealer:
    """Gives an annealer a time for sweeping. Its own set-up comes on top, in its favour."""

    def __init__(self, anneal: Callable[[Model, int, int], int], model: Model) -> None:
        self._anneal, self._model = anneal, model
        self._set_up = min(self._timed(2, seed)[1] for seed in (1, 2))
        self._sweeps_per_second = float(_SWEEPS_TO_CALIBRATE / 0.05)
        for seconds in (0.05, 0.3):
            self.run(seconds, seed=1)

    def run(self, seconds: float, seed: int) -> tuple[int, float]:
        """The objective and the time taken. Each run refines the estimate for the next."""
        sweeps = max(10, int(seconds * self._sweeps_per_second))
        objective, took = self._timed(sweeps, seed)
        self._sweeps_per_second = sweeps / max(took - self._set_up, took / 10)
        return objective, took

    def _timed(self, sweeps: int, seed: int) -> tuple[int, float]:
        began = time.perf_counter()
        return self._anneal(self._model, sweeps, seed), time.perf_counter() - began


ANNEALERS = {"dwave-samplers": dwave_annealing, "openjij": openjij_annealing}
