PYTHON ?= python3
BIN := .venv/bin
RUN_CHECKS := $(BIN)/ruff check . && $(BIN)/ruff format --check . && $(BIN)/mypy && $(BIN)/lint-imports
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile

.PHONY: serve test test-full chaos bench openapi pin

# Install if need be, then run Redis, the API and the workers.
serve: .venv/run.installed
	@exec $(BIN)/solvent serve

test: .venv/test.installed
	$(RUN_CHECKS)
	$(BIN)/solvent compile
	$(PYTEST)

# Also the long checks, and the core's tests again with Numba checking every index.
test-full: .venv/test.installed
	$(RUN_CHECKS)
	$(BIN)/solvent compile
	HYPOTHESIS_PROFILE=full $(PYTEST) -m "not chaos"
	NUMBA_BOUNDSCHECK=1 $(BIN)/solvent compile
	NUMBA_BOUNDSCHECK=1 $(PYTEST) tests/solvers

# Over a thousand jobs while every kind of process is killed at random.
chaos: .venv/test.installed
	$(BIN)/pytest -m chaos -s

# Needs SOLVENT_BENCH_DATA; see docs/performance.md. ONLY names some of the benchmarks.
bench: .venv/bench.installed
	OMP_NUM_THREADS=1 $(BIN)/python -m benchmarks $(ONLY)

openapi: .venv/run.installed
	$(BIN)/solvent openapi > openapi.yaml

# Rewrite requirements/ from pyproject.toml, keeping the versions that still fit.
PIN := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml
pin: $(BIN)/python
	$(BIN)/pip install --quiet uv
	$(PIN) -o requirements/run.txt
	$(PIN) --group test -c requirements/run.txt -o requirements/test.txt
	$(PIN) --group bench -c requirements/test.txt -o requirements/bench.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Solvent needs Python 3.11 or newer: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/%.installed: requirements/%.txt pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement $< --editable .
	@touch $@
