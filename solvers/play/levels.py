"""Playing below full strength: a shorter search, and now and then a worse move on purpose."""

from typing import NamedTuple

import numpy as np

FULL_STRENGTH = 10


class Level(NamedTuple):
    depth: int
    simulations: int
    mistake_rate: float
    worst_rank: int  # a mistake is one of this many moves after the best


LEVELS = {
    1: Level(1, 10, 0.6, 40),
    2: Level(1, 25, 0.42, 20),
    3: Level(2, 60, 0.3, 12),
    4: Level(2, 130, 0.2, 8),
    5: Level(3, 300, 0.14, 6),
    6: Level(4, 600, 0.09, 4),
    7: Level(5, 1200, 0.05, 3),
    8: Level(6, 2500, 0.025, 2),
    9: Level(7, 5000, 0.01, 1),
}


def chosen_rank(level: Level, moves: int, rng: np.random.Generator) -> int:
    """Which move to play, counting from the best at 0."""
    if moves > 1 and rng.random() < level.mistake_rate:
        return int(rng.integers(1, min(level.worst_rank, moves - 1), endpoint=True))
    return 0
