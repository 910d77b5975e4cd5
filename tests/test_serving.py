import os
import runpy
import socket
import sys
from types import SimpleNamespace

import psutil
import pytest

import noisyviz as nv
from noisyviz import cli
from noisyviz.serving import DATA_DIR, URL, checked_url, students_urls


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch):
    monkeypatch.setattr(os, "environ", {})


def test_the_wifi_address_comes_before_a_containers(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "wlan0": "10.1.2.3",
        "eth0": "10.9.9.9",
        "usb0": "169.254.1.1",
    }
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in found.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        psutil,
        "net_if_stats",
        lambda: {name: SimpleNamespace(isup=name != "eth0") for name in found},
    )
    assert students_urls("0.0.0.0", 8502) == ["http://10.1.2.3:8502", "http://172.17.0.1:8502"]
    assert students_urls("127.0.0.1", 8502) == []


def test_the_options_reach_the_app(monkeypatch, tmp_path):
    options = ["--share", "--url", "HTTPS://Maths.test:443/Noisy/", "--data-dir", str(tmp_path)]
    monkeypatch.setattr(sys, "argv", ["noisyviz", *options])
    monkeypatch.setattr(runpy, "run_module", lambda *_, **__: None)
    cli.main()
    url = "https://maths.test/Noisy"
    assert sys.argv[3:] == ["--server.address", "0.0.0.0", "--server.corsAllowedOrigins", url]
    assert (os.environ[URL], os.environ[DATA_DIR]) == (url, str(tmp_path))
    assert students_urls("0.0.0.0", 8501) == [url]


@pytest.mark.parametrize(
    "text", ["maths.test", "ftp://a.test", "http://", "http://a:b", "http://[", "http://a?b=1"]
)
def test_a_bad_url_is_named(text):
    with pytest.raises(nv.InputError, match="must be like"):
        checked_url(text)
