# Every target sets up what it needs, inside this folder. docs/contributing.md describes them.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check install --quiet
UV ?= uv
COMPILE := $(UV) pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml
HAS_NODE := $(shell command -v npm >/dev/null && node scripts/node_is_recent.js && echo yes)
NO_NODE := npm with Node.js 20.19 or later is not installed
WEB_SOURCES := $(shell find web/* -name node_modules -prune -o -print)
PAGE := app/http/static/index.html
# Packages are installed uncompiled, so without bytecode files each test process would compile them anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help demo test lint bytecode test-web test-python web bench pins freeze-schema

help:
	@echo "make demo    run a board on a small local model, then serve it"
	@echo "make test    run every check"
	@echo "make web     build the web page"
	@echo "make bench   run the benchmarks"

demo: .venv/demo.installed
	@PROOFBOARD_DATA_DIR="$(CURDIR)/.demo" $(BIN)/python -m scripts.demo examples/demo/board.yaml \
		$(if $(HAS_NODE),--build-page)

test:
	@$(MAKE) --no-print-directory --jobs 2 lint test-web bytecode $(if $(HAS_NODE),web)
	@$(MAKE) --no-print-directory test-python

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# Compiles the tests and their imports once, where pytest's workers would each do it at the same moment.
# A file that cannot be collected is reported by `test-python`.
bytecode: .venv/dev.installed
	@$(BIN)/pytest --collect-only >/dev/null || true

test-python: .venv/dev.installed $(if $(HAS_NODE),$(PAGE))
	$(BIN)/pytest --numprocesses auto --dist worksteal

bench: .venv/dev.installed
	$(BIN)/python -m benchmarks

ifdef HAS_NODE
web: $(PAGE)

test-web: web/node_modules/.package-lock.json
	cd web && npm run check
else
web:
	@echo "Cannot build the web page: $(NO_NODE)." >&2; exit 1

test-web:
	@echo "SKIPPED the web client's checks: $(NO_NODE)."; test -z "$(TEST_EVERYTHING)"
endif

$(PAGE): web/node_modules/.package-lock.json $(WEB_SOURCES)
	cd web && npm run build -- --logLevel warn

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm ci --ignore-scripts --no-audit --no-fund --loglevel error

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Proofboard needs Python 3.11 or later, and $(PYTHON) is $$($(PYTHON) -V 2>/dev/null || echo missing)."; \
		echo "Name another, such as: make $(MAKECMDGOALS) PYTHON=python3.12"; exit 1; } >&2
	$(PYTHON) -m venv .venv

.venv/%.installed: requirements/%.txt pyproject.toml | $(BIN)/pip
	@echo "Installing $< into .venv"
	@$(PIP) --no-deps --no-compile --requirement $<
	@$(PIP) --no-deps --no-build-isolation --editable .
	@touch $@

pins:
	$(COMPILE) --all-extras --group build --group dev --output-file requirements/dev.txt $(UPGRADE)
	$(COMPILE) --extra local --group build --constraint requirements/dev.txt --output-file requirements/demo.txt

freeze-schema:
	cp schema/schema.graphql tests/clients/released.graphql
