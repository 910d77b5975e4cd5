"""This server's store of rooms, and the address at which students find it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache, partial

import streamlit as st

from noisyviz.hosts.server.addresses import BASE
from noisyviz.hosts.server.identity import token_in
from noisyviz.hosts.server.network import EVERY_INTERFACE, data_folder, students_urls
from noisyviz.play.database import FILE_NAME, StoreError
from noisyviz.play.store import Store
from noisyviz.screens.classroom.state import Desk


@cache
def store() -> Store:
    return Store(data_folder())


@contextmanager
def keeping_records() -> Iterator[None]:
    """While the server runs. Damage is logged at the start, and a clean stop leaves one file."""
    if (data_folder() / FILE_NAME).exists():
        with suppress(StoreError):
            store().database.check()
    try:
        yield
    finally:
        if store.cache_info().currsize:
            store().database.close()


def join_urls() -> list[str]:
    listening_on = st.get_option("server.address") or EVERY_INTERFACE
    urls = students_urls(listening_on, st.get_option("server.port"), BASE)
    return [f"{url}/join" for url in urls]


def is_shared() -> bool:
    return bool(st.get_option("server.address") == EVERY_INTERFACE)


def desk(cookies: Mapping[str, str], page_url: str) -> Desk:
    own_url = f"{page_url.rpartition('/')[0]}/join"
    return Desk(store, partial(token_in, cookies), join_urls, own_url, is_shared())


def announce() -> None:
    if urls := join_urls():
        others = f"\n  If that fails, try {' or '.join(urls[1:])}" if urls[1:] else ""
        print(f"  Students join at {urls[0]}{others}\n", flush=True)
    elif is_shared():
        print("  This machine is on no network yet. Connect, then open the Class page.", flush=True)
