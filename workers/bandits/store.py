"""Live bandits as the API uses them.

Each process remembers a bandit as the last script left it, and chooses arms from that. The
script that records the choice refuses it if another process has changed the bandit since,
and sends the present state. So a pull takes one round trip, or two if processes take turns.
"""

import contextlib
import functools
import itertools
import secrets
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import redis

from solvers.bandits.design import Design
from workers.bandits import records
from workers.bandits.records import Idempotency, Listing, Pull, Receipt, Snapshot
from workers.bandits.refusals import bad_rewards, no_such_bandit, refusal
from workers.store.connection import script
from workers.store.records import Ref

_BANDITS_REMEMBERED = 1024
# After this many, a choice is taken though the tallies have moved, so that no request starves.
_EXACT_TRIES = 2
# Turns only spare tries, so nobody queues for long behind a request that Redis keeps waiting.
_SECONDS_TO_WAIT_FOR_TURN = 0.25
_VISITS_PER_SWEEP = 20


class _Memory:
    """This process's knowledge of one bandit."""

    def __init__(self, _ref: Ref) -> None:
        self.snapshot: Snapshot | None = None
        self._lock = threading.Lock()

    @contextlib.contextmanager
    def turn(self) -> Iterator[None]:
        """Threads that chose at once would make one another's choices stale."""
        is_held = self._lock.acquire(timeout=_SECONDS_TO_WAIT_FOR_TURN)
        try:
            yield
        finally:
            if is_held:
                self._lock.release()


class Bandits:
    def __init__(self, client: redis.Redis) -> None:
        self._scripts = {
            name: script(client, "state", "log", "memos", name, package="workers.bandits")
            for name in ("put", "read", "draw", "reward", "delete", "list", "tidy")
        }
        self._memory = functools.lru_cache(_BANDITS_REMEMBERED)(_Memory)
        self._rng = np.random.default_rng()

    def put(self, ref: Ref, revise: Callable[[Design], Design]) -> bool:
        """Replace the design, or the default one, by its revision. Returns whether it is new."""
        while True:  # until no other `put` or `delete` comes between the two scripts
            before = self._settled(ref)
            earlier = before.design if before else Design()
            design = revise(earlier)
            fields = itertools.chain(*records.record_fields(design).items())
            arguments = (len(design.ids), int(design.narrows(earlier)), *fields)
            outcome, after, _ = self._run("put", ref, before, *arguments)
            if outcome == b"done":
                return before is None
            if after and outcome != b"stale":
                raise refusal(outcome, after.design)

    def get(self, ref: Ref) -> Snapshot:
        if not (snapshot := self._settled(ref)):
            raise no_such_bandit(ref.id)
        return snapshot

    def draw(
        self, ref: Ref, count: int, subjects: Sequence[str], idempotency: Idempotency
    ) -> list[Pull]:
        """`subjects` is empty, or has one for each pull."""
        tags = secrets.token_bytes(count * records.TAG_BYTES)
        digests = b"".join(records.digest(subject.encode()) for subject in subjects)
        memory, tries = self._memory(ref), 0
        with memory.turn():
            known = memory.snapshot
            while True:
                tries += 1
                changes = known.changes if known and tries <= _EXACT_TRIES else ""
                arguments = (changes, *idempotency, tags, self._choices(known, count), digests)
                outcome, known, drawn = self._run("draw", ref, known, *arguments)
                if not known:
                    raise no_such_bandit(ref.id)
                if outcome == b"done":
                    return records.read_pulls(known.design, *drawn)
                if outcome != b"stale":
                    raise refusal(outcome, known.design)

    def reward(
        self,
        ref: Ref,
        ids: Sequence[str],
        rewards: Sequence[float],
        idempotency: Idempotency,
        then_draw: int = 0,
    ) -> Receipt:
        """Record all, or none if one is at fault or the pulls to follow would be refused."""
        packed = records.pack_pull_ids(ids), np.array(rewards, "<f8").tobytes()
        memory = self._memory(ref)
        with memory.turn():
            arguments = (*idempotency, then_draw, *packed)
            outcome, known, details = self._run("reward", ref, memory.snapshot, *arguments)
        if not known:
            raise no_such_bandit(ref.id)
        if outcome == b"faults":
            raise bad_rewards(details[0], ids, rewards, known.design)
        if outcome != b"done":
            raise refusal(outcome, known.design)
        slots, late = details
        return Receipt([known.design.ids[slot] for slot in slots], late)

    def newest(self, owner: str, before: str | None, limit: int) -> list[Listing]:
        """`before` is the `sequence` of a bandit on an earlier page."""
        rows = self._scripts["list"](args=[owner, before or "+inf", limit])
        return [Listing(name.decode(), *(int(one or 0) for one in rest)) for name, *rest in rows]

    def delete(self, ref: Ref) -> None:
        if not self._scripts["delete"](args=[str(ref)]):
            raise no_such_bandit(ref.id)

    def tidy(self) -> None:
        """Forget old pulls, keys and subjects, of idle bandits too. The sweeper calls this."""
        for _ in range(_VISITS_PER_SWEEP):
            if not self._scripts["tidy"]():
                return

    def _choices(self, known: Snapshot | None, count: int) -> bytes:
        """None if there is nothing to choose from, which the script then mends or explains."""
        if not known or count > known.design.most_pulls:
            return b""
        return known.design.choose(known.tallies, count, self._rng).astype("<u2").tobytes()

    def _settled(self, ref: Ref) -> Snapshot | None:
        """With every timeout counted. A backlog takes several scripts, so that Redis stays free."""
        outcome, known = b"unsettled", self._memory(ref).snapshot
        while outcome == b"unsettled":
            outcome, known, _ = self._run("read", ref, known)
        return known

    def _run(
        self, name: str, ref: Ref, known: Snapshot | None, *arguments: Any
    ) -> tuple[bytes, Snapshot | None, list[Any]]:
        """The script's outcome, the bandit if there is one, and what else the script returns."""
        reply = self._scripts[name](args=[str(ref), known.revision if known else b"", *arguments])
        if not reply:
            return b"missing", None, []
        outcome, revision, changes, tallies, news, *details = reply
        design = known.design if known and not news else records.read_design(*news)
        snapshot = Snapshot(revision, changes, design, records.read_tallies(tallies))
        self._memory(ref).snapshot = snapshot
        return outcome, snapshot, details
