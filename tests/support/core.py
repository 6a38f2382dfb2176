"""The core as the service calls it, without the service."""

import orjson

from solvers.limits import Limits
from solvers.registry import KINDS
from solvers.requests import check_request, read_request
from solvers.run import Budget, Run
from solvers.solve import solve


def encode(body):
    if isinstance(body, str):
        return body.encode()
    if isinstance(body, bytes):
        return body
    return orjson.dumps(body, option=orjson.OPT_SERIALIZE_NUMPY)


def as_query(options):
    return {
        name: value if isinstance(value, str) else encode(value).decode()
        for name, value in options.items()
    }


def read(kind, body, limits=None, **options):
    return read_request(KINDS[kind], encode(body), as_query(options), limits or Limits())


def run_for(request):
    options = request.options
    return Run(Budget(options.time_limit, options.max_steps), options.seed)


def solved(kind, body, **options):
    """The result, as a client would see it."""
    request = read(kind, body, **({"seed": 1} | options))
    return orjson.loads(encode(solve(request, run_for(request))))


def checked(kind, body, solution, **options):
    query = as_query(options | {"solution": solution})
    return check_request(KINDS[kind], encode(body), query, Limits())


def position(kind, body, **options):
    return KINDS[kind].set_up(read(kind, body, **options).problem).describe()


def edges_read(body, **options):
    """The graph that a request describes, as [u, v, weight] in the user's ids."""
    graph = read("max-cut", body, **options).problem
    ids = graph.labels.select()
    triples = zip(graph.tails, graph.heads, graph.weights.tolist(), strict=True)
    return [[ids[tail], ids[head], weight] for tail, head, weight in triples]
