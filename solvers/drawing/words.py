"""Ids, numbers and results as short text."""

from collections.abc import Mapping
from typing import Any

from solvers.errors import shown
from solvers.run import StopReason

_LONGEST_LABEL = 18
_DIGITS = 7
_LARGEST_IN_FULL = 1e15
_ENDINGS = {
    None: "still running",
    StopReason.TIME_LIMIT: "stopped at the time limit",
    StopReason.MAX_STEPS: "stopped at max_steps",
    StopReason.STOP_AT: "stopped at stop_at",
    StopReason.MEMORY_LIMIT: "stopped at the memory limit",
    StopReason.CANCELLED: "cancelled",
}


def printable(text: str) -> str:
    """With control characters as escapes: XML cannot hold them, and a terminal acts on them."""
    return "".join(one if one.isprintable() else ascii(one)[1:-1] for one in text)


def label(id_: Any, longest: int = _LONGEST_LABEL) -> str:
    """A user's id."""
    text = printable((id_ if isinstance(id_, str) else shown(id_))[: longest + 1])
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def number(value: float, digits: int = _DIGITS) -> str:
    """Whole numbers in full, and others to so many significant digits."""
    is_exact = isinstance(value, int) and digits >= _DIGITS
    if is_exact or (abs(value) < _LARGEST_IN_FULL and (value % 1 == 0 or abs(value) >= 10**digits)):
        return f"{round(value):,}"
    return f"{value:,.{digits}g}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def proof(result: Mapping[str, Any]) -> str:
    if result["objective"] is None:
        return "Proved" if result["optimal"] else ""
    if result["optimal"]:
        return "Proved optimal"
    bound = "" if result["bound"] is None else f" (bound {number(result['bound'])})"
    return f"Not proved optimal{bound}"


def effort(result: Mapping[str, Any]) -> str:
    seconds = result["seconds"]
    time = f"{number(seconds, 3)} s" if seconds >= 1 else f"{number(seconds * 1000, 2)} ms"
    parts = (result["algorithm"], time, _ENDINGS.get(result["stop_reason"]))
    return " · ".join(filter(None, parts))
