import contextlib
import gzip
import http.server
import json
import os
import pty
import signal
import socket
import subprocess
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree

import pytest

from service.catalogue import extensions_of
from service.command.solve import command_for
from solvers.registry import KINDS
from solvers.schemas import solve_schema
from tests.support.command import printed, run_solve
from tests.support.core import checked, encode, solved
from tests.support.problems import hard_body
from tests.support.server import SOLVENT, environment, eventually

RIVALS = Path("examples/rivals.csv")
RIVALS_CUT = 16
HARD = hard_body("max-cut")


@pytest.fixture(params=["here", "on a server"])
def where(request):
    return [] if request.param == "here" else ["--url", request.getfixturevalue("api").url]


@pytest.fixture
def hard_file(tmp_path):
    (path := tmp_path / "hard.json").write_bytes(encode(HARD))
    return path


@contextlib.contextmanager
def on_a_terminal(*arguments):
    """The running command, and a function that waits for text on its standard error."""
    ours, theirs = pty.openpty()
    os.set_blocking(ours, False)
    screen = bytearray()

    def shows(text):
        with contextlib.suppress(BlockingIOError):
            screen.extend(os.read(ours, 1 << 16))
        return text.encode() in screen

    command, env = [SOLVENT, "solve", *arguments], environment() | {"TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, env=env) as process:
        try:
            yield process, lambda text: eventually(lambda: shows(text), 60)
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


@contextlib.contextmanager
def proxy_that_loses_an_answer(api, how):
    """It passes every request on, but fails the first."""
    seen = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def relay(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            reply = api.session.request(self.command, api.url + self.path, None, body, self.headers)
            seen.append(self.headers)
            fault = how if len(seen) == 1 else None
            if fault != "silent":
                self.send_response_only(503 if fault == "busy" else reply.status_code)
                self.send_header("Content-Length", len(reply.content))
                self.end_headers()
                self.wfile.write(reply.content[:10] if fault == "cut short" else reply.content)

        do_GET = do_POST = relay  # noqa: N815

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"127.0.0.1:{server.server_port}", seen
        finally:
            server.shutdown()


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_field_is_an_option_of_its_own(kind):
    parameters = command_for(kind).params
    names = [one.name for one in parameters]
    flags = [flag for one in parameters for flag in (*one.opts, *one.secondary_opts)]
    assert set(names) >= solve_schema(kind).fields.keys()
    assert (len(set(names)), len(set(flags))) == (len(names), len(flags))
    assert kind.summary.split()[0] in run_solve(kind.name, "--help").stdout


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_each_example_gives_what_the_core_gives(kind):
    result = printed(kind.name, "--seed", 1, "--max-steps", 300, stdin=encode(kind.example))
    expected = solved(kind.name, kind.example, max_steps=300)
    assert result | {"seconds": 0} == expected | {"seconds": 0}


def test_the_documented_extensions_are_the_real_ones():
    page = Path("docs/command-line.md").read_text()
    pairs = {pair for kind in KINDS.values() for pair in extensions_of(kind).items()}
    assert [one for one, name in pairs if one != name and f"`.{one}`" not in page] == []


@pytest.mark.parametrize(
    ("name", "pack", "options"),
    [
        ("Rivals.CSV", bytes, []),
        ("rivals.v2.csv.gz", gzip.compress, []),
        ("rivals.tsv", lambda text: text.replace(b",", b"\t"), []),
        ("rivals.gml", bytes, ["--format", "CSV"]),
    ],
)
def test_the_format_comes_from_the_extension_unless_it_is_given(
    tmp_path, where, name, pack, options
):
    (path := tmp_path / name).write_bytes(pack(RIVALS.read_bytes()))
    assert printed("max-cut", path, *options, *where)["objective"] == RIVALS_CUT


@pytest.mark.parametrize("file", [["-"], []])
def test_standard_input_may_be_gzipped(file):
    body = gzip.compress(RIVALS.read_bytes())
    assert printed("max-cut", *file, "--format=csv", stdin=body)["objective"] == RIVALS_CUT


def test_options_may_hold_the_problem_and_then_standard_input_is_left_alone(where):
    result = printed("connect-four", "--moves", "112233", *where, stdin="the script's own")
    assert result["solution"]["move"] == 4


def test_options_may_come_first_and_be_spelt_as_in_the_api():
    assert printed("--time_limit", 2, "--seed=7", "max-cut", RIVALS)["seed"] == 7


def test_flags_null_and_values_from_files(tmp_path):
    assert printed("max-cut", RIVALS, "--weight", "null")["objective"] == 6  # all but one
    for flag, edges in (("--header", 1), ("--no-header", 2)):
        result = printed("max-cut", "--format=csv", flag, stdin="source,target\na,b\n")
        assert result["objective"] == edges
    (queries := tmp_path / "queries").write_text('[["@a", "b"], ["b", "b"]]\n')
    graph = '{"edges": [["@a", "b", 3]]}'
    paths = printed("path", "--queries", f"@{queries}", stdin=graph)["solution"]["paths"]
    assert [path["cost"] for path in paths] == [3, 0]
    assert printed("path", "--source", "@a", "--target", "b", stdin=graph)["objective"] == 3


def test_a_deadline_stops_it(hard_file):
    assert printed("max-cut", hard_file, "--deadline", 0.05)["stop_reason"] == "time_limit"


def test_parallel_searches_give_what_a_server_gives(api, hard_file):
    options = ["max-cut", hard_file, "--seed=5", "--max-steps=20000", "--parallel=3"]
    here, there = printed(*options), printed(*options, "--url", api.url)
    assert here | {"seconds": 0} == there | {"seconds": 0}
    assert here["steps"] > 2 * printed(*options[:-1])["steps"]
    assert printed("max-cut", RIVALS, "--parallel=3")["stop_reason"] == "finished"


def test_warnings_are_also_said_unless_it_is_to_be_quiet():
    body = '{"edges": [[1, 2]], "directed": true}'
    assert "Warning: " in run_solve("max-cut", stdin=body).stderr
    assert run_solve("max-cut", "--quiet", stdin=body).stderr == ""


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["maxcut"], "", 'Did you mean "max-cut"?'),
        (["max-cut", "absent.csv"], "", "No such file"),
        (["max-cut", RIVALS, "--time-limt", 1], "", "--time-limit"),
        (["max-cut", RIVALS, "--time-limit", "soon"], "", '--time-limit: "soon" is not a'),
        (["max-cut", RIVALS, "--picture", "cut.png"], "", "must end in .svg"),
        (["max-cut", RIVALS, "--picture", "absent/cut.svg"], "", "no folder absent"),
        (["max-cut", "--initial", "@absent"], "", "No such file"),
        (["knapsack", "examples/rucksack.csv"], "", "--capacity: "),
        (["hex"], "", "is empty"),
        (["max-cut"], "a b\nb c\n", "add --format: csv, edgelist"),
        (["max-cut"], b"\x1f\x8b\x08", "not valid gzip"),
        (["max-cut"], '{"edges": [[1, 2], [3]]}', "edges[1]: "),
        (["hex", "--size", 5], '{"size": 7}', "--size: is 7 in the file but 5 in the option"),
    ],
)
def test_bad_input_is_named_and_exits_with_2(where, arguments, stdin, message):
    done = run_solve(*arguments, *where, stdin=stdin)
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr


