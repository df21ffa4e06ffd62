# Every target sets up what it needs in .venv. The package there is compiled, and is rebuilt when a source file changes.
PYTHON ?= python3
BIN := .venv/bin
SOURCES := pyproject.toml setup.py $(shell find protos server clients/python -type f \
	-not -path '*/__pycache__/*' -not -path '*.egg-info/*' -not -path 'server/turnkeeper/v1/*')
RECORDS ?= $(wildcard ../shared/conformance/duel/*.jsonl.gz)
WEB := clients/web
WEB_SOURCES := $(WEB)/index.html $(shell find protos $(WEB)/src $(WEB)/public -type f -not -path '*/gen/*')
TURNKEEPER_HTTP_PORT ?= 8080

.PHONY: run web test-web test lint protos-baseline test-installs conformance bench bench-web load docs clean

run: .venv/installed
	exec $(BIN)/turnkeeper serve $(ARGS)

web: $(WEB)/dist/index.html .venv/installed
	@echo "Open http://127.0.0.1:$(TURNKEEPER_HTTP_PORT)/ to play."
	@exec $(BIN)/turnkeeper serve --web-root $(WEB)/dist --http-port $(TURNKEEPER_HTTP_PORT) $(ARGS)

test-web: $(WEB)/dist/index.html .venv/installed
	cd $(WEB) && npm run --silent lint && npx playwright test $(ARGS)

test: .venv/installed .venv/tools
	$(BIN)/pytest -n auto $(ARGS)

lint: .venv/installed .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=server:clients/python $(BIN)/lint-imports --no-cache
	$(BIN)/buf lint protos
	$(BIN)/buf breaking protos --against protos/released.binpb

protos-baseline: .venv/tools
	$(BIN)/buf build protos --exclude-source-info --output protos/released.binpb

test-installs:
	tests/packaging/check_installs.sh $(PYTHONS)

conformance: .venv/installed
	@$(BIN)/python -m tests.conformance $(or $(RECORDS),$(wildcard tests/conformance/records/*.jsonl*))

bench: .venv/installed .venv/tools
	$(BIN)/pip install --quiet --group bench
	cd tests/bench/boardgame && npm install --silent --no-package-lock --no-audit --no-fund
	$(BIN)/python -m tests.bench $(ARGS)

bench-web: $(WEB)/dist/index.html .venv/installed
	cd $(WEB) && npm run --silent bench

load: .venv/installed .venv/tools
	$(BIN)/python -m tests.load $(ARGS)

docs: .venv/tools
	$(BIN)/python protos/reference.py

clean:
	rm -rf .venv build server/turnkeeper/v1 server/*.egg-info $(WEB)/node_modules $(WEB)/dist $(WEB)/src/gen

$(BIN)/pip:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet 'pip>=25.1'

.venv/installed: $(SOURCES) | $(BIN)/pip
	@echo "Installing Turnkeeper; compiling the rules takes a few minutes." >&2
	@rm -rf build/lib* build/bdist*
	@$(BIN)/pip install --quiet .
	@touch $@

.venv/tools: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --group dev
	@touch $@

$(WEB)/node_modules/.package-lock.json: $(WEB)/package-lock.json
	cd $(WEB) && npm ci --ignore-scripts --no-audit --no-fund

$(WEB)/dist/index.html: $(WEB_SOURCES) $(WEB)/node_modules/.package-lock.json
	cd $(WEB) && npm run --silent build
