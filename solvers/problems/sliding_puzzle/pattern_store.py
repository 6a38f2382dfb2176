"""Pattern databases are built when first needed, and kept on disk and in memory."""

import contextlib
import zlib
from pathlib import Path

import cachetools
import numpy as np
from filelock import FileLock

from solvers.kernels.cache import directory_for
from solvers.problems.sliding_puzzle.patterns import Pattern, Table, build_table
from solvers.run import Run

_BYTES_KEPT_IN_MEMORY = 100_000_000
_CHECKSUM_BYTES = 4

_loaded: cachetools.LRUCache[tuple[Pattern, ...], Table] = cachetools.LRUCache(
    _BYTES_KEPT_IN_MEMORY, getsizeof=len
)


def joined_tables(patterns: tuple[Pattern, ...], run: Run) -> Table:
    """The tables, end to end. Like compiling, getting them is not charged to the run."""
    if patterns not in _loaded:
        with run.compiling():
            _loaded[patterns] = np.concatenate([stored_table(one, run) for one in patterns])
    return _loaded[patterns]


def stored_table(pattern: Pattern, run: Run) -> Table:
    path = table_path(pattern)
    # A process that waits here reads what the holder builds.
    with FileLock(path.with_suffix(".lock")):
        if (table := _read(path, pattern.table_size)) is None:
            table = build_table(pattern, run)
            _write(path, table)
    return table


def table_path(pattern: Pattern) -> Path:
    """In a directory named by the builder's source, so that no other version reads it."""
    name = "_".join(
        map(str, (*pattern.shape, "homes", *pattern.homes, "blank", pattern.blank_home))
    )
    return directory_for([build_table.__module__]) / f"{name}.table"


def _read(path: Path, size: int) -> Table | None:
    """None if it is missing or damaged: a wrong entry would pass a long solution as optimal."""
    try:
        stored = np.fromfile(path, np.uint8)
    except OSError:
        return None
    table = stored[:size]
    return table if stored[size:].tobytes() == _checksum(path, table) else None


def _write(path: Path, table: Table) -> None:
    partial = path.with_suffix(".partial")
    with contextlib.suppress(OSError):  # with a full disk, the next process builds it again
        with partial.open("wb") as file:
            file.writelines((table.data, _checksum(path, table)))
        partial.replace(path)


def _checksum(path: Path, table: Table) -> bytes:
    return zlib.crc32(table.data, zlib.crc32(path.name.encode())).to_bytes(_CHECKSUM_BYTES)
