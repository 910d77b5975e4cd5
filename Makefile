# Shorter names for run.py's tasks.
PYTHON ?= python3
RUN := $(PYTHON) run.py

.PHONY: run share test quick site-test installs walk bench picture

run:
	$(RUN) $(if $(PORT),--port $(PORT))

share:
	$(RUN) --share $(if $(PORT),--port $(PORT))

test quick site-test picture:
	$(RUN) $@

installs:
	PYTHON=$(PYTHON) $(RUN) installs

walk:
	$(RUN) walk $(or $(STEPS),5000) $(or $(SEED),1)

bench:
	$(RUN) bench $(ONLY)
