PYTHON ?= python3
BIN := .venv/bin
export DENO_NO_UPDATE_CHECK := 1

.PHONY: run share test lint installs walk bench picture chromium

run: .venv/app
	$(BIN)/noisyviz $(if $(PORT),--port $(PORT))

share: .venv/app
	$(BIN)/noisyviz --share $(if $(PORT),--port $(PORT))

test: lint chromium
	$(BIN)/pytest -q -n 3 --dist worksteal

lint: .venv/test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/deno lint
	$(BIN)/deno fmt --check

installs: chromium
	PYTHON=$(PYTHON) $(BIN)/pytest -q -m installs tests/browser/test_install.py

walk: chromium
	$(BIN)/python -m benchmarks.walk $(or $(STEPS),5000) $(or $(SEED),1)

bench: .venv/bench chromium
	$(BIN)/python -m benchmarks $(ONLY)

picture: chromium
	$(BIN)/python -m benchmarks.picture

# The Chromium on PATH, else Debian's where we may install it, else Playwright's own.
chromium: .venv/test
	@command -v chromium >/dev/null \
	|| { [ "$$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release \
	     && apt-get update -qq && apt-get install -y -qq chromium; } \
	|| $(BIN)/playwright install --with-deps chromium

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/app: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -r requirements.txt
	@touch $@

.venv/test .venv/bench: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e ".[$(@F)]"
	@touch $@
