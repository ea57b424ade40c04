# Each target makes what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test browser-test lint

run: .venv/has-demo
	$(BIN)/python bot.py run --or-demo

# Many tests mostly wait for a process, so four workers are quicker even on two cores.
test: .venv/has-test
	$(BIN)/python -m pytest -n 4 --dist worksteal $(ARGS)

# Needs Chromium on the PATH, or named by CHROMIUM.
browser-test: .venv/has-test .venv/has-dev
	$(BIN)/python -m pytest -m browser tests/browser $(ARGS)

lint: .venv/has-test .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy --strict

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Big Zebra needs Python 3.11 or later. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check '.[$*]'
	@touch $@
