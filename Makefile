PYTHON ?= python3
PORT ?= 8000

BIN := .venv/bin
PYTHON_READY := .venv/.installed
NODE_READY := web/node_modules/.installed
BUNDLE := src/bokdeok/server/static/index.html
FONTS := src/bokdeok/documents/rendering/fonts/LICENSE_FONT
# Folders are listed too, so that deleting a file rebuilds.
WEB_SOURCES := $(shell find web/src web/public) web/index.html web/vite.config.ts
API_TYPES := $(BIN)/python web/scripts/openapi.py > web/node_modules/.openapi.json && cd web && npm run --silent api-types --

.PHONY: run install web test lint format api-types tools-page
.DELETE_ON_ERROR:

run: install
	$(BIN)/bokdeok serve --port $(PORT)

install: $(PYTHON_READY) $(BUNDLE) $(FONTS)
	$(BIN)/python -m bokdeok.prefit

web: $(BUNDLE)

test: install
	$(BIN)/pytest
	cd web && npm test

lint: $(PYTHON_READY) $(NODE_READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd web && npm run lint
	$(API_TYPES) --check || { echo 'The API types are stale: run `make api-types`.' >&2; exit 1; }

format: $(PYTHON_READY) $(NODE_READY)
	$(BIN)/ruff format .
	cd web && npm run format

api-types: $(PYTHON_READY) $(NODE_READY)
	$(API_TYPES)

tools-page: $(PYTHON_READY)
	$(BIN)/python scripts/tools_page.py

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo 'bokdeok needs Python 3.11 or newer. Name one like this: make PYTHON=python3.12' >&2; exit 1; }
	$(PYTHON) -m venv .venv

$(PYTHON_READY): pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -c constraints.txt -e '.[dev]'
	@touch $@

$(NODE_READY): web/package.json web/package-lock.json | $(PYTHON_READY)
	@$(BIN)/python -c 'import hatch_build; hatch_build.find_npm()'
	cd web && npm ci --include=dev --no-audit --no-fund
	@touch $@

$(FONTS): $(NODE_READY)
	$(BIN)/python -c 'import hatch_build; hatch_build.copy_fonts("web", "$(@D)")'

$(BUNDLE): $(NODE_READY) $(WEB_SOURCES)
	cd web && npm run build
