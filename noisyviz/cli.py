"""The `noisyviz` command."""

import argparse
import runpy
import sys
from pathlib import Path

from noisyviz.model.errors import InputError, whole_number


def main() -> None:
    parser = argparse.ArgumentParser(prog="noisyviz", description="Start the noisyviz app.")
    parser.add_argument("--port", metavar="N", help="default: 8501, or the next one free")
    port = parser.parse_args().port
    sys.argv = ["streamlit", "run", str(_app_script())]
    if port is not None:
        try:
            sys.argv += ["--server.port", str(whole_number(port, "The port", 1, 65535))]
        except InputError as error:
            parser.error(str(error))
    runpy.run_module("streamlit", run_name="__main__")


def _app_script() -> Path:
    """A wheel carries the app inside the package. A checkout has it alongside."""
    package = Path(__file__).parent
    return (package / "site" if (package / "site").is_dir() else package.parent) / "app.py"
