"""Public instances: a folder of files, and a `known.csv` of their best known values."""

import csv
import gzip
from dataclasses import dataclass
from pathlib import Path

# By the first word of known.csv's `format` column.
_OPTIONS = {
    "gset": {"format": "gset"},
    "biqmac-sparse": {"format": "biqmac"},
    "dimacs": {"format": "dimacs"},
    "dimacs-clique": {"format": "dimacs", "complement": "true"},
    "pace-gr": {"format": "dimacs"},
    "metis": {"format": "metis"},
    "snap-edge-list": {"format": "edgelist"},
    "tsplib": {"format": "tsplib"},
    "qbsolv": {"format": "qbsolv", "sense": "max"},  # these files keep OR-Library's sign
}


@dataclass(frozen=True)
class Instance:
    path: Path
    best: int
    options: dict[str, str]

    @property
    def name(self) -> str:
        return self.path.name.removesuffix(".gz").removesuffix(".txt")

    def body(self) -> bytes:
        return read_file(self.path)

    def gap(self, objective: float) -> float:
        """In per cent of the best known value."""
        return 100 * (abs(self.best) - abs(objective)) / abs(self.best)


def instances(folder: Path) -> list[Instance]:
    with (folder / "known.csv").open() as file:
        return [
            Instance(folder / row["file"], int(row["best"]), _OPTIONS[row["format"].split()[0]])
            for row in csv.DictReader(file)
        ]


def read_file(path: Path) -> bytes:
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
