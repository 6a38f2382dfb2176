"""Damaged input is refused with an `InputError`, or solved to an answer that checks."""

import copy
import os
import random
import re

import orjson
import pytest

from solvers.errors import InputError
from solvers.kind import CheckedKind
from solvers.limits import Limits
from solvers.registry import KINDS
from solvers.requests import check_request
from solvers.solve import solve
from tests.support.core import as_query, encode, read, run_for
from tests.support.files import SAMPLES

SEED = os.environ.get("FUZZ_SEED", "1")
ROUNDS = pytest.mark.parametrize("rounds", [40, pytest.param(500, marks=pytest.mark.full)])
pytestmark = pytest.mark.filterwarnings("ignore:No key type")  # as markup.py does outside pytest
LIMITS = Limits(max_nodes=300, max_edges=3000)  # so that a damaged count stays cheap

NUMBERS = [0, 1, 2, 3, 4, 5, 7, 19, 64, 255, -1, -3, 0.5, -0.0, 1e-9, 5e-324, 1e-200, 1e15, 1e100]
NUMBERS += [-1e100, 1e308, 2**31, 2**32, 2**53, 2**53 + 1, 2**63 - 1, -(2**63), 2**64 - 1]
VALUES = [*NUMBERS, None, True, False, "", "a", "1", "pass", "é²", "\0", [], {}, [[]], [None], [0]]
PIECES = [*"\n\n \t,;|\"'#%-.:[](){}<>&\\=_\0\x1c\x85é²٣\ufeff", "", "nan", "inf", "1e999", "e"]
PIECES += ["9" * 30, "9" * 5000, "sep=", "1,234"]
WORD = re.compile(r"[\w.]+")
NUMBER = re.compile(r"[\d.]+")

STATES = [
    {"id": "a", "player": "max", "moves": [["left", "b"], ["right", "c"]]},
    {"id": "b", "player": "min", "moves": [["back", "a"], ["on", "d"]], "value": 1},
    {"id": "c", "value": -1},
    {"id": "d", "value": 2},
]
NODES = [{"id": id_, "weight": id_, "x": id_, "y": 0} for id_ in (1, 2, 3)]
EDGES = [{"source": 1, "target": 2, "weight": 2, "key": 0}, [2, 3, {"weight": 1}], [3, 1, 4]]
PLACES = [{"id": "a", "lat": 1, "lon": 2}, {"id": "b", "lat": 3, "lon": 2}]
MATRIX = [[0, 1, None, 2], [3, 0, 2, 5], [1, 7, 0, 1], [2, 2, 3, 0]]
# The forms that the kinds' examples do not show.
BODIES = [
    *((name, kind.example) for name, kind in KINDS.items()),
    ("vertex-cover", {"nodes": NODES, "edges": EDGES, "complement": False}),
    ("path", {"nodes": NODES, "edges": EDGES, "queries": [[1, 3], [2, 2]], "directed": True}),
    ("qubo", {"matrix": [[1, -2], [0, 1]], "variables": ["x", [1]], "vartype": "spin"}),
    ("qubo", orjson.loads(next(one.text for one in SAMPLES if one.format == "dimod"))),
    ("tsp", {"points": [*PLACES, {"id": "c", "lat": 0, "lon": 9}], "start": "b"}),
    ("tsp", {"matrix": MATRIX, "ids": [1, 2, 3, 4], "start": 2, "end": 3}),
    ("grid-path", {"grid": [[1, None, 2], [3, 0, 1]], "queries": [[[0, 0], [2, 0]]]}),
    ("game-graph", {"states": STATES, "root": "a"}),
    ("connect-four", {"board": "..../..../O.../XX..", "moves": [3]}),
    ("othello", {"board": ["....", ".OX.", ".XO.", "...."], "to_move": "x"}),
    ("hex", {"size": 3, "swap": True, "moves": "a1 swap b2"}),
    ("go", {"board": [".XO", "XO.", "..O"], "to_move": "x", "moves": ["pass"], "komi": 0.5}),
    ("sliding-puzzle", {"tiles": [[1, 0], [2, 3]], "goal": [[0, 1], [2, 3]]}),
]


def damaged_text(text, chance):
    for _ in range(chance.choice([1, 1, 2, 3])):
        text = chance.choice([spliced, reworded, reworded, rearranged])(text, chance)
    return text


def spliced(text, chance):
    at = chance.randint(0, len(text))
    return text[:at] + chance.choice(PIECES) + text[at + chance.choice([0, 0, 1, 3, 9999]) :]


def reworded(text, chance):
    if not (words := list(chance.choice([WORD, NUMBER]).finditer(text))):
        return text
    start, end = chance.choice(words).span()
    others = chance.choice([NUMBERS, NUMBERS, PIECES, WORD.findall(text) or [""]])
    return f"{text[:start]}{chance.choice(others)}{text[end:]}"


def rearranged(text, chance):
    lines = text.split("\n")
    at = chance.randrange(len(lines))
    lines[at : at + chance.choice([0, 1, 1, 99])] = chance.sample(lines, chance.randint(0, 1))
    return "\n".join(lines)


