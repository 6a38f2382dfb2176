"""The directory for all that Solvent can rebuild or fetch again."""

import os
from pathlib import Path

import platformdirs


def cache_root() -> Path:
    configured = os.environ.get("SOLVENT_CACHE_DIR")
    return Path(configured).absolute() if configured else platformdirs.user_cache_path("solvent")
