"""Where the app can be reached and where it keeps its records, as the command hands that over."""

import os
import re
import socket
from ipaddress import IPv4Address
from pathlib import Path
from urllib.parse import urlsplit

from noisyviz.model.errors import InputError, quoted

DATA_DIR, URL = "NOISYVIZ_DATA_DIR", "NOISYVIZ_URL"
EVERY_INTERFACE = "0.0.0.0"
VIRTUAL = re.compile(r"docker|br-|v[ei]|vm|vbox|u?tun|tap|wg|tailscale|zt|lxc|ppp", re.IGNORECASE)


def data_folder() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get(DATA_DIR) or user_data_path("noisyviz", appauthor=False))


def public_url() -> str:
    """The address of a proxy in front of the app, if there is one."""
    return os.environ.get(URL, "")


def checked_url(text: str) -> str:
    """Spelled as a browser spells an origin, with any path after it."""
    try:
        parts = urlsplit(text.strip())
        usual_port = {"http": 80, "https": 443}[parts.scheme]
        host = parts.netloc.lower().removesuffix(f":{usual_port}")
        is_bare = parts.hostname and parts.port != 0 and not (parts.query or parts.username)
    except (KeyError, ValueError):
        is_bare = False
    if not is_bare:
        raise InputError(f"--url must be like https://maths.example.edu/noisy, not {quoted(text)}.")
    return f"{parts.scheme}://{host}{parts.path}".rstrip("/")


def students_urls(listening_on: str, port: int) -> list[str]:
    """The likeliest first. None if only this machine can reach the app."""
    if public_url():
        return [public_url()]
    if listening_on in {"127.0.0.1", "localhost", "::1"}:
        return []
    hosts = network_addresses() if listening_on in {EVERY_INTERFACE, "::"} else [listening_on]
    return [f"http://{host}:{port}" for host in hosts]


def network_addresses() -> list[str]:
    """Read from the machine's own list of interfaces. Those of containers and VPNs come last."""
    import psutil

    is_up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (bool(VIRTUAL.match(name)), IPv4Address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in is_up and each.family == socket.AF_INET
    ]
    found.sort(key=lambda each: each[0])
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]
