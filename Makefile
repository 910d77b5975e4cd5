PYTHON ?= python3
BIN := .venv/bin
export DENO_NO_UPDATE_CHECK := 1

.PHONY: run share test lint installs walk bench picture chromium debian-chromium

run: .venv/app
	$(BIN)/noisyviz $(if $(PORT),--port $(PORT))

share: .venv/app
	$(BIN)/noisyviz --share $(if $(PORT),--port $(PORT))

test:
	@$(MAKE) --no-print-directory -j2 lint chromium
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
chromium: debian-chromium .venv/test
	@command -v chromium >/dev/null || $(BIN)/playwright install --with-deps chromium

debian-chromium:
	@if ! command -v chromium >/dev/null && [ "$$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release; \
	then apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium fonts-liberation; fi

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/app: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -r requirements.txt
	@touch $@

.venv/test .venv/bench: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e ".[$(@F)]"
	@touch $@
