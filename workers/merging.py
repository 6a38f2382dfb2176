"""The last part of a parallel job: merging what its searches found."""

import orjson

from solvers import parallel
from solvers.requests import Request
from workers import encoding
from workers.store.claims import Claims
from workers.store.records import Claim, Status


def merge_searches(claims: Claims, claim: Claim, request: Request) -> None:
    found = claims.results_of_searches(claim)
    if not found:  # the job has just been deleted
        return
    merged = parallel.merge(request, [(orjson.loads(result), rest) for result, rest in found])
    claims.finish(claim, Status.SUCCEEDED, encoding.result_fields(merged))
