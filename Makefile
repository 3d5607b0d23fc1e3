PYTHON ?= python3
BIN := .venv/bin

.PHONY: all test test-page site test-site lint look pictures bench clean

all: .venv/installed
	$(BIN)/rulecards build

test: .venv/installed-dev
	$(BIN)/python -m compileall -q cards
	$(BIN)/pytest -q -n auto --dist worksteal --ignore tests/page

test-page: .venv/installed-dev
	$(BIN)/pytest -q -n 2 --dist worksteal tests/page

site: .venv/installed-site node_modules/installed
	$(BIN)/python -m web

test-site: site .venv/installed-dev
	$(BIN)/pytest -q -n 2 --dist worksteal web/tests --browser chromium --browser firefox

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	npm run --silent lint

look: .venv/installed-dev
	RULECARDS_RENEW_PICTURES=1 $(BIN)/pytest -q -n auto tests/look

pictures: .venv/installed-dev
	$(BIN)/python docs/make_pictures.py
	$(BIN)/python docs/make_editor_picture.py

bench: .venv/installed-bench
	$(BIN)/python -m compileall -q cards
	$(BIN)/python benchmarks/run.py

clean:
	rm -rf .venv node_modules site .site_cache output/*/

node_modules/installed: package.json
	npm install --silent
	touch $@

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q cards
	touch $@

.venv/installed-%: .venv/installed
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
