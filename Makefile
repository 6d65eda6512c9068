# Every target makes its own environment in .venv, so Python 3.11 or newer is all it needs.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: app lab test lint bench notebooks

lab: $(VENV)/.lab
	$(BIN)/pokerlab lab notebooks $(ARGS)

app: $(VENV)/.lab
	$(BIN)/pokerlab app notebooks $(ARGS)

test: $(VENV)/.dev
	$(BIN)/pytest -n 2 --dist loadfile -ra
	$(BIN)/pytest -n 2 --dist loadfile -p kernel_sockets --nbval --nbval-current-env \
		--nbval-cell-timeout 120 notebooks

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: $(VENV)/.dev
	$(BIN)/python benchmarks/run.py $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "pokerlab needs Python 3.11 or newer. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.lab: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[test,lint]"
	touch $@ $(VENV)/.lab
