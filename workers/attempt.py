"""One attempt at a job: the solve on this thread, and its lease on another."""

import contextlib
import logging
import threading

import psutil
import redis

from solvers import parallel
from solvers.requests import Request
from solvers.run import Phase, StopReason
from solvers.solve import Result, solve
from workers import encoding
from workers.merging import merge_searches
from workers.problem_cache import ProblemCache, ProblemKey, load
from workers.store.claims import Claims, Fields, Orders
from workers.store.problems import ProblemGoneError
from workers.store.records import SHORT_JOB_SECONDS, Claim, Lane, Status

_log = logging.getLogger(__name__)

_POLL_SECONDS = 0.05
_POLLS_PER_RENEWAL = 5
# A job whose own limit is about up is left to finish where it is; for a second more
# if it would have to start over.
_LONGEST_SHORT_BUDGET = SHORT_JOB_SECONDS * 1.2


class Attempt:
    def __init__(
        self, claims: Claims, claim: Claim, cache: ProblemCache, memory_mb: int, *, short_only: bool
    ) -> None:
        self._claims, self._claim, self._cache = claims, claim, cache
        self._most_bytes, self._short_only = memory_mb << 20, short_only
        self._run, self._history = encoding.run_for(claim), encoding.history_for(claim)
        self._over = threading.Event()
        self._unsaved: list[Fields] = []  # results from the solver, for the lease thread to save
        self._give_back_to: Lane | None = None
        self._is_out_of_memory = False

    def carry_out(self) -> None:
        """Run the job to an end, or give it back."""
        threading.Thread(target=self._keep_lease, name="lease", daemon=True).start()
        try:
            self._load_and_solve()
        except ProblemGoneError:  # with the job
            pass
        except redis.RedisError as error:  # the lease will run out, and the job be run again
            _log.warning("could not save", {"job": self._claim.job.id, "error": str(error)})
        except Exception as error:
            _log.exception("the solver failed", {"job": self._claim.job.id})
            cause = (
                "ran out of memory" if isinstance(error, MemoryError) else "met an internal error"
            )
            reason = f"The solver {cause}. The worker's log has the details."
            self._claims.finish(self._claim, Status.FAILED, {"error": reason})
        finally:
            self._over.set()

    def give_back(self, lane: Lane | None = None) -> None:
        """Stop, and queue the job again with its best so far."""
        self._give_back_to = lane or self._claim.lane
        self._run.cancel()

    def _load_and_solve(self) -> None:
        claim, is_stored = self._claim, self._claim.question is not None
        key = ProblemKey(claim.job.owner, claim.kind, claim.problem_digest)
        loaded = (self._cache.take if is_stored else load)(key, lambda: self._claims.problem(claim))
        if is_stored:
            self._run.prepared = loaded.prepared
        request = encoding.request_for(claim, loaded.problem)
        if claim.merges:
            merge_searches(self._claims, claim, request)
        else:
            result = solve(
                request, self._run, lambda best: self._note(request, best), self._history
            )
            self._conclude(request, result)
        if is_stored:
            self._cache.put_back(key, loaded, self._run.elapsed())

    def _note(self, request: Request, best: Result) -> None:
        self._unsaved.append({**self._fields(request, best), **encoding.resume_fields(self._run)})
        del self._unsaved[:-1]

    def _fields(self, request: Request, result: Result) -> Fields:
        fields = encoding.result_fields(result) | encoding.history_fields(self._history)
        return {**fields, "rank": parallel.rank(request, result)} if self._claim.part else fields

    def _conclude(self, request: Request, result: Result) -> None:
        stopped, run = result["stop_reason"] is StopReason.CANCELLED, self._run
        if stopped and self._is_out_of_memory:
            stopped, result["stop_reason"] = False, StopReason.MEMORY_LIMIT
        progress = {"progress": encoding.progress_json(run, result)}
        if stopped and self._give_back_to:
            fields = self._fields(request, result | {"stop_reason": None})
            saved = {**fields, **progress, **encoding.resume_fields(run)}
            # One that cannot resume starts over, and needs all its time, unless it has only begun.
            has_only_begun = self._claim.lane is not self._give_back_to and self._short_only
            if run.budget.steps is None and (run.state is not None or has_only_begun):
                saved |= {"seconds_spent": run.elapsed(), "steps_spent": run.steps}
            self._claims.release(self._claim, self._give_back_to, saved)
            return
        status = Status.CANCELLED if stopped else Status.SUCCEEDED
        fields = {**self._fields(request, result), **progress}
        self._claims.finish(self._claim, status, fields, settles=parallel.settles(result))

    def _keep_lease(self) -> None:
        polls, first_bytes = 0, None
        while not self._over.wait(_POLL_SECONDS):
            held = psutil.Process().memory_info().rss
            if first_bytes is None or self._run.phase is Phase.COMPILING:  # not the job's cost
                first_bytes = held
            if held - first_bytes > self._most_bytes:
                self._is_out_of_memory = True
                self._run.cancel()
            # A Redis that refuses writes just now, as in a failover, may take the next.
            with contextlib.suppress(redis.RedisError):
                is_due = self._unsaved or polls % _POLLS_PER_RENEWAL == 0
                self._obey(self._renew() if is_due else self._claims.orders(self._claim))
            polls += 1

    def _renew(self) -> Orders:
        best = self._unsaved.pop() if self._unsaved else {}
        progress = {} if self._claim.merges else {"progress": encoding.progress_json(self._run)}
        return self._claims.renew(self._claim, {**best, **progress})

    def _obey(self, orders: Orders) -> None:
        if orders is Orders.MAKE_WAY:
            self.give_back(Lane.LONG)
        elif orders is not Orders.CONTINUE:
            self._run.cancel()
            if self._run.phase is Phase.COMPILING:  # cannot be interrupted, so do not wait
                self._claims.finish(self._claim, Status.CANCELLED, {})
        elif self._short_only and self._has_proved_long():
            self.give_back(Lane.LONG)

    def _has_proved_long(self) -> bool:
        run, spent = self._run, self._claim.seconds_spent
        longest = _LONGEST_SHORT_BUDGET + SHORT_JOB_SECONDS * (run.state is None)
        return run.elapsed() - spent > SHORT_JOB_SECONDS and run.budget.seconds - spent > longest
