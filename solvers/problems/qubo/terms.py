"""A QUBO in JSON: lists of terms, or a matrix."""

import itertools
from collections.abc import Mapping
from typing import Any

import numpy as np

from solvers.errors import InvalidError
from solvers.limits import Limits
from solvers.problems.qubo.problem import Terms
from solvers.reading.labels import Labels, number_ids
from solvers.reading.numbers import in_field, numbers_from_json
from solvers.reading.rows import column, interleaved, row_widths


def read_terms(body: Mapping[str, Any], limits: Limits) -> Terms:
    listed, linear, quadratic = (
        body.get(name, []) for name in ("variables", "linear", "quadratic")
    )
    limits.check_size(len(listed), max(len(linear), len(quadratic)))
    row_widths(linear, "linear", "[variable, bias]", {2})
    row_widths(quadratic, "quadratic", "[variable, variable, bias]", {3})

    def place(mention: int) -> dict[str, Any]:
        if mention < len(linear):
            return {"field": "linear", "index": mention}
        return {"field": "quadratic", "index": (mention - len(linear)) // 2}

    mentions = column(linear, 0) + interleaved(column(quadratic, 0), column(quadratic, 1))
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
        numbers_from_json(column(quadratic, 2), in_field("quadratic")),
    )


def read_matrix(body: Mapping[str, Any], limits: Limits) -> Terms:
    """x'Qx: Q need not be symmetric, and Q[i][j] and Q[j][i] both count."""
    rows, size = body["matrix"], len(body["matrix"])
    limits.check_size(size)
    row_widths(rows, "matrix", f"a row of {size} numbers, since the matrix is square", {size})
    entries = list(itertools.chain.from_iterable(rows))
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
