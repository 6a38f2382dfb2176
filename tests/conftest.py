import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

_SEEDED = {"derandomize": True, "deadline": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=60, **_SEEDED)
settings.register_profile("full", max_examples=600, **_SEEDED)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(scope="session")
def public_data():
    """The folder of public instances; see docs/performance.md."""
    if not (folder := os.environ.get("SOLVENT_BENCH_DATA")):
        pytest.skip("SOLVENT_BENCH_DATA is not set")
    return Path(folder)
