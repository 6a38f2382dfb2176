"""Keeping child processes alive, and leaving none behind."""

import contextlib
import ctypes
import logging
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from types import TracebackType
from typing import Self

from setproctitle import setproctitle

_log = logging.getLogger(__name__)

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_POLL_SECONDS = 0.05
# A part that keeps dying is started no more often than this.
_SECONDS_BETWEEN_STARTS = 1.0
_PR_SET_PDEATHSIG = 1


@dataclass
class Part:
    name: str
    main: Callable[[], object]
    restart: bool = True
    stop_last: bool = False
    process: BaseProcess | None = None
    started_at: float = 0.0


class Supervisor:
    """Forks its parts, so they share what it has imported. It must have no threads of its own."""

    def __init__(self, seconds_to_stop: float) -> None:
        self.stopping = False
        self._seconds_to_stop = seconds_to_stop
        self._parts: list[Part] = []

    def __enter__(self) -> Self:
        for number in _STOP_SIGNALS:
            if signal.getsignal(number) is not signal.SIG_IGN or number != signal.SIGHUP:  # nohup
                signal.signal(number, self._note_stop)
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        for last in (False, True):
            self._stop([part for part in self._parts if part.stop_last == last])

    def add(self, part: Part) -> None:
        self._parts.append(part)
        self._start(part)

    def watch(self) -> None:
        """Restart parts that die, until a signal asks to stop."""
        while not self.stopping:
            for part in self._parts:
                if part.process and not part.process.is_alive():
                    if part.restart:
                        facts = {"part": part.name, "exit_code": part.process.exitcode}
                        _log.warning("restarting a part that ended", facts)
                    _kill_group(part.process)
                    part.process = None
                rested = time.monotonic() - part.started_at > _SECONDS_BETWEEN_STARTS
                if part.process is None and part.restart and rested:
                    self._start(part)
            time.sleep(_POLL_SECONDS)

    def _note_stop(self, *_: object) -> None:
        self.stopping = True

    def _start(self, part: Part) -> None:
        fork = multiprocessing.get_context("fork")
        part.process = fork.Process(target=_become, args=(part, os.getpid()), name=part.name)
        part.started_at = time.monotonic()
        # Until the child has dropped our handlers, a signal to it would be swallowed.
        signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
        part.process.start()
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)

    def _stop(self, parts: list[Part]) -> None:
        processes = [part.process for part in parts if part.process]
        for process in processes:
            process.terminate()
        deadline = time.monotonic() + self._seconds_to_stop
        while any(process.is_alive() for process in processes) and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
        for process in processes:
            _kill_group(process)
            process.join()


def _become(part: Part, supervisor_id: int) -> None:
    # In a group of its own, a part does not see Ctrl-C, so that we can stop the parts in order.
    os.setpgid(0, 0)
    signal.signal(signal.SIGTTOU, signal.SIG_IGN)  # it may still log to the terminal
    setproctitle(f"solvent {part.name}")
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
    if sys.platform == "linux":  # end with the supervisor, even if that is killed outright
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)
    if os.getppid() == supervisor_id:
        part.main()


def _kill_group(process: BaseProcess) -> None:
    """End the part, if it lives, and whatever it started."""
    process.kill()
    if process.pid:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
