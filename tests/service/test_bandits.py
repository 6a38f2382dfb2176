"""Live bandits through HTTP."""

import random
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

from tests.service.test_openapi import conforms
from tests.support.bandit import Line
from tests.support.server import Server, eventually
from workers.store.connection import connect


class Bandit:
    def __init__(self, client, name="test"):
        self.client, self.path = client, f"/v1/bandits/{quote(name, safe='')}"

    def put(self, arms=None, **design):
        return self.client.request("PUT", self.path, {"arms": arms, **design})

    def post(self, route, key=None, **body):
        headers = {"Idempotency-Key": key} if key else None
        return self.client.post(f"{self.path}/{route}", body or None, headers=headers)

    def pull(self, key=None, **body):
        response = self.post("pulls", key, **body)
        assert response.status_code == 201, response.text
        return response.json()

    def draw(self, count):
        return self.post("batch", pulls=count).json()["pulls"]

    def reward(self, pull, reward):
        path = f"{self.path}/pulls/{pull['id']}/reward"
        return self.client.request("PUT", path, {"reward": reward})

    def column(self, name):
        return [arm[name] for arm in self.client.get(self.path).json()["arms"]]


@pytest.fixture
def bandit(api):
    bandit = Bandit(api)
    assert bandit.put(["a", "b", "c"]).status_code == 201
    yield bandit
    api.request("DELETE", bandit.path)


def refused(response, status, message):
    assert (response.status_code, message in response.json()["detail"]) == (status, True), (
        response.text
    )


def test_every_reply_matches_the_document(api, bandit):
    path = "/v1/bandits/{name}"
    conforms(bandit.put(["a", "b", "c"], paused=["c"]), path, "put")
    pull = conforms(bandit.post("pulls"), f"{path}/pulls", "post")
    receipt = conforms(bandit.reward(pull, 1), path + "/pulls/{id}/reward", "put")
    assert receipt == {"id": pull["id"], "arm": "a", "reward": 1, "late": False}
    conforms(bandit.reward(pull, 0), path + "/pulls/{id}/reward", "put")
    conforms(bandit.post("batch", pulls=1), f"{path}/batch", "post")
    conforms(api.get("/v1/bandits"), "/v1/bandits")
    arms = conforms(api.get(bandit.path), path)["arms"]
    names = ("id", "status", "pulls", "pending", "reward", "mean")
    assert [[arm[name] for name in names] for arm in arms] == [
        ["a", "active", 1, 0, 1, 1],
        ["b", "active", 1, 1, 0, None],
        ["c", "paused", 0, 0, 0, None],
    ]


def test_retried_pulls_and_rewards_count_once(bandit):
    pull = bandit.pull("key", subject="ann")
    assert bandit.pull("key", subject="ann") == pull
    refused(bandit.post("pulls", "key", subject="bob"), 409, "Idempotency-Key")
    assert bandit.reward(pull, 0.5).json() == bandit.reward(pull, 0.5).json()
    refused(bandit.reward(pull, 1), 409, "already has the reward 0.5")
    bandit.put(["a"], paused=["a"])
    assert bandit.pull("key", subject="ann") == pull
    assert (bandit.column("pulls"), bandit.column("reward")) == ([1, 0, 0], [0.5, 0, 0])


def test_a_batch_records_then_draws_and_its_retry_changes_nothing(bandit):
    bandit.put(["a", "b", "c"], c=0)
    rewards = [pull | {"reward": int(pull["arm"] == "b")} for pull in bandit.draw(3)]
    first, again = (bandit.post("batch", "key", rewards=rewards, pulls=2).json() for _ in range(2))
    assert first == again
    assert (first["recorded"], [pull["arm"] for pull in first["pulls"]]) == (3, ["b", "b"])
    others = [first["pulls"][0] | {"reward": 1}]
    refused(bandit.post("batch", "key", rewards=others, pulls=2), 409, "Idempotency-Key")
    assert (bandit.column("pulls"), bandit.column("reward")) == ([1, 3, 1], [0, 1, 0])


def test_a_batch_with_bad_rewards_changes_nothing_and_names_each(bandit):
    a, b, _ = bandit.draw(3)
    sent = [(a, 1), (b, 2), ({"id": "nonsense"}, 1), (a, 0), (a, 1)]
    response = bandit.post("batch", rewards=[pull | {"reward": r} for pull, r in sent], pulls=5)
    assert [fault["index"] for fault in response.json()["errors"]] == [1, 2, 3]
    refused(response, 422, "rewards[1]: 2 is outside the reward_range [0, 1]")
    bandit.put(["a"], paused=["a"])
    refused(bandit.post("batch", rewards=[a | {"reward": 1}], pulls=1), 409, "Every arm")
    assert bandit.column("pending") == [1, 1, 1]


def test_a_subject_keeps_its_arm_while_that_is_active(api, bandit):
    subjects = [42, "ann", "zoë\r\n:*"]
    pulls = bandit.post("batch", subjects=subjects + subjects[::-1]).json()["pulls"]
    assert [pull["arm"] for pull in pulls] == list("abccba")
    assert {api.post(f"{bandit.path}/pulls", subject="42").json()["arm"] for _ in "123"} == {"a"}
    bandit.put(["a", "b", "c"], paused=["a"])
    moved = bandit.pull(subject=42)["arm"]
    bandit.put(["a", "b", "c"])
    assert {bandit.pull(subject=42)["arm"] for _ in range(5)} == {moved} != {"a"}


