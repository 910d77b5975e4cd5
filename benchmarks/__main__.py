"""Print every benchmark, or those named, as one Markdown table."""

import sys
from importlib import import_module

PARTS = (
    "library",
    "simulation",
    "files",
    "functions",
    "arrivals",
    "pages",
    "static_site",
    "crowd",
    "hall",
)

print("| What | noisyviz | Compared with | Ratio | Goal |\n|---|--:|--:|--:|---|")
for name in sys.argv[1:] or PARTS:
    import_module(f"benchmarks.{name}").run()
