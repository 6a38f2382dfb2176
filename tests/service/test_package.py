"""Solvent as a newcomer installs it: in a clean environment, far from the checkout."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from solvers.registry import KINDS
from tests.support import server
from tests.support.server import Server

pytestmark = pytest.mark.full

ROOT = Path.cwd()


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *arguments], check=True)


def wheel(folder):
    uv("build", "--out-dir", folder / "dist", ROOT)  # from the sdist, so that is checked too
    (built,) = (folder / "dist").glob("*.whl")
    return built


def git_url(_folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this is no git checkout")
    return f"solvent @ git+{ROOT.as_uri()}"


@pytest.fixture
def elsewhere(tmp_path):
    """A project of the user's own, whose modules have the names of ours and of others."""
    (folder := tmp_path / "elsewhere").mkdir()
    for name in ("service", "workers", "solvers", "celery", "matplotlib", "networkx"):
        (folder / f"{name}.py").write_text("raise SystemExit('the wrong module was imported')\n")
    return folder


@pytest.mark.parametrize(("source", "python"), [(git_url, "python3.11"), (wheel, "python3.13")])
def test_once_installed_it_serves_with_no_redis_on_the_machine(
    source, python, tmp_path, elsewhere, monkeypatch
):
    if not (interpreter := shutil.which(python)):
        pytest.skip(f"{python} is not on the PATH")
    monkeypatch.delenv("PYTHONPATH", raising=False)
    programs = tmp_path / "venv" / "bin"
    uv("venv", "--python", interpreter, programs.parent)
    uv("pip", "install", "--python", programs / "python", source(tmp_path))
    assert list(programs.parent.glob("lib/*/site-packages/solvent-*/licenses/LICENSE"))
    monkeypatch.setenv("PATH", str(programs))
    monkeypatch.setattr(server, "SOLVENT", programs / "solvent")
    with Server(elsewhere, cache_dir=tmp_path / "cache", api_processes=1) as api:
        job = api.submit("max-cut", KINDS["max-cut"].example, wait=60)
        assert job["result"]["objective"] == 9
        for path in ("/", "/page/main.js", "/docs/", f"/v1/jobs/{job['id']}/picture.svg"):
            assert api.get(path).ok, path
        command = ["solvent", "solve", "max-cut", ROOT / "examples/rivals.csv", "--url", api.url]
        assert json.loads(subprocess.check_output(command, cwd=elsewhere))["objective"] == 16
    assert "Installing Redis" in api.log.read_text()
