"""The counters that the scripts keep, for all processes on all machines."""

import collections
from dataclasses import dataclass
from typing import Any

from workers.store.records import WAIT_BUCKETS, Lane


@dataclass(frozen=True)
class Waits:
    counts: list[int]  # up to each of WAIT_BUCKETS, and then past the last
    milliseconds: int


@dataclass(frozen=True)
class Tallies:
    queued: dict[Lane, int]
    running: int
    waits: dict[Lane, Waits]
    ended: dict[tuple[str, ...], int]  # by kind and status
    retries: int


def read_tallies(client: Any) -> Tallies:
    with client.pipeline() as transaction:
        transaction.hgetall("solvent:metrics").hmget(
            "solvent:waiting", [lane.value for lane in Lane]
        )
        stored, queued, running = transaction.zcard("solvent:leases").execute()
    counts = collections.Counter({name.decode(): int(count) for name, count in stored.items()})
    buckets = range(1, len(WAIT_BUCKETS) + 2)
    return Tallies(
        queued={lane: int(count or 0) for lane, count in zip(Lane, queued, strict=True)},
        running=running,
        waits={
            lane: Waits(
                [counts[f"waits:{lane}:{one}"] for one in buckets], counts[f"waited:{lane}"]
            )
            for lane in Lane
        },
        ended={
            tuple(name.split(":")[1:]): count
            for name, count in counts.items()
            if name.startswith("ended:")
        },
        retries=counts["retries"],
    )
