"""The scripts' rules, on a real Redis. Time passes by moving scores into the past."""

import orjson
import pytest
import redis

from workers.queue import Queue
from workers.store.claims import Claims, Orders
from workers.store.connection import connect
from workers.store.jobs import Idempotency, Jobs
from workers.store.quotas import QuotaError, Quotas
from workers.store.records import FORMAT_VERSION, Lane, NewJob, Ref, Status
from workers.sweeper import MOST_ATTEMPTS, sweep

LEFT_FOR_GOOD = {b"solvent:one:sequence", b"solvent:metrics", b"solvent:sweeps", b"solvent:waiting"}


class Store:
    def __init__(self, url):
        self.redis, self.messages = connect(url), []
        self.jobs = Jobs(self.redis, self.messages.append, Quotas(searches=10, bytes=100_000))
        self.claims = Claims(self.redis, self.messages.append)

    def submit(self, idempotency=None, owner="one", searches=1, problem=b"problem", answer=0):
        digest = str(len(problem))
        new = NewJob(
            "kind", digest, problem, None, b"{}", None, searches, answer, Lane.LONG, None, 60
        )
        return Ref(owner, self.jobs.submit(owner, new, idempotency).id)

    def claim(self):
        return self.claims.claim(Lane.LONG)

    def age(self, key):
        for member, score in self.redis.zrange(key, 0, -1, withscores=True):
            self.redis.zadd(key, {member: score - 100_000})

    def sweep(self):
        """Returns the messages that it sends."""
        self.messages.clear()
        sweep(self.redis, self.messages.append)
        return self.messages

    def expire_leases(self):
        self.sweep()
        self.redis.hset("solvent:sweeps", "trust_from", 0)
        self.age("solvent:leases")
        return self.sweep()


def found(objective):
    result = orjson.dumps({"objective": objective, "steps": 5})
    progress = b'{"phase":"solving","fraction":1.0,"steps":5}'
    return {
        "result": result,
        "solution": b"{}",
        "history": b"[]",
        "rank": objective,
        "progress": progress,
    }


@pytest.fixture
def store(redis_url):
    return Store(redis_url)


def test_a_repeated_message_finds_the_job_taken(store):
    ref = store.submit()
    assert store.messages == [Lane.LONG]
    assert store.claim()
    assert store.claim() is None
    assert store.jobs.get(ref).attempts == 1
    assert int(store.redis.hget(ref.key("job"), "format")) == FORMAT_VERSION


def test_only_the_latest_claim_may_write(store):
    ref, stale = store.submit(), store.claim()
    store.expire_leases()
    current = store.claim()
    assert store.claims.renew(stale, {"result": b"stale"}) is Orders.LOST
    assert not store.claims.finish(stale, Status.SUCCEEDED, {"result": b"stale"})
    assert store.claims.finish(current, Status.SUCCEEDED, {"result": b"current"})
    assert not store.claims.finish(current, Status.FAILED, {})
    job = store.jobs.get(ref)
    assert (job.status, job.result) == (Status.SUCCEEDED, b"current")


@pytest.mark.parametrize("searches", [1, 2])
def test_a_job_that_keeps_killing_its_worker_fails_with_a_reason(store, searches):
    ref = store.submit(searches=searches)
    for _ in range(MOST_ATTEMPTS):
        for _ in range(searches):
            store.claims.renew(store.claim(), found(1))
        messages = store.expire_leases()
    job = store.jobs.get(ref)
    assert (messages, job.status, job.attempts) == ([], Status.FAILED, 3)
    assert "died" in job.error


@pytest.mark.parametrize("searches", [1, 3])
def test_a_cancelled_job_whose_worker_died_is_not_run_again(store, searches):
    ref = store.submit(searches=searches)
    store.claim()
    store.jobs.cancel(ref)
    assert (store.expire_leases(), store.jobs.get(ref).status) == ([], Status.CANCELLED)


def test_leases_are_left_alone_just_after_an_outage(store):
    ref = store.submit()
    store.claim()
    store.age("solvent:leases")
    store.redis.hset("solvent:sweeps", mapping={"last": 0, "trust_from": 0})
    assert (store.sweep(), store.jobs.get(ref).status) == ([], Status.RUNNING)


def test_as_many_messages_are_sent_again_as_were_lost(store, redis_url):
    for _ in range(3):
        store.submit()
    Queue(redis_url).wake(Lane.LONG)
    assert store.sweep() == [Lane.LONG] * 2
    assert store.sweep() == []


