PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint owlbear spec lock clients bench stress fuzz mutants check-install check-image check-deploy check-pythons check-firefox

run: .venv/runtime
	@$(BIN)/warband

test: .venv/dev
	$(BIN)/pytest -n auto --dist worksteal

lint: .venv/dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

# Build the Owlbear Rodeo extension, which the service then offers at /owlbear/manifest.json. Needs Node 20.
owlbear: node_modules/.package-lock.json
	rm -rf service/built/owlbear
	npm run --silent owlbear service/built/owlbear

# Rewrite openapi.yaml from the code.
spec: .venv/runtime
	$(BIN)/python -m service.api.openapi > openapi.yaml

# Rewrite the lock files after a change to pyproject.toml. Needs uv.
lock:
	uv pip compile --quiet --universal --no-header --python-version 3.11 pyproject.toml -o requirements.lock
	uv pip compile --quiet --universal --no-header --python-version 3.11 --extra dev pyproject.toml -o requirements-dev.lock

# The rest are too slow for `make test`, or need more tools: docs/checks.md lists them.
clients bench stress fuzz: .venv/dev
	$(BIN)/python -m tests.tools.$@

# All of it is slow. For one module: make mutants ONLY='service.grunt.actions.harm.*'
mutants: ONLY = service.*
mutants: .venv/dev
	$(BIN)/pip install --quiet mutmut==3.10.0
	$(BIN)/mutmut run '$(ONLY)'
	$(BIN)/mutmut results | sed '/not checked/d'

check-install check-image check-pythons: check-%: .venv/dev
	$(BIN)/pytest tests/tools/deploy/$*.py

check-firefox: .venv/dev node_modules/.package-lock.json
	$(BIN)/pytest tests/web/in_firefox.py

check-deploy: .venv/dev
	$(BIN)/pytest tests/tools/deploy/nginx.py tests/tools/deploy/manifests.py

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

node_modules/.package-lock.json: package-lock.json
	npm ci --silent
