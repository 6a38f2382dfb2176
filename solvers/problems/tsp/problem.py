"""A routing problem as it was sent."""

import enum
from dataclasses import dataclass, field

import numpy as np

from solvers.arrays import Floats
from solvers.reading.labels import Labels

ANYWHERE = -1
NO_WAY = np.inf
EARTH_METRES = 6_371_008.8  # the mean radius
TSPLIB_EARTH_KILOMETRES = 6378.388


class Metric(enum.StrEnum):
    MATRIX = "matrix"
    EUCLIDEAN = "euclidean"
    GREAT_CIRCLE = "great-circle"
    # TSPLIB's, which all give whole numbers.
    ROUNDED = "tsplib-euclidean"
    CEILING = "tsplib-ceiling"
    ATT = "tsplib-att"
    MANHATTAN = "tsplib-manhattan"
    MAXIMUM = "tsplib-maximum"
    GEO = "tsplib-geo"


@dataclass(frozen=True)
class Stops:
    labels: Labels
    metric: str
    # A row for each stop: x, y and perhaps z; or latitude and longitude, in radians.
    coordinates: Floats = field(default_factory=lambda: np.empty((0, 2)))
    matrix: Floats = field(default_factory=lambda: np.empty((0, 0)))  # its diagonal is zero
    start: int = ANYWHERE
    end: int = ANYWHERE  # always so on a round trip
    round_trip: bool = True

    @property
    def count(self) -> int:
        return len(self.coordinates) or len(self.matrix)
