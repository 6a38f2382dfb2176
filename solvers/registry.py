"""Every kind that Solvent solves. Kernels are compiled in this order."""

from typing import Any

from solvers.kind import Kind
from solvers.problems.hopfield.kind import Hopfield
from solvers.problems.max_cut.kind import MaxCut
from solvers.problems.qubo.kind import Qubo

_ALL: list[Kind[Any]] = [
    MaxCut(),
    Hopfield(),
    Qubo(),
]

KINDS = {kind.name: kind for kind in _ALL}
