"""Waiting for a solver, with a progress bar, and stopping it on Ctrl-C."""

import contextlib
import os
import signal
import time
from collections.abc import Callable, Iterator
from concurrent import futures

from service.command.exits import SIGNALLED
from service.command.solver import Progress, Solver
from solvers.solve import Result

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_TICK_SECONDS = 0.1
_SECONDS_BEFORE_A_BAR = 0.4
# `timeout` and other launchers pass one signal on twice.
_ECHO_SECONDS = 0.25
_EXPLAINED = {"compiling": "compiling (first use only)"}


class _Interrupts:
    """The first signal asks for the best so far, and a later one for an end at once."""

    def __init__(self, cancel: Callable[[], None]) -> None:
        self.number = 0
        self.insistent = False
        self._cancel, self._first_at = cancel, 0.0
        for number in _STOP_SIGNALS:
            signal.signal(number, self._note)

    def _note(self, number: int, _frame: object) -> None:
        if self.number:
            self.insistent = time.monotonic() - self._first_at > _ECHO_SECONDS
        else:
            self.number, self._first_at = number, time.monotonic()
            self._cancel()

    def end_if_insistent(self) -> None:
        """Without waiting for the solver's thread, which may be deep in the compiler."""
        if self.insistent:
            os._exit(SIGNALLED + self.number)


def watch(solver: Solver, *, show_progress: bool) -> tuple[Result | None, int]:
    """The result, and the number of the signal that cut the search short, or 0."""
    interrupts = _Interrupts(solver.cancel)
    with futures.ThreadPoolExecutor(1) as thread:
        solving = thread.submit(solver.solve)
        if futures.wait([solving], _SECONDS_BEFORE_A_BAR).not_done:
            with _bar() if show_progress else contextlib.nullcontext() as show:
                while not interrupts.insistent and futures.wait([solving], _TICK_SECONDS).not_done:
                    if show:
                        show(solver.progress(), bool(interrupts.number))
        interrupts.end_if_insistent()
    for number in _STOP_SIGNALS:  # an echo must not cost the result, nor a picture block Ctrl-C
        signal.signal(number, signal.SIG_IGN if interrupts.number else signal.SIG_DFL)
    return solving.result(), interrupts.number


@contextlib.contextmanager
def _bar() -> Iterator[Callable[[Progress, bool], None]]:
    from rich import console, progress  # noqa: PLC0415 - a quick solve need not pay for it

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.fields[best]}", markup=False),
    )
    stderr = console.Console(stderr=True)
    with progress.Progress(*columns, console=stderr, transient=True, auto_refresh=False) as bar:
        task = bar.add_task("", total=None, best="")

        def show(now: Progress, stopping: bool) -> None:
            phase = _EXPLAINED.get(now.phase, now.phase)
            bar.update(
                task,
                description="stopping (Ctrl-C again to quit)" if stopping else phase,
                total=None if now.fraction is None else 1,
                completed=now.fraction,
                best="" if now.objective is None else f"best {now.objective:,.12g}",
                refresh=True,
            )

        yield show
