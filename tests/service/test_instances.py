import pytest

from solvers.kind import CheckedKind
from solvers.registry import KINDS
from tests.support.problems import hard_body
from tests.support.server import Server

STORABLE = [name for name, kind in KINDS.items() if kind.storable]
TRIANGLE = "from,to,km,minutes\na,b,1,30\nb,c,2,20\nc,a,3,10\n"


def stored(api, kind, body, **options):
    response = api.post(f"/v1/instances/{kind}", body, **options)
    assert response.status_code == 201, response.text
    assert api.get(response.headers["Location"]).json() == response.json()
    return response.json()["id"]


@pytest.mark.parametrize("kind", STORABLE)
def test_an_instance_solves_and_checks_as_the_problem_itself_does(api, kind):
    example = KINDS[kind].example
    expected, instance = api.solve(kind, example, seed=1), stored(api, kind, example)
    for _ in range(4):  # so that a process which has it cached serves it too
        result = api.solve(kind, {"instance": instance}, seed=1)
        assert result["objective"] == expected["objective"]
    if isinstance(KINDS[kind], CheckedKind):
        body = {"instance": instance, "solution": result["solution"]}
        verdict = api.post(f"/v1/check/{kind}", body).json()
        assert verdict == {"valid": True, "objective": expected["objective"], "violations": []}


def test_an_instance_keeps_the_options_that_it_was_read_with(api):
    instance = stored(api, "max-cut", TRIANGLE, format="csv", weight="minutes")
    shown = api.get(f"/v1/instances/max-cut/{instance}").json()
    assert shown["counts"] == {"nodes": 3, "edges": 3}
    assert shown["options"] == {"format": "csv", "weight": "minutes"}
    assert api.solve("max-cut", None, instance=instance)["objective"] == 50
    assert api.solve("max-cut", {"instance": instance, "weight": "minutes"})["objective"] == 50
    for change, message in (
        ({"weight": "km"}, 'weight: was "minutes" when the instance was stored'),
        ({"edges": [[1, 2]]}, "edges: cannot be given with `instance`"),
        ({"instance": 7}, "instance: Not a valid string"),
    ):
        response = api.post("/v1/solve/max-cut", {"instance": instance} | change)
        assert response.status_code == 422
        assert message in response.json()["detail"]


def test_an_unknown_or_foreign_instance_is_a_404(api):
    instance = stored(api, "max-cut", {"edges": [[1, 2]]})
    for response, message in (
        (api.post("/v1/solve/max-cut", {"instance": "no:such*"}), "no such instance"),
        (api.post("/v1/solve/hopfield", {"instance": instance}), "of the kind max-cut"),
        (api.request("DELETE", f"/v1/instances/qubo/{instance}"), "of the kind max-cut"),
        (api.post("/v1/instances/othello", {}), "has no kind"),
        (api.get("/v1/instances/othello"), "has no kind"),
    ):
        assert response.status_code == 404
        assert message in response.json()["detail"]


def test_a_waiting_job_outlives_its_instance_and_an_instance_its_jobs(api):
    body = hard_body("max-cut", seed=5)
    doomed, twin = stored(api, "max-cut", body), stored(api, "max-cut", body)
    blocker = api.submit("max-cut", hard_body("max-cut"), time_limit=600)
    api.best_so_far(blocker)
    waiting = api.submit("max-cut", {"instance": doomed}, time_limit=600, stop_at=1)
    assert api.request("DELETE", f"/v1/instances/max-cut/{doomed}").status_code == 204
    assert api.post("/v1/solve/max-cut", {"instance": doomed}).status_code == 404
    api.cancel(blocker)
    assert api.job(waiting, wait=30)["result"]["stop_reason"] == "stop_at"
    api.request("DELETE", f"/v1/jobs/{waiting['id']}")
    assert api.solve("max-cut", {"instance": twin}, stop_at=1)["objective"] >= 1


def test_instances_are_listed_newest_first_a_page_at_a_time(api):
    made = [stored(api, "hopfield", {"edges": [[1, 2, weight]]}) for weight in range(5)]
    first = api.get("/v1/instances/hopfield", limit=3).json()
    second = api.get("/v1/instances/hopfield", limit=2, cursor=first["next_cursor"]).json()
    assert [one["id"] for one in first["instances"] + second["instances"]] == made[::-1]


def test_an_instance_survives_a_restart_and_need_not_fit_the_cache(tmp_path):
    path = {"edges": [[node, node + 1] for node in range(60_000)]}
    with Server(tmp_path) as server:
        instance = stored(server, "max-cut", path)
    with Server(tmp_path, instance_cache_mb=1) as server:
        for _ in range(2):
            assert server.solve("max-cut", {"instance": instance})["objective"] == 60_000
