"""The bandit scripts' rules, on a real Redis. Two `Bandits` stand for two API processes."""

import math
import random
import time
from collections import Counter

import pytest
import redis

from solvers.bandits.policy import RewardRange
from solvers.errors import ConflictError, NotFoundError
from tests.support.server import eventually
from workers.bandits.records import Idempotency
from workers.bandits.store import Bandits
from workers.store.connection import connect
from workers.store.quotas import Quotas
from workers.store.records import Ref

REF, NO_KEY = Ref("one", "test"), Idempotency()


class Process:
    def __init__(self, url, ref=REF):
        self.redis, self.ref = connect(url), ref
        self.bandits = Bandits(self.redis, Quotas(searches=1))

    def put(self, arms, paused=(), **settings):
        self.bandits.put(
            self.ref, lambda design: design.revised(list(arms), list(paused), settings)
        )

    def draw(self, count=1, subjects=(), key=None):
        idempotency = Idempotency.of(key, b"") if key else NO_KEY
        return self.bandits.draw(self.ref, count, subjects, idempotency)

    def reward(self, pulls, rewards):
        return self.bandits.reward(self.ref, [pull.id for pull in pulls], rewards, NO_KEY)

    def column(self, name):
        snapshot = self.bandits.get(self.ref)
        return [arm[name] for arm in snapshot.tallies.summaries(snapshot.design.reward_range)]

    def parts(self):
        self.bandits.tidy()
        return {key.split(b":")[3].decode() for key in self.redis.keys("solvent:one:bandit:*")}

    def scripts_run(self):
        return self.redis.info("commandstats")["cmdstat_evalsha"]["calls"]


@pytest.fixture
def one(redis_url):
    return Process(redis_url)


@pytest.fixture
def other(redis_url):
    return Process(redis_url)


def test_processes_that_take_turns_choose_as_the_textbook_does(one, other):
    rng, rates = random.Random(0), [0.3, 0.5, 0.6]
    pulls, wins = [0, 0, 0], [0, 0, 0]

    def score(arm):
        if not pulls[arm]:
            return math.inf
        return wins[arm] / pulls[arm] + math.sqrt(2 * math.log(sum(pulls)) / pulls[arm])

    one.put(range(3))
    for _ in range(400):
        (pull,) = rng.choice((one, other)).draw()
        assert score(pull.arm) == pytest.approx(max(map(score, range(3))))
        won = rng.random() < rates[pull.arm]
        rng.choice((one, other)).reward([pull], [won])
        pulls[pull.arm] += 1
        wins[pull.arm] += won
    assert (one.column("pulls"), other.column("reward")) == (pulls, wins)


def test_a_pull_and_a_reward_each_take_one_round_trip(one):
    one.put("ab")
    one.reward(one.draw(), [1])
    before = one.scripts_run()
    for _ in range(10):
        one.reward(one.draw(), [1])
    assert one.scripts_run() - before == 20


def test_a_choice_is_taken_however_often_the_tallies_move_but_never_for_a_paused_arm(one, other):
    one.put("abc")
    choices, meddling = one.bandits._choices, [other.draw] * 2

    def choose_while_the_other_works(*arguments):
        meddling.pop(0)()
        return choices(*arguments)

    one.bandits._choices = choose_while_the_other_works
    meddling += [lambda: other.put("abc", paused="ac"), other.draw]
    assert [pull.arm for pull in one.draw(3)] == ["b"] * 3
    assert (meddling, sum(other.column("pulls"))) == ([], 6)


@pytest.mark.parametrize("algorithm", ["ucb1", "thompson"])
@pytest.mark.parametrize("losers_report", [True, False])
def test_with_rewards_500_pulls_late_pulls_are_spread_and_then_go_to_the_best(
    one, algorithm, losers_report
):
    one.put(range(3), algorithm=algorithm)
    rng, rates, history = random.Random(0), [0.5, 0.9, 0.7], []
    for step in range(0, 4000, 10):
        due = history[step - 500 : step - 490] if step >= 500 else []
        wins = {pull: rng.random() < rates[pull.arm] for pull in due}
        wins = {pull: won for pull, won in wins.items() if won or losers_report}
        one.reward(wins, list(wins.values()))
        history += one.draw(10)
    assert min(Counter(pull.arm for pull in history[:500]).values()) > 110
    assert Counter(pull.arm for pull in history[2000:])[1] > 1700
    assert one.column("estimate") == pytest.approx(rates, abs=0.1)