@pytest.mark.parametrize("algorithm", ["ucb1", "thompson"])
def test_arms_come_and_go_and_keep_their_history(bandit, algorithm):
    bandit.put(["a", "b", "c"], algorithm=algorithm, reward_range=[0, 10])
    a, b, c = bandit.draw(3)
    changed = bandit.put(["new", "c", "b"], paused=["b"]).json()
    assert (changed["algorithm"], changed["reward_range"]) == (algorithm, [0, 10])
    assert all(bandit.reward(pull, 10).ok for pull in (a, b, c))
    assert bandit.pull()["arm"] == "new"
    assert {pull["arm"] for pull in bandit.draw(100)} <= {"new", "c"}
    assert bandit.column("status") == ["active", "active", "paused", "removed"]
    bandit.put(["a"])
    assert (bandit.pull()["arm"], bandit.column("reward")) == ("a", [10, 10, 10, 0])


def test_silence_counts_as_the_lowest_reward_until_a_late_one_replaces_it(api):
    bandit = Bandit(api, "ratings")
    bandit.put(["only"], reward_range=[1, 5], reward_timeout=0.2)
    first, second, _ = bandit.draw(3)
    time.sleep(0.25)
    assert bandit.reward(first, 5).json()["late"]
    assert [bandit.column(name) for name in ("pending", "timed_out", "reward")] == [[0], [2], [7]]
    assert bandit.post("batch", rewards=[second | {"reward": 3}]).json()["late"] == [second["id"]]
    assert [bandit.column(name) for name in ("late", "timed_out", "mean")] == [[2], [1], [3]]
    api.request("DELETE", bandit.path)


def test_the_range_can_be_narrowed_only_before_the_first_pull(bandit):
    assert bandit.put(["a"], reward_range=[0, 0.5]).ok
    pull = bandit.pull()
    refused(bandit.reward(pull, 1), 422, "reward: 1 is outside the reward_range [0, 0.5]")
    refused(bandit.put(["a"], reward_range=[0.1, 9]), 409, "can only be widened")
    assert bandit.put(["a"], reward_range=[0, 9]).ok
    assert bandit.reward(pull, 9).ok


def test_names_and_ids_stay_as_sent_and_are_listed_in_pages(api):
    names, ids = ["a:b", "a", "größe & <b>?*%", "x" * 200], ["007", 7, 7.5, [1, "x"], "7", 2**63]
    for name in names:
        assert Bandit(api, name).put(ids).json()["name"] == name
        assert repr([pull["arm"] for pull in Bandit(api, name).draw(6)]) == repr(ids)
    first = api.get("/v1/bandits", limit=3).json()
    second = api.get("/v1/bandits", limit=1, cursor=first["next_cursor"]).json()
    listed = [(one["name"], one["pulls"]) for one in first["bandits"] + second["bandits"]]
    assert listed == [(name, 6) for name in reversed(names)]
    for status in (204, 404):
        assert {api.request("DELETE", Bandit(api, one).path).status_code for one in names} == {
            status
        }


@pytest.mark.parametrize(
    ("route", "body", "status", "message"),
    [
        ("PUT test", {}, 422, "arms: Missing"),
        ("PUT test", "[", 400, "not JSON"),
        ("PUT test", {"arms": []}, 422, "at least one arm"),
        ("PUT test", {"arms": ["a", "b", "a"]}, 422, 'arms[2]: "a" is listed twice'),
        ("PUT test", {"arms": [1, 1.0]}, 422, "arms[1]"),
        ("PUT test", {"arms": [{"id": "a"}]}, 422, "is not a string"),
        ("PUT test", {"arms": ["x" * 500]}, 422, "500 bytes"),
        ("PUT test", {"arms": list(range(9999))}, 413, "removed ones included"),
        ("PUT test", {"arms": ["red"], "paused": ["rad"]}, 422, 'Did you mean "red"'),
        ("PUT test", {"arms": ["a"], "paused": ["b"]}, 422, "is not in `arms`"),
        ("PUT test", {"arms": ["a"], "paused": [{}]}, 422, "paused[0]"),
        ("PUT test", {"arms": ["a"], "timeout": 1}, 422, 'Did you mean "reward_timeout"'),
        ("PUT test", {"arms": ["a"], "reward_timeout": 0}, 422, "reward_timeout"),
        ("PUT test", {"arms": ["a"], "algorithm": "thompson", "c": 2}, 422, "is for ucb1"),
        ("PUT a%0Ab", {"arms": ["a"]}, 422, "printable"),
        ("PUT %FF", {"arms": ["a"]}, 422, "printable"),
        ("GET missing", None, 404, 'no bandit "missing"'),
        ("POST missing/pulls", None, 404, "no bandit"),
        ("POST missing/batch", None, 404, "no bandit"),
        ("POST test/pulls", {"subject": ""}, 422, "subject"),
        ("POST test/pulls", {"subject": True}, 422, "subject"),
        ("POST test/batch", {"pulls": -1}, 422, "pulls"),
        ("POST test/batch", {"pulls": 1e30}, 413, "10,000"),
        ("POST test/batch", {"pulls": 2, "subjects": ["a"]}, 422, "lists 1"),
        ("POST test/batch", {"subjects": ["a", None]}, 422, "subjects[1]"),
        ("POST test/batch", {"rewards": [{"id": 1, "reward": 1}]}, 422, "rewards[0]"),
        ("POST test/batch", {"rewards": [{"id": "x", "reward": "1"}]}, 422, "not a number"),
        ("PUT test/pulls/x/reward", {"reward": 1}, 404, 'no pull "x"'),
        (f"PUT test/pulls/{'0' * 24}/reward", {"reward": 1}, 404, "no pull"),
        ("PUT test/pulls/x/reward", {"reward": True}, 422, "not a finite number"),
        ("PUT test/pulls/x/reward", None, 422, "reward: Missing"),
    ],
)
def test_bad_input_names_the_cause_and_changes_nothing(api, bandit, route, body, status, message):
    bandit.pull()
    before, (method, path) = api.get(bandit.path).json(), route.split()
    refused(api.request(method, f"/v1/bandits/{path}", body), status, message)
    assert api.get(bandit.path).json() == before


