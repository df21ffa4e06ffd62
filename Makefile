# Every target sets up what it needs in .venv. scripts/install.py keeps the package there in step with the source.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(PYTHON) scripts/install.py
STUBS := server/turnkeeper/v1/__init__.py
RECORDS ?= $(wildcard ../shared/conformance/duel/*.jsonl.gz)
WEB := clients/web
WEB_SOURCES := $(WEB)/index.html $(shell find protos $(WEB)/src $(WEB)/public -type f -not -path '*/gen/*') \
	$(shell find server/turnkeeper/games -name '*.toml')
TURNKEEPER_HTTP_PORT ?= 8080

.PHONY: run web test-web test lint protos-baseline test-installs lock conformance bench bench-web bench-start strength load
.PHONY: docs clean install compiled tools

run: install
	exec $(BIN)/turnkeeper serve $(ARGS)

web:
	@$(MAKE) --no-print-directory --jobs=2 install $(WEB)/dist/index.html
	@exec $(BIN)/turnkeeper host --web-root $(WEB)/dist --port $(TURNKEEPER_HTTP_PORT) $(ARGS)

test-web: $(WEB)/dist/index.html compiled
	cd $(WEB) && npm run --silent lint && npx playwright test $(ARGS)

test: tools $(STUBS) compiled
	$(BIN)/pytest -n auto $(ARGS)

lint: tools $(STUBS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=server:clients/python $(BIN)/lint-imports --no-cache
	$(BIN)/buf lint protos
	$(BIN)/buf breaking protos --against protos/released.binpb

protos-baseline: tools
	$(BIN)/buf build protos --exclude-source-info --output protos/released.binpb

test-installs: tools
	tests/packaging/check_installs.sh $(ARGS) $(PYTHONS)

# Chooses the newest versions for the image, of what it installs and of the tools that build it.
lock: tools
	$(INSTALL) requirements | $(BIN)/uv pip compile - --quiet --python-version 3.11 --python-platform linux \
		--upgrade --no-annotate --custom-compile-command 'make lock' --output-file deploy/constraints.txt

conformance: compiled
	@$(BIN)/python -m tests.conformance $(or $(RECORDS),$(wildcard tests/conformance/records/*.jsonl*))

bench: tools compiled
	@$(INSTALL) group bench
	cd tests/bench/boardgame && npm install --silent --no-package-lock --no-audit --no-fund
	$(BIN)/python -m tests.bench $(ARGS)
	$(if $(ARGS),,$(BIN)/python -m tests.bench.host)

bench-web: $(WEB)/dist/index.html compiled
	cd $(WEB) && npm run --silent bench

strength: tools compiled
	$(BIN)/python -m tests.strength $(ARGS)

bench-start:
	$(PYTHON) tests/packaging/first_move.py $(ARGS)

load: tools compiled
	$(BIN)/python -m tests.load $(ARGS)
	$(if $(ARGS),,$(BIN)/python -m tests.load.host)

docs: tools $(STUBS)
	$(BIN)/python protos/reference.py
	PYTHONPATH=server:clients/python $(BIN)/python docs/rules/lists.py

clean:
	rm -rf .venv build server/turnkeeper/v1 server/*.egg-info clients/python/build clients/python/stubs
	rm -rf $(WEB)/node_modules $(WEB)/dist $(WEB)/src/gen clients/python/turnkeeper_client/host/server/web

# Ready in seconds: the package runs interpreted until its compile, which this starts in the background, has finished.
install:
	@$(INSTALL) now

compiled:
	@$(INSTALL) compiled

tools:
	@$(INSTALL) group dev

$(STUBS): protos/generate.py $(wildcard protos/turnkeeper/v1/*.proto) | tools
	$(BIN)/python protos/generate.py

$(WEB)/node_modules/.package-lock.json: $(WEB)/package-lock.json
	cd $(WEB) && npm ci --ignore-scripts --no-audit --no-fund

$(WEB)/dist/index.html: $(WEB_SOURCES) $(WEB)/node_modules/.package-lock.json
	cd $(WEB) && npm run --silent build
