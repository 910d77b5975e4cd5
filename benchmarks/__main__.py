"""Print every benchmark, or those named, as Markdown tables."""

import sys
from importlib import import_module

for name in sys.argv[1:] or ["library", "files", "simulation", "pages", "hall"]:
    import_module(f"benchmarks.{name}").run()