def test_the_limits_are_the_settings():
    assert "limit of 3" in run_solve("max-cut", RIVALS, env={"SOLVENT_MAX_NODES": "3"}).stderr
    bomb = gzip.compress(b" " * (2 << 20))
    assert "limit of 1 MB" in run_solve("max-cut", "--max-body-mb", 1, stdin=bomb).stderr


def test_a_picture_is_written(tmp_path, where):
    result = printed("max-cut", RIVALS, "--picture", tmp_path / "cut.svg", *where)
    assert result["objective"] == RIVALS_CUT
    assert "cedar" in "".join(ElementTree.parse(tmp_path / "cut.svg").getroot().itertext())


@pytest.mark.parametrize(
    ("where", "number"),
    [("here", signal.SIGINT), ("here", signal.SIGTERM), ("on a server", signal.SIGINT)],
    indirect=["where"],
)
def test_a_signal_prints_the_best_so_far(api, hard_file, where, number):
    with on_a_terminal("max-cut", hard_file, "--time-limit=600", *where) as (process, wait_for):
        wait_for("best ")
        process.send_signal(number)
        result = json.loads(process.communicate(timeout=30)[0])
    assert (process.returncode, result["stop_reason"]) == (128 + number, "cancelled")
    assert checked("max-cut", HARD, result["solution"]).objective == result["objective"]
    statuses = [job["status"] for job in api.get("/v1/jobs").json()["jobs"]]
    assert statuses == (["cancelled"] if where else [])