def test_owners_take_turns_and_a_rerun_keeps_its_place(store):
    flood, other = [store.submit() for _ in range(5)], store.submit(owner="two")
    first = store.claim()
    assert [first.ref, store.claim().ref] == [flood[0], other]
    store.claims.release(first, Lane.LONG, {})
    assert [store.claim().ref for _ in range(5)] == flood


def test_an_owner_with_two_more_jobs_running_makes_way_with_one(store):
    for _ in range(3):
        store.submit()
    claims, other = [store.claim(), store.claim()], store.submit(owner="two")
    store.redis.hset(other.key("job"), "queued_at", 0)
    store.sweep()
    store.sweep()
    (leaving,) = [one for one in claims if store.claims.orders(one) is Orders.MAKE_WAY]
    store.claims.release(leaving, Lane.LONG, {})
    assert store.claim().ref == other
    store.redis.hset(leaving.ref.key("job"), "queued_at", 0)
    store.sweep()
    assert not any(
        store.redis.hget(one.key("job"), "make_way") for one in (other, *(c.ref for c in claims))
    )


def test_a_parallel_job_shows_its_best_part_and_ends_with_its_merger(store):
    ref = store.submit(searches=3)
    first, second = store.claim(), store.claim()
    store.claims.renew(first, found(2**53 + 1))
    store.claims.finish(second, Status.SUCCEEDED, found(2**53 + 4))
    job = store.jobs.get(ref)
    progress = {"phase": "solving", "fraction": 0.6667, "objective": 2**53 + 1, "steps": 10}
    assert (job.status, orjson.loads(job.progress)) == (Status.RUNNING, progress)
    store.claims.finish(first, Status.SUCCEEDED, found(1), settles=True)
    assert store.claim() is None
    merger = store.claims.claim(Lane.SHORT)
    assert merger.merges
    assert len(store.claims.results_of_searches(merger)) == 2
    store.claims.finish(merger, Status.SUCCEEDED, {"result": b"merged"})
    job = store.jobs.get(ref)
    assert (job.status, job.result, job.attempts) == (Status.SUCCEEDED, b"merged", 1)
    assert store.redis.keys("*:job:*") == [ref.key("job").encode()]


def test_quotas_count_searches_and_bytes_and_are_given_back(store):
    eight = store.submit(searches=8)
    with pytest.raises(QuotaError, match="10 jobs"):
        store.submit(searches=3)
    store.submit(owner="two", searches=10)
    store.jobs.cancel(eight)
    large = [store.submit(problem=bytes(60_000)) for _ in range(2)]
    with pytest.raises(QuotaError, match="Delete"):
        store.submit(problem=bytes(60_001))
    for ref in large:
        store.jobs.delete(ref)
    store.submit(problem=bytes(60_001))
    assert len(store.redis.keys("solvent:one:problem:*")) == 2


def test_answers_to_come_count_and_a_crowded_store_is_kept_for_those_with_little(store):
    first = store.submit(answer=90_000)
    with pytest.raises(QuotaError):
        store.submit(answer=90_000)
    store.jobs.cancel(first)
    store.submit(answer=90_000)
    store.redis.config_set("maxmemory", 100 << 20)
    store.jobs = Jobs(store.redis, store.messages.append, Quotas(searches=10, owners=3))
    store.submit(answer=62 << 20)
    with pytest.raises(QuotaError, match="equal share"):
        store.submit()
    store.submit(owner="two", answer=20 << 20)
    with pytest.raises(redis.OutOfMemoryError):
        store.submit(owner="three")


def test_equal_problems_are_stored_once_and_nothing_outlives_its_jobs(store):
    first, second = store.submit(Idempotency("key", b"{}")), store.submit(searches=3, answer=9)
    assert len(store.redis.keys("solvent:one:problem:*")) == 1
    claim = store.claim()
    store.claim()
    store.jobs.delete(second)
    assert store.claims.problem(claim) == b"problem"
    store.claims.finish(claim, Status.SUCCEEDED, {})
    store.age("solvent:expiries")
    store.sweep()
    assert store.jobs.get(first) is None
    assert set(store.redis.keys()) == LEFT_FOR_GOOD
    assert set(store.redis.hvals("solvent:waiting")) == {b"0"}


def test_owners_share_nothing(store):
    mine = store.submit(Idempotency("key", b"{}"))
    theirs = store.submit(Idempotency("key", b"other"), owner="two")
    assert store.jobs.get(Ref("two", mine.id)) is None
    assert [job.id for job in store.jobs.newest("two", ["kind"], Status, None, 9)] == [theirs.id]
