"""Where the app can be reached and where it keeps its records, as the command hands that over."""

import os
import re
import socket
from ipaddress import IPv4Address
from pathlib import Path

DATA_DIR, URL, LESSON = "NOISYVIZ_DATA_DIR", "NOISYVIZ_URL", "NOISYVIZ_LESSON"
EVERY_INTERFACE = "0.0.0.0"
VIRTUAL = re.compile(r"docker|br-|v[ei]|vm|vbox|u?tun|tap|wg|tailscale|zt|lxc|ppp", re.IGNORECASE)
WIRELESS = re.compile(r"wl|wi-?fi|en0$", re.IGNORECASE)
# On Windows a virtual adapter can have any name, but its hardware address gives its maker away:
# VirtualBox, VMware, Hyper-V, Parallels, Docker and OpenVPN.
VIRTUAL_MAKERS = "0a0027", "005056", "00155d", "001c42", "0242", "00ff"


def data_folder() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get(DATA_DIR) or user_data_path("noisyviz", appauthor=False))


def public_url() -> str:
    """The address of a proxy in front of the app, if there is one."""
    return os.environ.get(URL, "")


def students_urls(listening_on: str, port: int, base: str = "") -> list[str]:
    """The likeliest first. None if only this machine can reach the app."""
    if public_url():
        return [public_url()]
    if listening_on in {"127.0.0.1", "localhost", "::1"}:
        return []
    hosts = network_addresses() if listening_on in {EVERY_INTERFACE, "::"} else [listening_on]
    return [f"http://{host}:{port}{base}" for host in hosts]


def network_addresses() -> list[str]:
    """From the machine's own list of interfaces: Wi-Fi first, and virtual ones last."""
    import psutil

    is_up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = []
    for name, addresses in psutil.net_if_addrs().items():
        hardware = "".join(each.address for each in addresses if each.family == psutil.AF_LINK)
        maker = re.sub("[:-]", "", hardware).lower()
        is_virtual = bool(VIRTUAL.match(name)) or maker.startswith(VIRTUAL_MAKERS)
        for ip in (
            IPv4Address(each.address) for each in addresses if each.family == socket.AF_INET
        ):
            if name in is_up and not (ip.is_loopback or ip.is_link_local):
                found.append(((is_virtual, not WIRELESS.match(name)), str(ip)))
    return [ip for _, ip in sorted(found, key=lambda each: each[0])]
