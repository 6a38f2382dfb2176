"""Where compiled kernels are kept, and the account of time spent compiling.

Numba notices only edits to a kernel's own file. Here each compiled version lives in a
directory named by a hash of every source that went into it: the kernel's module, the
modules of the NamedTuples it was called with, and all of ours that those import.
"""

import ast
import contextlib
import functools
import hashlib
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

import numba
from filelock import FileLock
from llvmlite import binding
from numba.core import types
from numba.core.caching import UserProvidedCacheLocator
from numba.core.compiler_lock import global_compiler_lock

from solvers.cache_root import cache_root

_PACKAGE = __name__.partition(".")[0]

# Entered around each compilation or load from the cache. A run puts its clock's pause here.
while_compiling: ContextVar[Callable[[], AbstractContextManager[None]]] = ContextVar(
    "while_compiling", default=contextlib.nullcontext
)


class _Locator(UserProvidedCacheLocator):
    """Numba's own adds a hash of the source's path, so a second install would compile anew."""

    @classmethod
    def get_suitable_cache_subpath(cls, py_file: str) -> str:
        return Path(py_file).parent.name


def cache_on_disk(dispatcher: Any) -> None:
    """Send each compilation of a kernel through the cache directory for its sources."""
    compile_signature = dispatcher.compile

    def compile_or_load(signature: tuple[types.Type, ...]) -> Any:
        with while_compiling.get()():
            directory = directory_for({dispatcher.py_func.__module__, *_modules_of(signature)})
            # A process that waits here loads what the holder compiles instead of repeating it.
            with FileLock(directory / f"{dispatcher.py_func.__name__}.lock"), global_compiler_lock:
                numba.config.CACHE_DIR = str(directory)
                numba.config.CACHE_LOCATOR_CLASSES = f"{__name__}.{_Locator.__name__}"
                dispatcher.enable_caching()  # reads those two
                return compile_signature(signature)

    dispatcher.compile = compile_or_load


def directory_for(modules: Iterable[str]) -> Path:
    """The cache directory for code built from these modules."""
    processor = binding.get_host_cpu_name()
    toolchain = (sys.version_info[:2], numba.__version__, numba.config.BOUNDSCHECK, processor)
    digest = hashlib.sha256(repr(toolchain).encode())
    for module in sorted(_with_imports(modules)):
        digest.update(_source(module))
    directory = cache_root() / "kernels" / digest.hexdigest()[:20]
    directory.mkdir(parents=True, exist_ok=True)
    return directory


def _modules_of(argument_types: Iterable[types.Type]) -> Iterator[str]:
    for argument in argument_types:
        if isinstance(argument, types.BaseNamedTuple):
            yield argument.instance_class.__module__
            yield from _modules_of(argument.types)


def _with_imports(modules: Iterable[str]) -> set[str]:
    found: set[str] = set()
    pending = set(modules)
    while pending:
        found |= pending
        pending = {name for module in pending for name in _imports(module)} - found
    return found


@functools.cache
def _imports(module: str) -> frozenset[str]:
    names = []
    for statement in ast.parse(_source(module)).body:
        if isinstance(statement, ast.Import):
            names += [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom) and statement.module:
            names.append(statement.module)
            names += [f"{statement.module}.{alias.name}" for alias in statement.names]
    return frozenset(name for name in names if name.startswith(_PACKAGE) and name in sys.modules)


@functools.cache
def _source(module: str) -> bytes:
    return Path(str(sys.modules[module].__file__)).read_bytes()
