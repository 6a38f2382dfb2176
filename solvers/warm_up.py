"""Compiling every kernel ahead of the jobs that need it."""

import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import orjson

from solvers import registry
from solvers.kernels.cache import directory_for
from solvers.limits import Limits
from solvers.requests import read_request
from solvers.run import Budget, Run
from solvers.solve import solve

_MOST_COMPILERS = 4  # each takes about half a gigabyte


def warm_up() -> None:
    """Compile each kernel, or load it if it is cached."""
    for name in registry.KINDS:
        _warm_up_kind(name)
    _marker().touch()


def compile_on_every_core() -> None:
    """Fill the cache, without loading the kernels into this process."""
    with ProcessPoolExecutor(min(os.cpu_count() or 1, _MOST_COMPILERS)) as compilers:
        list(compilers.map(_warm_up_kind, registry.KINDS))
    _marker().touch()


def _warm_up_kind(name: str) -> None:
    kind = registry.KINDS[name]
    for body in kind.warm_up_requests():
        request = read_request(kind, orjson.dumps(body), {}, Limits())
        solve(request, Run(Budget(steps=request.options.max_steps), seed=0))


def warm_up_readers() -> None:
    """The same for the kernels that only read problems, such as a game's rules."""
    for kind in registry.KINDS.values():
        read_request(kind, orjson.dumps(kind.example), {}, Limits())


def is_compiled() -> bool:
    """Whether `warm_up` has run on this version of the code, and so would now be quick."""
    return _marker().exists()


def _marker() -> Path:
    return directory_for([registry.__name__]) / "compiled"
