"""The scripts' rules, on a real Redis. Time passes by moving scores into the past."""

import pytest

from workers.queue import Queue
from workers.store.claims import Claims, Orders
from workers.store.connection import connect
from workers.store.jobs import Idempotency, Jobs
from workers.store.records import FORMAT_VERSION, Lane, NewJob, Ref, Status
from workers.sweeper import MOST_ATTEMPTS, sweep


class Store:
    def __init__(self, url):
        self.redis, self.queue = connect(url), Queue(url)
        self.jobs, self.claims = Jobs(self.redis), Claims(self.redis)

    def submit(self, idempotency=None, owner="one"):
        job, message = self.jobs.submit(
            owner, NewJob("kind", b"problem", b"{}", None, Lane.LONG, None, 60), idempotency
        )
        return Ref(owner, job.id), message

    def age(self, key):
        for member, score in self.redis.zrange(key, 0, -1, withscores=True):
            self.redis.zadd(key, {member: score - 100_000})

    def expire_leases(self):
        sweep(self.redis)
        self.redis.hset("solvent:sweeps", "trust_from", 0)
        self.age("solvent:leases")
        return sweep(self.redis)


@pytest.fixture
def store(redis_url):
    return Store(redis_url)


def test_a_repeated_message_finds_the_job_taken(store):
    ref, message = store.submit()
    assert store.claims.claim(message)
    assert store.claims.claim(message) is None
    assert store.jobs.get(ref).attempts == 1
    assert int(store.redis.hget(ref.key("job"), "format")) == FORMAT_VERSION


def test_only_the_latest_claim_may_write(store):
    ref, message = store.submit()
    stale = store.claims.claim(message)
    current = store.claims.claim(*store.expire_leases())
    assert store.claims.renew(stale, b"{}", {"result": b"stale"}) is Orders.LOST
    assert not store.claims.finish(stale, Status.SUCCEEDED, {"result": b"stale"})
    assert store.claims.finish(current, Status.SUCCEEDED, {"result": b"current"})
    assert not store.claims.finish(current, Status.FAILED, {})
    assert (store.jobs.get(ref).status, store.jobs.get(ref).result) == (
        Status.SUCCEEDED,
        b"current",
    )


def test_a_job_that_keeps_killing_its_worker_fails_with_a_reason(store):
    ref, message = store.submit()
    messages = [message]
    for _ in range(MOST_ATTEMPTS):
        store.claims.claim(*messages)
        messages = store.expire_leases()
    job = store.jobs.get(ref)
    assert (messages, job.status, job.attempts) == ([], Status.FAILED, 3)
    assert "died" in job.error


def test_a_cancelled_job_whose_worker_died_is_not_run_again(store):
    ref, message = store.submit()
    store.claims.claim(message)
    store.jobs.cancel(ref)
    assert (store.expire_leases(), store.jobs.get(ref).status) == ([], Status.CANCELLED)


def test_leases_are_left_alone_just_after_an_outage(store):
    ref, message = store.submit()
    store.claims.claim(message)
    store.age("solvent:leases")
    store.redis.hset("solvent:sweeps", mapping={"last": 0, "trust_from": 0})
    assert (sweep(store.redis), store.jobs.get(ref).status) == ([], Status.RUNNING)


def test_a_lost_message_is_sent_again_if_its_lane_is_empty(store):
    ref, _ = store.submit()
    assert sweep(store.redis) == []
    store.age("solvent:waiting:long")
    assert [message.ref for message in sweep(store.redis)] == [str(ref)]
    assert sweep(store.redis) == []


def test_in_a_busy_lane_only_a_job_that_was_passed_is_sent_again(store):
    lost, served, waiting = (store.submit()[1] for _ in range(3))
    store.redis.zadd("solvent:waiting:long", {lost.ref: 1, served.ref: 2, waiting.ref: 3})
    store.queue.send(waiting)
    assert sweep(store.redis) == []
    store.claims.claim(served._replace(ticket=2))
    assert [message.ref for message in sweep(store.redis)] == [lost.ref]


def test_equal_problems_are_stored_once_and_nothing_outlives_its_jobs(store):
    (first, message), (second, _) = store.submit(Idempotency("key", b"{}")), store.submit()
    assert len(store.redis.keys("solvent:one:problem:*")) == 1
    store.jobs.delete(second)
    claim = store.claims.claim(message)
    assert store.claims.problem(claim) == b"problem"
    store.claims.finish(claim, Status.SUCCEEDED, {})
    store.age("solvent:expiries")
    sweep(store.redis)
    assert store.jobs.get(first) is None
    assert set(store.redis.keys()) == {
        b"solvent:one:sequence",
        b"solvent:served",
        b"solvent:sweeps",
    }


def test_owners_share_nothing(store):
    mine, _ = store.submit(Idempotency("key", b"{}"))
    theirs, _ = store.submit(Idempotency("key", b"other"), owner="two")
    assert store.jobs.get(Ref("two", mine.id)) is None
    assert [job.id for job in store.jobs.newest("two", ["kind"], Status, None, 9)] == [theirs.id]
