import subprocess
import sys


def test_the_library_and_the_command_load_no_interface():
    heavy = {"streamlit", "plotly", "pandas", "networkx", "scipy"}
    code = f"import sys, noisyviz.cli; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
