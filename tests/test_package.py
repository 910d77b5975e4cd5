import subprocess
import sys

import pytest

from noisyviz import cli


def test_importing_the_library_loads_no_interface():
    code = "import sys, noisyviz; print({'streamlit', 'plotly', 'pandas'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("port", ["0", "70000", "http"])
def test_a_bad_port_is_named(port, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["noisyviz", "--port", port])
    with pytest.raises(SystemExit):
        cli.main()
    assert "The port must be a whole number from 1 to 65,535" in capsys.readouterr().err
