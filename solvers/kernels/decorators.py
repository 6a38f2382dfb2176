"""The three ways in which Python code becomes machine code."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core import types
from numba.extending import overload_method, register_jitable

from solvers.kernels.cache import cache_on_disk

Function = TypeVar("Function", bound=Callable[..., Any])
Class = TypeVar("Class", bound=type)

# Compiled code allocates nothing: Python hands it every array. That lets us turn off
# Numba's reference counting (`_nrt`), which is slow to compile and to run.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INLINE_OPTIONS = {**_OPTIONS, "forceinline": True}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It runs without the GIL and is cached on disk.

    Nothing can interrupt it, so one call should take milliseconds.
    """
    dispatcher = numba.njit(nogil=True, **_OPTIONS)(function)
    cache_on_disk(dispatcher)
    return cast(Function, dispatcher)


def inlined(function: Function) -> Function:
    """Mark a helper that is compiled into each kernel that calls it."""
    return cast(Function, register_jitable(**_INLINE_OPTIONS)(function))


def compiled_protocol(protocol: Class) -> Class:
    """Let kernels call this protocol's methods on any NamedTuple that has them.

    Numba caches neither jitclasses nor kernels that take functions, but it does cache a
    kernel that takes a NamedTuple. A method name must have one signature, annotations
    included, in every protocol and every class.
    """
    for name, declared in vars(protocol).items():
        if inspect.isfunction(declared) and not name.startswith("_"):
            _register_method(name, declared)
    return protocol


def _register_method(name: str, declared: Callable[..., object]) -> None:
    @overload_method(types.BaseNamedTuple, name, jit_options=_INLINE_OPTIONS)
    @functools.wraps(declared)  # Numba reads the signature from here
    def resolve(self: Any, *_: object) -> Any:
        return getattr(self.instance_class, name, None)
