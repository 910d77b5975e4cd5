"""Before the rounds: opening a room, the lecturer's earlier rooms, and the invitation to join."""

from functools import partial
from html import escape
from urllib.parse import urlsplit

import streamlit as st

from noisyviz.stage.words import counted
from noisyviz.ui.classroom.projector import qr_code
from noisyviz.ui.classroom.server import is_shared, join_urls, store
from noisyviz.ui.classroom.session import ClassSession
from noisyviz.ui.widgets import menu, mode_switch

INVITATION = """<style>
.invitation {{ display: flex; flex-wrap: wrap; justify-content: center; align-items: center; }}
.invitation {{ gap: 1em 2.5em; font-size: clamp(18px, 2.2vw, 44px); line-height: 1.25; }}
.invitation img {{ width: min(100vh - {above}rem, 80vw); min-width: 200px; border-radius: 0.3em; }}
.invitation p {{ margin: 0.5em 0; font-size: 1em; overflow-wrap: anywhere; }}
.invitation b {{ display: block; font-size: 3.6em; letter-spacing: 0.08em; line-height: 1.1; }}
.invitation a {{ display: block; color: inherit; font-size: 1.4em; font-weight: 600; }}
</style><div class="invitation"><img src="{qr}" alt="A QR code of the link to join"><div>
<p>Scan the square, or go to <a href="{link}" target="_blank">{address}</a></p>
<p>and type the code <b>{code}</b></p><p role="status">{joined}</p></div></div>"""


def reach() -> None:
    """Says so if phones cannot get here."""
    if join_urls():
        return
    if is_shared():
        st.warning("**Phones cannot reach this page yet.** Connect this machine to their network.")
    else:
        st.warning(
            "**Phones cannot reach this page yet.** Stop the app and start it with "
            "`--share` after its command. Rooms are kept. To try it out first, open a "
            "room's link in another window."
        )


def invitation(session: ClassSession) -> None:
    state, hosts = session.state, [urlsplit(url).hostname for url in join_urls()]
    reach()
    st.html(
        INVITATION.format(
            above={0: 18, 1: 13}.get(len(hosts), 15),
            qr=escape(qr_code(state.link)),
            link=escape(state.link),
            address=escape(state.address),
            code=state.code,
            joined=f"{counted(state.pulse.students, 'student has', 'students have')} joined.",
        )
    )
    if len(hosts) > 1:
        with st.container(
            horizontal=True, vertical_alignment="center", horizontal_alignment="center"
        ):
            st.markdown("If phones cannot connect, try another address:", width="content")
            mode_switch(
                session,
                "Address",
                {host: str(host) for host in hosts},
                urlsplit(state.link).hostname,
                lambda host: session.change(host=host),
            )


def key_menu(session: ClassSession) -> None:
    form = st.session_state

    def take(text: str) -> None:
        session.command(
            lambda token, _: session.change(code=store().take_room(token, text)), tab="round"
        )
        form["Use a key"] = False

    def upload() -> None:
        if file := form["key-file"]:
            take(file.read(1000).decode(errors="replace"))

    with st.container(width=360):
        st.markdown(
            "A key brings a room here from another browser. Save it from the **Room** menu there, "
            "or run `noisyviz rooms claim CODE` on the machine that serves this page."
        )
        st.file_uploader("The key's file", key="key-file", on_change=upload, max_upload_size=1)
        with st.form("typed-key", clear_on_submit=True, border=False):
            st.text_input("Or the key itself", type="password", autocomplete="off", key="key")
            st.form_submit_button("Bring the room here", on_click=lambda: take(form["key"]))


def room_list(session: ClassSession) -> None:
    def open_room(token: str, _: str) -> None:
        session.change(code=store().open_room(token), tab="join")

    def reopen(code: str) -> None:
        session.change(code=code)
        session.command(partial(store().set_open, is_open=True), tab="join")

    def delete(code: str) -> None:
        session.command(lambda token, _: store().delete_room(token, code), code="")

    st.markdown(
        "**The whole class plays the computer from their phones.** Open a room and put this page "
        "on the projector. Students need no account, only a name."
    )
    reach()
    with st.container(horizontal=True):
        st.button("Open a room", type="primary", on_click=session.command, args=(open_room,))
        menu(session, "Use a key", lambda: key_menu(session))
    for code, day, students, rounds in store().rooms_of(session.token):
        sizes = f"{counted(students, 'student', 'students')}, {counted(rounds, 'round', 'rounds')}"
        with st.container(horizontal=True, vertical_alignment="center", border=True, width=640):
            st.markdown(f"**{code}** · {day} · {sizes}")
            st.button("Reopen", key=f"reopen-{code}", on_click=reopen, args=(code,))
            look = partial(session.change, code=code, tab="scores")
            st.button("Scores", key=f"scores-{code}", on_click=look)
            with st.popover("Delete", key=f"ask-{code}"):
                st.button(f"Delete {code} and all its votes", on_click=delete, args=(code,))
