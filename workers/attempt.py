"""One attempt at a job: the solve on this thread, and its lease on another."""

import contextlib
import logging
import threading

import redis

from solvers.run import Phase, StopReason
from solvers.solve import Result, solve
from workers import encoding
from workers.problem_cache import ProblemCache, ProblemKey, load
from workers.store.claims import Claims, Fields, Orders
from workers.store.problems import ProblemGoneError
from workers.store.records import SHORT_JOB_SECONDS, Claim, Lane, Message, Status

_log = logging.getLogger(__name__)

_POLL_SECONDS = 0.05
_POLLS_PER_RENEWAL = 5
# A job whose own limit is about up is left to finish where it is.
_LONGEST_SHORT_BUDGET = SHORT_JOB_SECONDS * 1.2


class Attempt:
    def __init__(
        self, claims: Claims, claim: Claim, cache: ProblemCache, *, short_only: bool
    ) -> None:
        self._claims, self._claim, self._cache, self._short_only = claims, claim, cache, short_only
        self._run = encoding.run_for(claim)
        self._over = threading.Event()
        self._unsaved: list[Fields] = []  # results from the solver, for the lease thread to save
        self._give_back_to: Lane | None = None

    def carry_out(self) -> Message | None:
        """Run the job to an end, or give it back and return the message to send."""
        threading.Thread(target=self._keep_lease, name="lease", daemon=True).start()
        try:
            return self._solve()
        except ProblemGoneError:  # with the job
            return None
        except redis.RedisError as error:  # the lease will run out, and the job be run again
            _log.warning("job %s could not be saved: %s", self._claim.ref, error)
            return None
        except Exception as error:
            _log.exception("job %s failed", self._claim.ref)
            cause = (
                "ran out of memory" if isinstance(error, MemoryError) else "met an internal error"
            )
            reason = f"The solver {cause}. The worker's log has the details."
            self._claims.finish(self._claim, Status.FAILED, {"error": reason})
            return None
        finally:
            self._over.set()

    def give_back(self, lane: Lane | None = None) -> None:
        """Stop, and queue the job again with its best so far."""
        self._give_back_to = lane or self._claim.lane
        self._run.cancel()

    def _solve(self) -> Message | None:
        claim, is_stored = self._claim, self._claim.question is not None
        key = ProblemKey(claim.ref.owner, claim.kind, claim.problem_digest)
        loaded = (self._cache.take if is_stored else load)(key, lambda: self._claims.problem(claim))
        if is_stored:
            self._run.prepared = loaded.prepared
        request = encoding.request_for(claim, loaded.problem)
        message = self._conclude(solve(request, self._run, self._note_best))
        if is_stored:
            self._cache.put_back(key, loaded)
        return message

    def _note_best(self, result: Result) -> None:
        self._unsaved.append(encoding.result_fields(result) | encoding.resume_fields(self._run))
        del self._unsaved[:-1]

    def _conclude(self, result: Result) -> Message | None:
        stopped = result["stop_reason"] is StopReason.CANCELLED
        progress = {"progress": encoding.progress_json(self._run, result)}
        if stopped and self._give_back_to:
            fields = encoding.result_fields(result | {"stop_reason": None})
            saved: dict[str, bytes | float] = {
                **fields,
                **progress,
                **encoding.resume_fields(self._run),
            }
            if self._run.budget.steps is None:
                saved |= {"seconds_spent": self._run.elapsed(), "steps_spent": self._run.steps}
            return self._claims.release(self._claim, self._give_back_to, saved)
        status = Status.CANCELLED if stopped else Status.SUCCEEDED
        self._claims.finish(self._claim, status, encoding.result_fields(result) | progress)
        return None

    def _keep_lease(self) -> None:
        polls = 0
        while not self._over.wait(_POLL_SECONDS):
            # A Redis that refuses writes just now, as in a failover, may take the next.
            with contextlib.suppress(redis.RedisError):
                self._obey(
                    self._renew()
                    if self._unsaved or polls % _POLLS_PER_RENEWAL == 0
                    else self._claims.orders(self._claim)
                )
            polls += 1

    def _renew(self) -> Orders:
        best = self._unsaved.pop() if self._unsaved else {}
        return self._claims.renew(self._claim, encoding.progress_json(self._run), best)

    def _obey(self, orders: Orders) -> None:
        if orders is not Orders.CONTINUE:
            self._run.cancel()
            if self._run.phase is Phase.COMPILING:  # cannot be interrupted, so do not wait
                self._claims.finish(self._claim, Status.CANCELLED, {})
        elif self._short_only and self._has_proved_long():
            self.give_back(Lane.LONG)

    def _has_proved_long(self) -> bool:
        run, spent = self._run, self._claim.seconds_spent
        return (
            run.elapsed() - spent > SHORT_JOB_SECONDS
            and run.budget.seconds - spent > _LONGEST_SHORT_BUDGET
        )
