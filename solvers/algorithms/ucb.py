"""UCB1: mean + c·sqrt(2·ln n / n_j), in two factors so that a tree can keep the second."""

import math

from solvers.kernels import inlined


@inlined
def curiosity(total_pulls: int, c: float) -> float:
    return c * math.sqrt(2 * math.log(total_pulls))


@inlined
def uncertainty(pulls: int) -> float:
    return 1 / math.sqrt(pulls)


@inlined
def ucb1(mean: float, arm_uncertainty: float, shared_curiosity: float) -> float:
    return mean + shared_curiosity * arm_uncertainty
