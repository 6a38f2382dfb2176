"""Which solver processes are alive, for readiness."""

import os
import socket
from typing import Any

from workers.store.connection import script

_KEY = "solvent:workers"
_SECONDS_VALID = 6


def announce(client: Any) -> None:
    script(client, "announce")(keys=[_KEY], args=[_own_name(), _SECONDS_VALID])


def withdraw(client: Any) -> None:
    client.zrem(_KEY, _own_name())


def live_workers(client: Any) -> list[str]:
    """Each as PID@HOST."""
    return [name.decode() for name in client.zrangebyscore(_KEY, client.time()[0], "+inf")]


def _own_name() -> str:
    return f"{os.getpid()}@{socket.gethostname()}"
