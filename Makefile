# Pass arguments with ARGS: make run ARGS="--port 9000"
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
export PATH := $(PATH):$(CURDIR)/.tools/node/bin

.PHONY: run test lint openapi bundle words fit loadtest bench soak

run: .venv/.service
	$(BIN)/referee serve $(ARGS)

test: .venv/.dev
	tests/install-programs
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

lint: .venv/.dev
	tests/install-programs lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	tests/node_modules/.bin/eslint --config tests/eslint.config.js clients/web clients/javascript service loadtests tests

openapi: .venv/.dev
	$(BIN)/referee openapi > openapi/referee.json.new
	mv openapi/referee.json.new openapi/referee.json
	$(BIN)/python -m clients.codegen

bundle: .venv/.dev
	tests/install-programs lint
	$(BIN)/python -m clients.codegen.bundle

words: .venv/.dev
	$(BIN)/python -m referee.words.catalogues $(ARGS)

fit: .venv/.dev
	$(BIN)/python -m fitting $(ARGS)

loadtest: .venv/.dev
	$(BIN)/python -m loadtests.local $(ARGS)

bench: .venv/.dev
	$(BIN)/python -m loadtests.bench $(ARGS)

soak: .venv/.dev
	$(BIN)/python -m tests.soak $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Referee needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.service: pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP) -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt clients/python/pyproject.toml | $(BIN)/pip
	$(PIP) -e '.[dev]' -e clients/python
	@touch $@ .venv/.service
