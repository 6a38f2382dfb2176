import dataclasses
import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from workers.settings import Settings

PAGES = [Path("README.md"), *sorted(Path("docs").glob("*.md"))]
CURL_LINES = [line for page in PAGES for line in re.findall(r"^curl .*", page.read_text(), re.M)]


@pytest.mark.parametrize("line", CURL_LINES, ids=lambda line: line[20:60])
def test_each_documented_request_works(api, line):
    command = shlex.split(line.replace("localhost:8000", api.url))
    reply = json.loads(subprocess.check_output([*command, "--silent", "--noproxy", "*", "--fail"]))
    assert reply.get("status", "succeeded") == "succeeded"


def test_each_setting_is_documented():
    page = Path("docs/operations.md").read_text()
    assert [
        one.name
        for one in dataclasses.fields(Settings)
        if f"`SOLVENT_{one.name.upper()}`" not in page
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_each_link_leads_somewhere(page):
    for target in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', page.read_text()):
        name, _, anchor = target.partition("#")
        linked = page.parent / name if name else page
        assert linked.exists(), target
        headings = re.findall(r"^#+ (.*)", linked.read_text(), re.M)
        anchors = {re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings}
        assert not anchor or anchor in anchors, target
