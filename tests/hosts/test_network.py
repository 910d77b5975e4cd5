import os
import runpy
import socket
import sys
from types import SimpleNamespace

import psutil
import pytest

import noisyviz as nv
from noisyviz import cli
from noisyviz.formats.urls import checked_url
from noisyviz.hosts.server.network import (
    DATA_DIR,
    URL,
    network_addresses,
    students_urls,
)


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


def test_on_windows_a_virtual_adapter_is_known_by_its_hardware_address(monkeypatch):
    found = {
        "Ethernet 2": ("0A-00-27-00-00-0C", "192.168.56.1"),
        "Ethernet 3": ("3C-52-82-00-00-01", "10.9.9.9"),
        "Wi-Fi": ("A4-C3-F0-00-00-01", "10.1.2.3"),
    }
    addresses = {
        name: [
            SimpleNamespace(family=kind, address=text)
            for kind, text in zip((psutil.AF_LINK, socket.AF_INET), both, strict=True)
        ]
        for name, both in found.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: dict.fromkeys(found, SimpleNamespace(isup=True))
    )
    assert network_addresses() == ["10.1.2.3", "10.9.9.9", "192.168.56.1"]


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
    "text",
    [
        "maths.test",
        "ftp://a.test",
        "http://",
        "http://a:b",
        "http://[",
        "http://a?b=1",
        "http://a/b;Domain=c",
    ],
)
def test_a_bad_url_is_named(text):
    with pytest.raises(nv.InputError, match="must be like"):
        checked_url(text, "--url")
