"""The QUBO file formats. They look alike, but count off-diagonal entries differently."""

import numpy as np

from solvers.arrays import Floats, Indices
from solvers.errors import InvalidError, shown
from solvers.limits import Limits
from solvers.problems.qubo.problem import Terms
from solvers.reading.labels import Labels
from solvers.reading.text import Lines

_QBSOLV_HEADER = "p qubo 0 VARIABLES DIAGONALS COUPLERS"


def read_qbsolv(text: str, limits: Limits) -> Terms:
    """Variables count from 0, and each line is one term."""
    lines = Lines.of(text, comments=("c", "C", "#"))
    size, diagonals, couplers = lines.header(_QBSOLV_HEADER, skip=3, lengths=(3,))
    if lines.texts[0].lower().split()[:2] != ["p", "qubo"]:
        raise lines.error(0, f"expected `{_QBSOLV_HEADER}`, found {shown(lines.texts[0])}")
    limits.check_size(size, couplers, lines.numbers[0])
    firsts, seconds, biases = _entries(lines, size, diagonals + couplers, first=0)
    if (found := np.count_nonzero(firsts == seconds)) != diagonals:
        raise lines.error(0, f"the header declares {diagonals:,} diagonals, but {found:,} follow")
    return Terms(Labels.counting(size, first=0), np.zeros(size), firsts, seconds, biases)


def read_biqmac(text: str, limits: Limits) -> Terms:
    """Variables count from 1. The lines are one triangle of a symmetric Q in x'Qx."""
    lines = Lines.of(text, comments=("#", "%"))
    size, entries = lines.header("VARIABLES ENTRIES")
    limits.check_size(size, entries, lines.numbers[0])
    firsts, seconds, biases = _entries(lines, size, entries, first=1)
    above, below = firsts < seconds, firsts > seconds
    if above.any() and below.any():
        pairs = np.minimum(firsts, seconds).astype(np.int64) * size + np.maximum(firsts, seconds)
        if (mirrored := below & np.isin(pairs, pairs[above])).any():
            problem = "this entry's mirror image is given too; list one triangle of the matrix"
            raise InvalidError(problem, line=lines.numbers[1 + int(mirrored.argmax())])
    doubled = biases * (1 + (firsts != seconds))
    return Terms(Labels.counting(size, first=1), np.zeros(size), firsts, seconds, doubled)


def _entries(lines: Lines, size: int, count: int, first: int) -> tuple[Indices, Indices, Floats]:
    body = lines.after(1)
    table = body.table("I J VALUE", widths=(3,))
    body.expect_count(count, "entries", lines.numbers[0])
    firsts, seconds = body.node_indices(table[:, :2], size, first)
    return firsts, seconds, table[:, 2].copy()


FILE_FORMATS = {"qbsolv": read_qbsolv, "biqmac": read_biqmac}
