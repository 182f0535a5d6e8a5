PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint spec

run: .venv/runtime
	@$(BIN)/warband

test: .venv/dev
	$(BIN)/pytest -n auto --dist worksteal

lint: .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rewrite openapi.yaml from the code.
spec: .venv/runtime
	$(BIN)/python -m service.api.openapi > openapi.yaml

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Warband needs Python 3.11+: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/runtime: requirements.lock pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --requirement requirements.lock
	$(BIN)/pip install --quiet --no-deps --editable .
	@touch $@

.venv/dev: requirements-dev.lock .venv/runtime
	$(BIN)/pip install --quiet --requirement requirements-dev.lock
	@touch $@
