"""Temperatures chosen from the input, so that its scale does not matter.

They come from what single flips cost at a local minimum. Couplings alone would mislead:
in a QUBO with penalty terms most of them cancel at any good solution.
"""

import numpy as np

from solvers.algorithms.cooling import Cooling, Schedule
from solvers.arrays import Floats
from solvers.ising.flips import Flips

_SAMPLE = 1000
# Spin glasses of many shapes begin to freeze near this share of the typical flip's cost,
_HOT_SHARE = 0.2
# and by this share little moves any more.
_COLD_SHARE = 0.045
_LIQUID_ACCEPTANCE = 0.08
_FROZEN_ACCEPTANCE = 0.001
# A model still liquid this far below `hot` has several scales; each gets its time.
_SEVERAL_SCALES = 5.0


def suggest_cooling(minimum: Flips) -> Cooling:
    """The range in which the model freezes, judged from one of its local minima."""
    costs = _flip_costs(minimum)
    mean = float(costs.mean())
    # Hubs freeze first. They raise the root mean square, and so the start.
    spread = float(np.sqrt(np.square(costs / mean).mean()))
    liquid, frozen = _temperatures_accepting(costs, [_LIQUID_ACCEPTANCE, _FROZEN_ACCEPTANCE])
    hot = max(_HOT_SHARE * mean * min(spread, 2.0), float(liquid))
    schedule = Schedule.GEOMETRIC if hot > _SEVERAL_SCALES * liquid else Schedule.LINEAR
    return Cooling(hot, min(float(frozen), _COLD_SHARE * mean), schedule)


def _flip_costs(minimum: Flips) -> Floats:
    costs = minimum.deltas()
    costs = costs[costs > minimum.noise[: len(costs)]]
    if len(costs) > 2:
        # The dearest is often a reference spin, which says nothing of the others.
        return np.delete(costs, costs.argmax())
    return np.array([2 * np.abs(minimum.model.strengths).max(initial=0.0) or 1.0])


def _temperatures_accepting(costs: Floats, shares: list[float]) -> Floats:
    """The temperatures at which these shares of the flips would be accepted."""
    sample = costs[:: 1 + len(costs) // _SAMPLE]
    logs = np.linspace(np.log(sample.min()) - 3, np.log(sample.max()), 32)
    accepted = np.exp(-np.exp(np.minimum(np.log(sample) - logs[:, None], 5))).mean(axis=1)
    return np.exp(np.interp(np.log(shares), np.log(accepted), logs))
