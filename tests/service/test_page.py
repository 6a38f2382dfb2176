"""The page, in a real browser."""

import gzip
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from solvers.registry import KINDS
from tests.support.core import encode
from tests.support.problems import hard_body
from tests.support.server import Server, environment, eventually

RIVALS = Path("examples/rivals.csv")
AWKWARD_IDS = ["<img src=x onerror=alert(1)>", 'it\'s $(false) `false` \\ !! "é"', 2**63 - 1]
# Chromium would otherwise call home as it starts.
OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]


def test_the_page_needs_nothing_from_elsewhere(api):
    home = api.get("/")
    assert home.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "unsafe" not in home.headers["Content-Security-Policy"]
    assert all(api.get(f"/{link}").ok for link in re.findall(r'(?:src|href)="(.*?)"', home.text))
    for script in Path("service/page").glob("*.js"):
        served = api.get(f"/page/{script.name}")
        assert "javascript" in served.headers["Content-Type"]
        assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|https?://", served.text)
    assert api.get("/page/..%2Fapp.py").status_code == 404


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on the PATH")
    from playwright.sync_api import sync_playwright  # noqa: PLC0415 - only the long checks need it

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def tab(browser):
    """It must end with no script error, no breach of its policy and no dialog."""
    faults = []
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        tab = context.new_page()
        tab.on("pageerror", faults.append)
        tab.on("dialog", faults.append)
        tab.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        yield tab
    assert faults == []


@pytest.fixture
def page(tab, api):
    tab.goto(api.url)
    tab.get_by_label("Kind").wait_for()
    return tab


def solve(page, until="succeeded"):
    """The facts shown, once the new job has that status."""
    before = page.url
    page.get_by_role("button", name="Solve").click()
    page.wait_for_url(lambda url: url != before)
    return facts(page, until)


def facts(page, status="succeeded"):
    page.locator(f"#status[data-status={status}]:not(:empty)").wait_for()
    return dict(tile.split("\n") for tile in page.locator("#facts div").all_inner_texts())


def is_drawn(page, figure):
    return eventually(lambda: page.locator(f"#{figure} img").evaluate("img => img.naturalWidth"))


def run_curl(page, folder, **settings):
    page.get_by_role("button", name="Copy").click()
    page.get_by_text("Copied.").wait_for()
    line = page.evaluate("navigator.clipboard.readText()") + " --silent --noproxy '*'"
    env = environment(**settings)
    return json.loads(subprocess.check_output(["sh", "-c", line], cwd=folder, env=env))


@pytest.mark.full
def test_each_kind_is_solved_and_drawn(page):
    for kind in KINDS:
        page.get_by_label("Kind").select_option(kind)
        assert json.loads(page.get_by_label("Input").input_value()) == KINDS[kind].example
        page.get_by_label("Time limit").fill("0.1")
        assert solve(page)["Algorithm"]
        assert page.locator("#job-kind").inner_text() == kind
        page.locator("#picture").wait_for()
        assert is_drawn(page, "picture")


@pytest.mark.full
def test_a_job_is_watched_cancelled_and_found_again_by_keyboard(page, api):
    page.get_by_label("Input").fill(encode(hard_body("max-cut")).decode())
    page.get_by_label("Time limit").fill("600")
    page.keyboard.press("Control+Enter")
    assert is_drawn(page, "history")
    assert facts(page, "running")["Best so far"] != "–"
    page.get_by_role("button", name="Cancel").press("Enter")
    shown = facts(page, "cancelled")
    (job,) = api.get("/v1/jobs").json()["jobs"]
    assert shown["Objective"] == f"{job['result']['objective']:,}"
    assert page.evaluate("document.activeElement.id") == "answer-title"
    page.goto(api.url)
    page.get_by_role("link", name="max-cut").press("Enter")
    assert facts(page, "cancelled") == shown


