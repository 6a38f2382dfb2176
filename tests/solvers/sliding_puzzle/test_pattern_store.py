"""Pattern databases on disk."""

import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from solvers.problems.sliding_puzzle import pattern_store, search
from solvers.problems.sliding_puzzle.patterns import Pattern, build_table
from solvers.run import Budget, Run, Stop
from tests.support.core import solved
from tests.support.puzzles import distances_to, in_order, scrambled

ALL_FIVE = Pattern((2, 3), (1, 2, 3, 4, 5), 0)


def new_run():
    return Run(Budget(), seed=0)


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """The patterns that get built, starting from an empty cache."""
    built = []

    def counting(pattern, run):
        built.append(pattern)
        time.sleep(0.1)
        return build_table(pattern, run)

    monkeypatch.setattr(pattern_store, "directory_for", lambda _: tmp_path)
    monkeypatch.setattr(pattern_store, "build_table", counting)
    monkeypatch.setattr(pattern_store, "_loaded", {})
    return built


def test_a_pattern_of_all_the_tiles_holds_the_true_distances():
    table = build_table(ALL_FIVE, new_run())
    for board, distance in distances_to((0, 1, 2, 3, 4, 5), 3).items():
        assert table[np.argsort(board)[1:] @ ALL_FIVE.place_values] == distance


def test_a_table_is_built_once_however_many_want_it(builds):
    with ThreadPoolExecutor() as pool:
        tables = list(pool.map(pattern_store.stored_table, [ALL_FIVE] * 3, [new_run()] * 3))
    assert builds == [ALL_FIVE]
    assert all(np.array_equal(table, tables[0]) for table in tables)


@pytest.mark.parametrize(
    "damaged",
    [
        lambda stored: b"",
        lambda stored: stored[:-1],
        lambda stored: stored + b"\0",
        lambda stored: bytes(len(stored)),
        lambda stored: stored[:99] + b"\x63" + stored[100:],
    ],
)
def test_a_damaged_file_is_built_again(builds, damaged):
    table, path = (
        pattern_store.stored_table(ALL_FIVE, new_run()),
        pattern_store.table_path(ALL_FIVE),
    )
    stored = path.read_bytes()
    path.write_bytes(damaged(stored))
    assert np.array_equal(pattern_store.stored_table(ALL_FIVE, new_run()), table)
    assert (len(builds), path.read_bytes()) == (2, stored)


def test_a_cancel_ends_the_building_and_leaves_no_table(builds):
    run = new_run()
    run.cancel()
    with pytest.raises(Stop):
        pattern_store.stored_table(ALL_FIVE, run)
    assert not pattern_store.table_path(ALL_FIVE).exists()


def test_building_is_not_charged_and_changes_no_result(builds):
    body = {"tiles": scrambled(in_order(2, 5), 999), "heuristic": "pattern-database"}
    first, again = (solved("sliding-puzzle", body, time_limit=0.1) for _ in range(2))
    assert builds
    assert first["optimal"]
    assert first | {"seconds": 0} == again | {"seconds": 0}


def test_steps_that_run_out_just_before_the_tables_give_one_result(builds):
    body = {"tiles": scrambled(in_order(2, 5), 9999, seed=7)}  # the tables raise its bound
    steps = search._STEPS_WITHOUT_PATTERNS
    before = solved("sliding-puzzle", body, max_steps=steps)
    assert solved("sliding-puzzle", body, max_steps=steps + 1)["bound"] > before["bound"]
    assert solved("sliding-puzzle", body, max_steps=steps)["bound"] == before["bound"]


def test_an_easy_position_needs_no_table(builds):
    assert solved("sliding-puzzle", {"tiles": scrambled(in_order(5, 5), 30)})["optimal"]
    assert builds == []
