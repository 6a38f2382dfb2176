"""Compiling every kernel ahead of the jobs that need it."""

from pathlib import Path

import orjson

from solvers import registry
from solvers.kernels.cache import directory_for
from solvers.limits import Limits
from solvers.requests import read_request
from solvers.run import Budget, Run
from solvers.solve import solve


def warm_up() -> None:
    """Compile each kernel, or load it if it is cached."""
    for kind in registry.KINDS.values():
        for body in kind.warm_up_requests():
            request = read_request(kind, orjson.dumps(body), {}, Limits())
            solve(request, Run(Budget(steps=request.options.max_steps), seed=0))
    _marker().touch()


def warm_up_readers() -> None:
    """The same for the kernels that only read problems, such as a game's rules."""
    for kind in registry.KINDS.values():
        read_request(kind, orjson.dumps(kind.example), {}, Limits())


def is_compiled() -> bool:
    """Whether `warm_up` has run on this version of the code, and so would now be quick."""
    return _marker().exists()


def _marker() -> Path:
    return directory_for([registry.__name__]) / "compiled"