def test_many_arms_allow_fewer_pulls_at_once(bandit):
    bandit.put(list(range(1000)))
    refused(bandit.post("batch", pulls=1001), 413, "may draw 1,000")
    assert [pull["arm"] for pull in bandit.draw(1000)] == list(range(1000))


def test_the_api_tidies_idle_bandits(api, bandit):
    bandit.put(["a"], reward_timeout=0.01, pull_ttl=0.01, subject_ttl=0.01)
    bandit.pull("key", subject="ann")
    redis = connect(f"unix://{api.parts('redis-server')[0].net_connections('unix')[0].laddr}")
    eventually(lambda: len(redis.keys("solvent:*:bandit:*:test")) == 2)
    assert bandit.column("timed_out") == [1, 0, 0]


@pytest.mark.parametrize("each", [25, pytest.param(1250, marks=pytest.mark.full)])
def test_16_clients_with_retries_add_up_exactly(api, bandit, each):
    def work(number):
        # Retries go down a second connection, and so often to the other API process.
        rng, lines = random.Random(number), [Line(api.url, bandit.path) for _ in range(2)]
        seen, unreported = {}, []

        def tries():
            return lines[: 1 + (rng.random() < 0.2)]

        for step in range(1, each + 1):
            pull, *retried = (line.pull(f"{number} {step}") for line in tries())
            assert retried in ([], [pull])
            reward = rng.randrange(5) / 4 if rng.random() < 0.9 else None
            seen[pull["id"]] = pull["arm"], reward
            if reward is not None and rng.random() < 0.2:
                assert {line.reward(pull, reward)["arm"] for line in tries()} == {pull["arm"]}
            elif reward is not None:
                unreported.append(pull | {"reward": reward})
            if step % 25 == 0:
                for line in tries():
                    receipt = line.send("POST", "/batch", {"rewards": unreported})
                    assert receipt["recorded"] == len(unreported)
                unreported.clear()
        return seen

    assert len(api.parts("gunicorn: worker")) == 2
    with ThreadPoolExecutor(16) as clients:
        pulls = {id_: one for seen in clients.map(work, range(16)) for id_, one in seen.items()}
    assert len(pulls) == 16 * each
    rewards = [[reward for its, reward in pulls.values() if its == arm] for arm in "abc"]
    assert bandit.column("pulls") == [len(some) for some in rewards]
    assert bandit.column("pending") == [some.count(None) for some in rewards]
    assert bandit.column("reward") == [sum(filter(None, some)) for some in rewards]


def test_concurrent_pulls_with_no_rewards_are_spread(api, bandit):
    def work(_):
        line = Line(api.url, bandit.path)
        return [line.pull()["arm"] for _ in range(15)]

    with ThreadPoolExecutor(16) as clients:
        arms = Counter(arm for some in clients.map(work, range(16)) for arm in some)
    assert all(abs(count - 80) <= 2 for count in arms.values())


def test_a_bandit_survives_a_restart_and_the_death_of_redis(tmp_path):
    with Server(tmp_path) as server:
        bandit = Bandit(server)
        bandit.put(["a", "b", "c"])
        bandit.reward(bandit.pull(), 1)
        pending = bandit.pull("key", subject="ann")
        before = server.get(bandit.path).json()
        server.stop(signal.SIGTERM)
    with server:
        assert server.get(bandit.path).json() == before
        assert bandit.pull("key", subject="ann") == pending
        assert bandit.pull(subject="ann")["arm"] == "b"
        server.parts("redis-server")[0].kill()
        eventually(lambda: bandit.reward(pending, 1).ok)
        assert (bandit.column("pulls"), bandit.column("reward")) == ([1, 2, 0], [1, 1, 0])
