"""`solvent worker`: a solver process for each core, and one more that takes only short jobs."""

import functools
import gc
import os

from solvers.warm_up import is_compiled, warm_up
from workers.settings import Settings
from workers.solver_process import SolverProcess
from workers.store.records import Lane
from workers.supervisor import Part, Supervisor

_SECONDS_TO_STOP = 4


def run_pool(settings: Settings) -> None:
    compiled = is_compiled()
    if compiled:
        warm_up()  # loaded once here, the kernels are ready in every process forked below
    gc.freeze()  # what is loaded stays, so no collection need stall a solve by going through it
    with Supervisor(_SECONDS_TO_STOP) as supervisor:
        both = functools.partial(_serve, settings, [Lane.SHORT, Lane.LONG])
        for number in range(1, settings.workers + 1):
            supervisor.add(Part(f"worker {number}", both))
        supervisor.add(
            Part("worker for short jobs", functools.partial(_serve, settings, [Lane.SHORT]))
        )
        if not compiled:
            supervisor.add(Part("compiler", _compile_in_background, restart=False))
        supervisor.watch()


def _serve(settings: Settings, lanes: list[Lane]) -> None:
    SolverProcess(settings, lanes).run()


def _compile_in_background() -> None:
    os.nice(5)
    warm_up()