@pytest.mark.full
def test_awkward_text_stays_text_on_the_page_and_in_the_curl_line(page, tmp_path):
    edges = [[*AWKWARD_IDS[:2], {"it's & [so]": 2}], [*AWKWARD_IDS[1:], {"it's & [so]": 3}]]
    page.get_by_label("Input").fill(json.dumps({"edges": edges}, indent=1, ensure_ascii=False))
    page.get_by_text("More options").click()
    page.get_by_label("Weight", exact=True).fill("it's & [so]")
    assert solve(page)["Objective"] == "5"
    page.get_by_text("The job as JSON").click()
    sides = [AWKWARD_IDS[::2], AWKWARD_IDS[1:2]]
    for job in (json.loads(page.locator("#json-text").inner_text()), run_curl(page, tmp_path)):
        assert job["result"]["solution"]["sides"] == sides
    page.get_by_label("Kind").select_option("bandit")
    page.get_by_label("Input").fill(json.dumps({"arms": [{"id": AWKWARD_IDS[0], "pulls": 0}]}))
    assert solve(page)["Arm"] == AWKWARD_IDS[0]
    page.get_by_label("Kind").select_option("max-cut")
    assert json.loads(page.get_by_label("Input").input_value()) == {"edges": edges}


@pytest.mark.full
def test_a_file_is_sent_as_it_is(page, tmp_path):
    (path := tmp_path / "-it's $HOME.CSV.gz").write_bytes(gzip.compress(RIVALS.read_bytes()))
    page.locator("#file").set_input_files(path)
    assert solve(page)["Objective"] == "16"
    assert run_curl(page, tmp_path)["result"]["objective"] == 16


@pytest.mark.full
def test_an_error_leads_to_its_cause(page):
    page.get_by_label("Kind").select_option("knapsack")
    dropped = page.evaluate_handle(
        "text => { const it = new DataTransfer(); it.items.add(new File([text], 'a.csv')); "
        "return it; }",
        Path("examples/rucksack.csv").read_text(),
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": dropped})
    page.get_by_role("button", name="Solve").click()
    page.get_by_role("alert").filter(has_text="capacity").wait_for()
    page.keyboard.type("8")
    assert solve(page)["Objective"] == "140"
    page.goto(page.url + "0")
    page.get_by_role("alert").filter(has_text="no such job").wait_for()


@pytest.mark.full
def test_a_large_file_and_result_stay_out_of_the_page(page, tmp_path):
    rows = (f"node-{at},node-{at + 1}\n" for at in range(200_000))
    (path := tmp_path / "chain.csv").write_text("source,target\n" + "".join(rows))
    page.locator("#file").set_input_files(path)
    page.get_by_label("Time limit").fill("0.5")
    solve(page)
    page.get_by_text("The job as JSON").click()
    assert len(page.content()) + len(page.get_by_label("Input").input_value()) < 100_000
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save JSON").click()
    sides = json.loads(saved.value.path().read_text())["result"]["solution"]["sides"]
    assert sum(map(len, sides)) == 200_001


@pytest.mark.full
def test_it_fits_a_phone_and_every_control_has_a_label(page):
    page.set_viewport_size({"width": 320, "height": 640})
    page.get_by_text("More options").click()
    solve(page)
    page.get_by_text("The job as JSON").click()
    assert is_drawn(page, "picture")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    controls = page.locator("input:visible, select, textarea")
    assert set(controls.evaluate_all("all => all.map(one => one.labels.length)")) == {1}


@pytest.mark.full
def test_it_asks_for_a_key_and_keeps_it_out_of_the_curl_line(tab, tmp_path):
    key = "a-key-that-is-long-enough-to-be-one"
    with Server(tmp_path, api_keys=key) as server:
        tab.goto(server.url)
        for typed in ("wrong", key):
            tab.locator("#key:focus").fill(typed)
            tab.keyboard.press("Enter")
            tab.get_by_text("Recent jobs" if typed == key else "does not accept").wait_for()
        objective = solve(tab)["Objective"]
        assert is_drawn(tab, "picture")
        assert key not in tab.content() + tab.url
        assert str(run_curl(tab, tmp_path, api_key=key)["result"]["objective"]) == objective
        tab.reload()
        assert facts(tab)["Objective"] == objective
        tab.get_by_role("button", name="Forget key").click()
        tab.locator("#key").wait_for()