def slots(value):
    """Each (container, key) in a JSON value."""
    if isinstance(value, list | dict):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def damaged_json(body, chance):
    body = orjson.loads(encode(body))
    for _ in range(chance.choice([1, 1, 2, 3])):
        if not (places := list(slots(body))):
            break
        (holder, key), (other, other_key) = chance.choice(places), chance.choice(places)
        action = chance.choice(["drop", "repeat", "borrow", "replace", "alter", "alter"])
        if action == "drop":
            del holder[key]
        elif action == "repeat" and isinstance(holder, list):
            holder.append(copy.deepcopy(holder[key]))
        elif action == "alter" and isinstance(holder[key], str):
            holder[key] = damaged_text(holder[key], chance)
        else:
            choices = {"borrow": [other[other_key]], "alter": NUMBERS}.get(action, VALUES)
            holder[key] = copy.deepcopy(chance.choice(choices))
    return body


def some_options(kind, chance):
    """An algorithm, a few steps and, now and then, an odd value for one of the kind's fields."""
    options = {"algorithm": chance.choice(kind.algorithms), "seed": 1}
    options["max_steps"] = chance.choice([1, 30, 500])
    schemas = (kind.problem_schema, kind.question_schema, kind.options_schema)
    names = [name for schema in schemas for name in schema().fields if name not in options]
    if chance.random() < 0.25:
        options[chance.choice(names)] = chance.choice([*VALUES, *[True, False] * 5])
    return options


def verdict_on(kind, body, query, solution):
    posed = {*kind.problem_schema().fields, *kind.question_schema().fields, "format"}
    query = {name: value for name, value in query.items() if name in posed}
    if isinstance(body, dict):
        body = {name: value for name, value in body.items() if name in posed}
        return check_request(kind, encode(body | {"solution": solution}), as_query(query), LIMITS)
    return check_request(kind, encode(body), as_query(query | {"solution": solution}), LIMITS)


def refuse_or_solve(kind, body, query):
    """Whether it was solved."""
    try:
        request = read(kind.name, body, LIMITS, **query)
    except InputError as error:
        assert len(encode(str(error))) < 3000  # noqa: PT017 - either outcome is right
        return False
    result = solve(request, run_for(request))
    sent = orjson.loads(encode(result))
    assert (sent["objective"], sent["bound"]) == (result["objective"], result["bound"]), (
        "not finite"
    )
    solution = sent["solution"]
    if isinstance(kind, CheckedKind):
        if sent["objective"] is not None and not request.options.extra.get("costs_only"):
            verdict = verdict_on(kind, body, query, solution)
            assert verdict.objective == sent["objective"]
            # A Hopfield network that is cut short may not be stable yet, and says so.
            assert not verdict.violations or solution.get("stable") is False
    elif solution.get("move") is not None:
        assert solution["move"] in kind.set_up(request.problem).describe()["legal_moves"]
    return True


def survives(kind, cases):
    """How many of the cases were solved."""
    count = 0
    for body, query in cases:
        try:
            count += refuse_or_solve(kind, body, query)
        except Exception as error:
            error.add_note(f"{kind.name} {query} {body!r:.1500}")
            raise
    return count


@ROUNDS
@pytest.mark.parametrize("sample", [one for one in SAMPLES if one.format != "dimod"], ids=str)
def test_damaged_files(sample, rounds):
    kind, chance = KINDS[sample.kind], random.Random(f"{SEED} {sample}")
    texts = [sample.text] * 5 + [damaged_text(sample.text, chance) for _ in range(rounds)]
    cases = [(text, some_options(kind, chance) | sample.query) for text in texts]
    assert 0 < survives(kind, cases) < len(cases)


@ROUNDS
@pytest.mark.parametrize(("name", "body"), BODIES, ids=[name for name, _ in BODIES])
def test_damaged_json(name, body, rounds):
    kind, chance = KINDS[name], random.Random(f"{SEED} {name}")
    bodies = [body] * 5 + [damaged_json(body, chance) for _ in range(rounds)]
    cases = [(one | some_options(kind, chance), {}) for one in bodies]
    assert 0 < survives(kind, cases) < len(cases)


@ROUNDS
@pytest.mark.parametrize("name", [name for name in KINDS if isinstance(KINDS[name], CheckedKind)])
def test_damaged_solutions_to_check_or_to_start_from(name, rounds):
    kind, chance = KINDS[name], random.Random(f"{SEED} {name}")
    request = read(name, kind.example, seed=1)
    whole = solve(request, run_for(request))["solution"]
    for _ in range(rounds):
        solution = damaged_json(chance.choice([whole, kind.example_solution]), chance)
        survives(kind, [(kind.example | some_options(kind, chance) | {"initial": solution}, {})])
        try:
            verdict = verdict_on(kind, kind.example, {}, solution)
        except InputError:
            continue
        assert verdict.violations or verdict.objective is not None, solution