def test_the_counts_match_a_plain_model_across_chunks_and_timeouts(one, other):
    rng, pulls, rewards, timed_out, late = random.Random(1), [], {}, set(), set()
    one.put(range(4), reward_range=RewardRange(1, 5))
    for step in range(14):
        pulls += rng.choice((one, other)).draw(rng.choice((1, 39, 700, 2800, 6000)))
        if step % 4 == 2:
            time.sleep(0.005)
            other.put(range(4), reward_timeout=0.001)
            other.put(range(4), reward_timeout=1000)
            timed_out = set(pulls)
        sent = rng.choices(pulls, k=500)
        late |= {pull for pull in sent if pull in timed_out and pull not in rewards}
        values = [rewards.setdefault(pull, rng.uniform(1, 5)) for pull in sent]
        receipt = rng.choice((one, other)).reward(sent, values)
        assert receipt.arms == [pull.arm for pull in sent]
        assert receipt.late == [at for at, pull in enumerate(sent) if pull in late]

    def by_arm(some):
        return [[pull for pull in some if pull.arm == arm] for arm in range(4)]

    settled, last = by_arm(timed_out | set(rewards)), max(rewards)
    judged = by_arm([pull for pull in pulls if pull <= last or pull in timed_out])
    sums = [math.fsum(rewards.get(pull, 1) for pull in some) for some in settled]
    assert one.column("reward") == pytest.approx(sums, rel=3e-16)
    assert one.column("pulls") == [*map(len, by_arm(pulls))]
    assert one.column("late") == [*map(len, by_arm(late))]
    assert one.column("timed_out") == [*map(len, by_arm(timed_out - set(rewards)))]
    assert one.column("pending") == [*map(len, by_arm(set(pulls) - timed_out - set(rewards)))]
    assert one.column("estimate") == pytest.approx(
        [sum(rewards.get(pull, 1) for pull in some) / len(some) for some in judged]
    )


def test_a_backlog_of_timeouts_is_settled_in_several_scripts(one):
    one.put("a", reward_timeout=1000)
    for _ in range(4):
        one.draw(10_000)
    before = one.scripts_run()
    one.put("a", reward_timeout=0.001)
    assert one.column("timed_out") == [40_000]
    assert one.scripts_run() - before >= 5


def test_a_pull_takes_under_25_bytes(one):
    one.put("ab")
    for _ in range(6):
        one.draw(9800)
    assert sum(map(one.redis.memory_usage, one.redis.keys())) < 25 * 6 * 9800


def test_an_idle_bandit_forgets_pulls_keys_and_subjects_but_not_its_statistics(one):
    one.put("ab", reward_timeout=0.1, pull_ttl=0.4, subject_ttl=0.5)
    began, old = time.monotonic(), one.draw(3000) + one.draw(1, ["someone"], key="k")
    one.reward(old[:1], [1])
    eventually(lambda: len(one.parts()) < 6)
    assert time.monotonic() - began > 0.4
    eventually(lambda: one.parts() == {"record", "tallies"})
    with pytest.raises(NotFoundError, match="no longer kept"):
        one.reward(old[-1:], [1])
    new = one.draw(1, key="k")
    assert new != old[-1:]
    one.reward(new, [1])
    assert [sum(one.column(name)) for name in ("pulls", "timed_out", "reward")] == [3002, 3000, 2]


def test_a_subject_that_keeps_coming_keeps_its_arm_past_the_ttl(one):
    one.put(range(100), subject_ttl=0.3)
    arms, end = set(), time.monotonic() + 1.3
    while time.monotonic() < end:
        one.bandits.tidy()
        arms.add(one.draw(1, ["regular"])[0].arm)
        time.sleep(0.05)
    assert arms == {0}


def test_deleting_leaves_nothing_and_old_pulls_do_not_count_for_a_namesake(one, other):
    one.put("ab")
    old = one.draw(1, ["someone"], key="k") + one.draw(6000)
    other.bandits.delete(REF)
    assert one.redis.keys() == [b"solvent:one:sequence"]
    other.put("xy")
    assert one.draw(1, ["someone"], key="k")[0].arm == "x"
    with pytest.raises(NotFoundError, match="has no pull"):
        one.reward(old[:1], [1])


def test_a_bandit_in_a_newer_format_is_left_alone(one):
    one.put("ab")
    assert one.redis.hincrby("solvent:one:bandit:record:test", "format") == 2
    with pytest.raises(redis.ResponseError, match="newer Solvent"):
        one.draw()


def test_owners_share_nothing(one, redis_url):
    stranger = Process(redis_url, Ref("two", REF.id))
    one.put("ab")
    mine = one.draw(key="k")
    assert stranger.bandits.newest("two", None, 9) == []
    with pytest.raises(NotFoundError):
        stranger.draw()
    stranger.put("ab")
    assert stranger.draw(key="k") != mine
    with pytest.raises(NotFoundError):
        stranger.reward(mine, [1])


def test_a_full_redis_refuses_new_pulls_but_takes_rewards_and_pauses(one):
    one.put("ab")
    pulls = one.draw(256)
    one.redis.config_set("maxmemory", 1)
    for refused in (one.draw, one.draw, lambda: one.put("abc")):
        with pytest.raises(redis.OutOfMemoryError):
            refused()
    one.reward(pulls, [1] * 256)
    one.put("ab", paused="ab")
    with pytest.raises(ConflictError, match="Every arm"):
        one.draw()
    assert one.column("reward") == [128, 128]
