"""A QUBO in JSON: lists of terms, or a matrix."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from solvers.errors import InvalidError
from solvers.limits import Limits
from solvers.problems.qubo.problem import Terms
from solvers.reading.labels import Labels, number_ids
from solvers.reading.numbers import in_field, numbers_from_json
from solvers.reading.rows import column, flattened, require_width, split_triples


def read_terms(body: Mapping[str, Any], limits: Limits) -> Terms:
    listed, linear, quadratic = (
        body.get(name, []) for name in ("variables", "linear", "quadratic")
    )
    limits.check_size(len(listed), max(len(linear), len(quadratic)))
    require_width(linear, "linear", "[variable, bias]", 2)
    require_width(quadratic, "quadratic", "[variable, variable, bias]", 3)

    def place(mention: int) -> dict[str, Any]:
        if mention < len(linear):
            return {"field": "linear", "index": mention}
        return {"field": "quadratic", "index": (mention - len(linear)) // 2}

    pairs, couplings = split_triples(quadratic)
    mentions = column(linear, 0) + pairs
    labels, indices = number_ids(listed, mentions, "variables", place)
    biases = np.zeros(len(labels))
    np.add.at(
        biases, indices[: len(linear)], numbers_from_json(column(linear, 1), in_field("linear"))
    )
    firsts, seconds = indices[len(linear) :].reshape(-1, 2).T.copy()
    return Terms(
        labels,
        biases,
        firsts,
        seconds,
        numbers_from_json(couplings, in_field("quadratic")),
    )


def read_matrix(body: Mapping[str, Any], limits: Limits) -> Terms:
    """x'Qx: Q need not be symmetric, and Q[i][j] and Q[j][i] both count."""
    rows, size = body["matrix"], len(body["matrix"])
    limits.check_size(size)
    require_width(rows, "matrix", f"a row of {size} numbers, since the matrix is square", size)
    entries = flattened(rows)
    matrix = numbers_from_json(
        entries, lambda at: {"field": f"matrix[{at // size}]", "index": at % size}
    )
    matrix = matrix.reshape(size, size)
    folded = np.triu(matrix) + np.triu(matrix.T, 1)
    firsts, seconds = np.array(folded.nonzero(), np.uint32)
    labels = Labels.counting(size, first=0)
    if "variables" in body:
        if len(body["variables"]) != size:
            raise InvalidError(f"must name each of the matrix's {size} rows", field="variables")
        labels, _ = number_ids(body["variables"], [], "variables", in_field(""))
    return Terms(labels, np.zeros(size), firsts, seconds, folded[firsts, seconds])
