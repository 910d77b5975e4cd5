"""This server's store of rooms, and the address at which students find it."""

from functools import cache

import streamlit as st

from noisyviz.play.store import Store
from noisyviz.serving import EVERY_INTERFACE, data_folder, students_urls


@cache
def store() -> Store:
    return Store(data_folder())


def join_urls() -> list[str]:
    listening_on = st.get_option("server.address") or EVERY_INTERFACE
    return [f"{url}/join" for url in students_urls(listening_on, st.get_option("server.port"))]


def is_shared() -> bool:
    return bool(st.get_option("server.address") == EVERY_INTERFACE)


def announce() -> None:
    if urls := join_urls():
        others = f"\n  If that fails, try {' or '.join(urls[1:])}" if urls[1:] else ""
        print(f"  Students join at {urls[0]}{others}\n", flush=True)
    elif is_shared():
        print("  This machine is on no network yet. Connect, then open the Class page.", flush=True)
