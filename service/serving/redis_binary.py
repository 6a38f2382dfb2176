"""Finding a Redis server to run, or fetching one."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import click
from filelock import FileLock

from solvers.cache_root import cache_root

_PINNED_VERSION = "8.8.0"
_OLDEST_MAJOR_VERSION = 7  # for the flags at the top of our scripts
_ADVICE = (
    f"Install Redis or Valkey {_OLDEST_MAJOR_VERSION} or newer (`apt install redis-server`, "
    "`brew install redis`), or set SOLVENT_REDIS_URL."
)


def find_redis(*, may_install: bool) -> str:
    for name in ("redis-server", "valkey-server"):
        if (found := shutil.which(name)) and _major_version(found) >= _OLDEST_MAJOR_VERSION:
            return found
    prefix = cache_root() / f"redis-{_PINNED_VERSION}"
    complete = prefix / "installed"
    if not complete.exists():
        if not may_install:
            raise click.ClickException(f"No Redis server was found. {_ADVICE}")
        click.echo(f"Installing Redis {_PINNED_VERSION} from conda-forge into {prefix}", err=True)
        with FileLock(f"{prefix}.lock"):
            if not complete.exists():
                _install_apart(prefix)
                complete.touch()
    return str(prefix / "bin" / "redis-server")


def _major_version(program: str) -> int:
    banner = subprocess.run([program, "--version"], capture_output=True, text=True, check=False)
    return int(found[1]) if (found := re.search(r"v=(\d+)", banner.stdout)) else 0


def _install_apart(prefix: Path) -> None:
    """In a process of its own: the installer leaves threads behind, and we are about to fork."""
    command = [sys.executable, "-P", "-m", "service.serving.conda_install"]
    package = f"redis-server=={_PINNED_VERSION}"
    done = subprocess.run([*command, package, prefix], capture_output=True, text=True, check=False)
    if done.returncode:
        cause = (done.stderr.strip().splitlines() or ["no reason given"])[-1]
        raise click.ClickException(f"Redis could not be installed ({cause}). {_ADVICE}")
