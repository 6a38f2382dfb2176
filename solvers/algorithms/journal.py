"""Which entries of a solution have changed, so that a copy of it is cheap to bring up to date."""

from typing import NamedTuple

import numpy as np

from solvers.arrays import AnyArray, Flags, Indices, Integers
from solvers.kernels import inlined


class Journal(NamedTuple):
    changed: Indices
    length: Integers
    is_listed: Flags


def new_journal(size: int) -> Journal:
    return Journal(np.empty(size + 1, np.uint32), np.zeros(1, np.int64), np.zeros(size, np.bool_))


@inlined
def note_change(journal: Journal, index: int) -> None:
    journal.changed[journal.length[0]] = index
    journal.length[0] += not journal.is_listed[index]
    journal.is_listed[index] = True


@inlined
def copy_changes(journal: Journal, current: AnyArray, copy: AnyArray) -> None:
    for position in range(journal.length[0]):
        index = journal.changed[position]
        copy[index] = current[index]
        journal.is_listed[index] = False
    journal.length[0] = 0
