# Each target installs what it needs, and no more, in VENV.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run test browser-test lint

run: $(VENV)/has-demo
	$(BIN)/python bot.py run --or-demo

# Many tests mostly wait for a process, so four workers are quicker even on two cores.
test: $(VENV)/has-test
	$(BIN)/python -m pytest -n 4 --dist worksteal $(ARGS)

# Needs Chromium on the PATH, or named by CHROMIUM.
browser-test: $(VENV)/has-test $(VENV)/has-dev
	$(BIN)/python -m pytest -m browser tests/browser $(ARGS)

lint: $(VENV)/has-test $(VENV)/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy --strict

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Big Zebra needs Python 3.11 or later. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/has-%: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check '.[$*]'
	@touch $@
