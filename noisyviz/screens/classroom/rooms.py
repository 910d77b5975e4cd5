"""Before the rounds: opening a room, the lecturer's earlier rooms, and the invitation to join."""

from dataclasses import replace
from html import escape
from urllib.parse import urlsplit

from noisyviz.play.store import Listed, Store
from noisyviz.screens.blocks import (
    Block,
    Blocks,
    Button,
    Entry,
    Form,
    Menu,
    Text,
    row,
    sets,
    svg_url,
    tabs,
)
from noisyviz.screens.classroom.state import PRESENT, Desk, State
from noisyviz.screens.sharing import qr_code
from noisyviz.stage.words import counted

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


def reach(desk: Desk) -> Blocks:
    """Says so if phones cannot get here."""
    fix = (
        "Connect this machine to their network."
        if desk.is_shared
        else "Stop the app and start it with --share after its command. Rooms are kept. To try it "
        "out first, open a room's link in another window."
    )
    return [] if desk.join_urls() else [Text(f"Phones cannot reach this page yet. {fix}", "note")]


def invitation(state: State) -> Blocks:
    hosts = {host: host for url in state.desk.join_urls() if (host := urlsplit(url).hostname)}
    yield from reach(state.desk)
    markup = INVITATION.format(
        above={0: 18, 1: 13}.get(len(hosts), 15),
        qr=escape(svg_url(qr_code(state.link))),
        link=escape(state.link),
        address=escape(state.address),
        code=state.code,
        joined=f"{counted(state.pulse.students, 'student has', 'students have')} joined.",
    )
    yield Text(markup, "html")
    if len(hosts) > 1:
        choice = tabs("Address", urlsplit(state.link).hostname, sets("host"), hosts)
        yield row(Text("If phones cannot connect, try another address:"), choice)


def room_list(desk: Desk) -> Blocks:
    def open_room(state: State, _: int) -> State:
        return replace(state, code=desk.store().open_room(desk.token()), tab="join")

    yield Text(
        "**Poll the whole class on their phones, in a lesson or against the computer.** Open a "
        "room and put this page on the projector. Students need no account, only a name."
    )
    yield from reach(desk)
    yield row(
        Button("Open a room", open_room, is_main=True), Menu("Use a key", _key_menu, width=360)
    )
    yield from map(_listed, desk.store().rooms_of(desk.token()))


def _key_menu() -> Blocks:
    def take(state: State, text: str) -> State:
        code = state.desk.store().take_room(state.desk.token(), text)
        return replace(state, code=code, tab="round")

    yield Text(
        "A key brings a room here from another browser. Save it from the **Room** menu there, "
        "or run `noisyviz rooms claim CODE` on the machine that serves this page."
    )
    yield Entry(
        "The key's file", None, lambda now, file: take(now, file[:999].decode("latin-1")), "file"
    )
    typed = Entry("Or the key itself", "", None, "secret")
    yield Form([typed], Button("Bring the room here", lambda now, form: take(now, form[0])))


def _listed(room: Listed) -> Block:
    def reopen(state: State, _: int) -> State:
        (state := replace(state, code=room.code)).ask(Store.set_open, True)
        return replace(state, tab=PRESENT if state.ask(Store.room).place.lesson else "join")

    def delete(state: State, _: int) -> State:
        replace(state, code=room.code).ask(Store.delete_room)
        return replace(state, code="")

    code, students = room.code, counted(room.students, "student", "students")
    rounds = counted(room.rounds, "round", "rounds")
    return row(
        Button("Reopen", reopen, key=code),
        Button("Scores", lambda now, _: replace(now, code=code, tab="scores"), key=code),
        Menu("Delete", lambda: [Button(f"Delete {code} and all its votes", delete)], key=code),
        Text(f"**{code}** · {room.opened_on} · {students}, {rounds}"),
    )