def test_a_job_that_someone_else_cancels_exits_with_1(api, hard_file):
    def cancel():
        (job,) = eventually(lambda: api.get("/v1/jobs").json()["jobs"])
        api.cancel(job)

    threading.Thread(target=cancel).start()
    done = run_solve("max-cut", hard_file, "--time-limit=600", "--url", api.url)
    assert (done.exit_code, "cancelled on the server" in done.stderr) == (1, True)


@pytest.mark.parametrize("how", ["silent", "cut short", "busy"])
def test_a_lost_answer_makes_no_second_job_and_the_key_is_sent(api, how):
    with proxy_that_loses_an_answer(api, how) as (url, seen):
        result = printed("max-cut", RIVALS, "--url", url, env={"SOLVENT_API_KEY": "sesame\n"})
    assert result["objective"] == RIVALS_CUT
    assert len(api.get("/v1/jobs").json()["jobs"]) == 1
    assert [headers["Authorization"] for headers in seen[:2]] == ["Bearer sesame"] * 2


def test_a_file_cannot_send_commands_to_the_terminal(where):
    body = {"edges": [[1, 2, "\x9b2J"]], "\x1b]0;title\x07": 1}
    for stdin in (body, {"edges": body["edges"]}):
        done = run_solve("max-cut", *where, stdin=encode(stdin))
        assert done.exit_code == 2
        assert done.stderr.replace("\n", "").isprintable()


def test_an_endless_file_is_refused_at_the_limit():
    done = run_solve("max-cut", "/dev/zero", "--max-body-mb", 1)
    assert (done.exit_code, "past the limit of 1 MB" in done.stderr) == (2, True)


def test_an_unknown_instance_is_bad_input(api):
    done = run_solve("max-cut", "--instance", "0" * 32, "--url", api.url)
    assert done.exit_code == 2, done.stderr


def test_a_password_in_the_address_is_not_repeated(api):
    done = run_solve("max-cut", RIVALS, "--url", api.url.replace("//", "//me:sesame@") + "/other")
    assert (done.exit_code, "sesame" in done.stderr) == (3, False)


def test_a_server_that_gives_no_service_exits_with_3(api, monkeypatch):
    done = run_solve("max-cut", RIVALS, "--url", f"{api.url}/elsewhere")
    assert (done.exit_code, "answered 404" in done.stderr) == (3, True)
    monkeypatch.setattr("service.command.remote._RETRIES_TO_SUBMIT", 1)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        done = run_solve("max-cut", RIVALS, "--url", f"127.0.0.1:{deaf.getsockname()[1]}")
    assert (done.exit_code, "Connection refused" in done.stderr) == (3, True)


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"numpy", "marshmallow", "flask", "redis", "requests"}),
        (["solve", "max-cut", RIVALS], {"flask", "redis", "requests", "matplotlib", "networkx"}),
    ],
)
def test_it_imports_only_what_it_needs(arguments, unwanted):
    command = [sys.executable, "-X", "importtime", SOLVENT, *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert imported & (unwanted | {"click"}) == {"click"}
