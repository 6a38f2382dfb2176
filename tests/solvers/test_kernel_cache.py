import os
import shutil
import subprocess
import sys
from pathlib import Path

import solvers

PROGRAM = """
from solvers.algorithms.local_search import _descend
from solvers.ising.flips import quench
from tests.support.ising import model_of, new_run
import numpy as np
run = new_run()
quench(model_of([[0, 1, 1.0]], 2), np.ones(2, np.int8), run)
print(run.steps, "loaded" if _descend.stats.cache_hits else "compiled")
"""


def test_a_kernel_is_compiled_again_only_when_a_source_that_went_into_it_changes(tmp_path):
    shutil.copytree(Path(solvers.__file__).parent, tmp_path / "solvers")
    environment = os.environ | {
        "SOLVENT_CACHE_DIR": str(tmp_path / "cache"),
        "PYTHONPATH": str(Path.cwd()),
    }

    def run(folder=tmp_path):
        return subprocess.check_output(
            [sys.executable, "-c", PROGRAM], cwd=folder, env=environment, text=True
        ).split()

    def edit(path, old, new):
        file = tmp_path / "solvers" / path
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))

    assert run() == ["1", "compiled"]
    shutil.move(tmp_path / "solvers", tmp_path / "elsewhere" / "solvers")
    assert run(tmp_path / "elsewhere") == ["1", "loaded"]
    shutil.move(tmp_path / "elsewhere" / "solvers", tmp_path / "solvers")
    edit("ising/exact.py", "MAX_SPINS = 64", "MAX_SPINS = 63")
    assert run() == ["1", "loaded"]
    # The search's own file does not import this one, so Numba alone would not notice.
    edit("ising/flips.py", "return float(-2.0 *", "return float(0.0 *")
    assert run() == ["0", "compiled"]
