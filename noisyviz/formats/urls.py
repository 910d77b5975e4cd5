"""The address at which the app is published."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from noisyviz.model.errors import InputError, quoted


def checked_url(text: str, name: str) -> str:
    """Spelled as a browser spells an origin, with any path after it."""
    try:
        parts = urlsplit(text.strip())
        usual_port = {"http": 80, "https": 443}[parts.scheme]
        host = parts.netloc.lower().removesuffix(f":{usual_port}")
        is_bare = parts.hostname and parts.port != 0 and not (parts.query or parts.username)
    except (KeyError, ValueError):
        is_bare = False
    # The path goes into a cookie's header.
    if not is_bare or not re.fullmatch(r"[\w/.~%+-]*", parts.path, re.ASCII):
        raise InputError(
            f"{name} must be like https://maths.example.edu/noisy, not {quoted(text)}."
        )
    return f"{parts.scheme}://{host}{parts.path}".rstrip("/")


def reach(url: str) -> str:
    """Who can open it: “computer”, “network” or, for anyone, nothing."""
    host = urlsplit(url).hostname or ""
    try:
        number = ip_address(host)
    except ValueError:
        ending = host.rpartition(".")[2]
        return "computer" if ending == "localhost" else "network" * (ending in {host, "local"})
    is_here = number.is_loopback or number.is_unspecified
    return "computer" if is_here else "network" * (not number.is_global)
