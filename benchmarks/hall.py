"""A hall of students, with the lecturer's page open in Chromium."""

import asyncio
import gc
import random
import secrets
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.harness import beside_playwright, chromium, server, server_megabytes
from benchmarks.report import heading, ms, row
from benchmarks.students import Student
from benchmarks.visitors import Visitor
from noisyviz.hosts.server.identity import cookie_name
from noisyviz.play.class_round import dealt_round
from noisyviz.play.phases import Phase
from noisyviz.play.poll import Question
from noisyviz.play.seats import MOST_STUDENTS
from noisyviz.play.store import Store
from noisyviz.screens.lesson.shelf import LECTURE, bundled
from noisyviz.screens.lesson.worked import worked_step

SIZES = 300, 1000, 2000, 4000, 8000


class Hall:
    """The lecturer's commands reach the database from this process, as a second server's would."""

    def __init__(self, address: str, folder: Path, size: int) -> None:
        self.address, self.folder = address, folder
        self.store, self.token = Store(folder), secrets.token_hex()
        self.codes = [self.store.open_room(self.token) for _ in range(0, size, MOST_STUDENTS)]
        self.students = [
            Student(address, self.codes[number // MOST_STUDENTS], f"Student {number}")
            for number in range(size)
        ]

    async def everyone(self, act: Callable[[Student], Awaitable[object]], over_s: float) -> float:
        """Each starts at a random moment of so many seconds. Returns the ms until the last ends."""

        async def at_some_moment(student: Student) -> None:
            await asyncio.sleep(random.uniform(0, over_s))
            await act(student)

        began = time.perf_counter()
        await asyncio.gather(*map(at_some_moment, self.students))
        return 1000 * (time.perf_counter() - began)

    async def play(self, number: int, over_s: float) -> tuple[float, float, float, int]:
        """Times to deliver the round, to vote and of the p95 answer, and the votes miscounted."""
        answers, cast = [], {}

        async def vote(student: Student) -> None:
            for _ in range(1 + (random.random() < 0.2)):  # A fifth change their minds.
                cast[student.name] = random.randrange(2)
                answers.append(await student.vote(cast[student.name]))

        for code in self.codes:
            self.store.start_round(self.token, code, dealt_round(1, 4, 0.25))
        delivery = await self.everyone(lambda student: student.see_round(number), 0)
        voting, counted = await self.everyone(vote, over_s), []
        for code in self.codes:
            self.store.move_on(self.token, code, Phase.CLOSED)
            self.store.move_on(self.token, code, Phase.REVEALED)
            room = self.store.room(self.token, code)
            counted += [(room.names[who], vote) for who, vote in room.ballots[number, 1].items()]
        await self.everyone(lambda s: s.until(lambda screen: "pins" in screen["scene"]["tree"]), 0)
        wrong = len({*counted} ^ cast.items()) + len(counted) - len({*counted})
        return delivery, voting, float(np.percentile(answers, 95)), wrong

    async def poll(self, step: int, question: Question, over_s: float) -> tuple[float, float]:
        """Times to deliver a lesson's question, and of the p95 answer."""
        answers = []

        async def vote(student: Student) -> None:
            panel = student.screen["scene"]["panel"]
            event = (panel.get("entry") or panel["actions"][0])["event"]
            choice = secrets.token_hex(8) if question.kind == "text" else random.randrange(2)
            answers.append(await student.ask(event | {"choice": choice}))
            assert "Counted" in student.screen["scene"]["panel"]["headline"]

        async def show(beat: Phase, is_there: Callable[[str], bool]) -> float:
            for code in self.codes:
                self.store.present(self.token, code, step, beat, question)
            return await self.everyone(
                lambda s: s.until(lambda screen: is_there(screen["scene"]["panel"]["headline"])), 0
            )

        delivery = await show(Phase.OPEN, lambda headline: headline == "Your answer?")
        await self.everyone(vote, over_s)
        await show(Phase.CLOSED, bool)
        await show(Phase.REVEALED, lambda headline: "Counted" not in headline)
        return delivery, float(np.percentile(answers, 95))


@contextmanager
def hall_of(size: int) -> Iterator[Hall]:
    with (
        TemporaryDirectory() as folder,
        server(data=Path(folder)) as address,
        chromium() as browser,
    ):
        hall, page = Hall(address, Path(folder), size), browser.new_page()
        page.context.add_cookies([{"name": cookie_name(), "value": hall.token, "url": address}])
        page.goto(f"{address}/class?room={hall.codes[0]}&show=round")
        page.locator(".invitation").wait_for()
        gc.disable()  # This process's own pauses would be counted as the server's.
        yield hall
        gc.enable()


async def measure(hall: Hall) -> bool:
    joining = await hall.everyone(Student.join, over_s=8)
    delivery, voting, p95, wrong = await hall.play(1, over_s=4)
    again, _, burst, wrong_again = await hall.play(2, over_s=0)
    delivery, megabytes = max(delivery, again), server_megabytes(hall.address)
    met = joining < 10_000 and voting < 5000 and p95 < 100 and delivery < 2000 and megabytes < 500
    holds = met and not wrong + wrong_again
    cells = (
        f"joined {ms(joining)}, voted {ms(voting)}, answer p95 {ms(p95)}, "
        f"new round {ms(delivery)}, {wrong + wrong_again} miscounted, {megabytes:.0f} MB"
    )
    at_once, goal = f"all voting at once: p95 {ms(burst)}", "10 s, 5 s, 100 ms, 2 s, 0, 500 MB"
    row(f"{len(hall.students):,} students", cells, at_once, "", goal, holds)
    return holds


async def every_kind(hall: Hall) -> None:
    lesson = bundled(LECTURE)
    await hall.everyone(Student.join, over_s=8)
    await hall.play(1, over_s=4)
    hall.store.set_lesson(hall.token, hall.codes[0], lesson.source)
    for kind, number in {step.kind: n for n, step in enumerate(lesson.steps, start=1)}.items():
        if question := worked_step(lesson, number).question:
            delivery, p95 = await hall.poll(number, question, over_s=4)
            cells, met = (
                f"answer p95 {ms(p95)}, delivered {ms(delivery)}",
                p95 < 100 and delivery < 2000,
            )
            row(f"{len(hall.students):,} students, a {kind}", cells, "", "", "100 ms, 2 s", met)


async def soak(first: Hall) -> bool:
    """Four lectures in a row, each an hour's traffic with the pauses taken out."""
    sizes = []
    for _ in range(4):
        hall = Hall(first.address, first.folder, len(first.students))
        query, cookie = f"room={hall.codes[0]}&show=round", f"{cookie_name()}={hall.token}"
        lecturer = Visitor(hall.address, query, "class", cookie)
        await asyncio.gather(lecturer.arrive(), hall.everyone(Student.join, over_s=0))
        for number in range(1, 21):
            await hall.play(number, over_s=0)
            for student in random.sample(hall.students, len(hall.students) // 10):
                await student.socket.close()
                await student.connect()
            # A minute of voting redraws the projector twice a second.
            for _ in range(120):
                await lecturer.rerun()
        sizes.append(server_megabytes(hall.address))
        await asyncio.gather(lecturer.socket.close(), *(s.socket.close() for s in hall.students))
    is_flat, text = sizes[-1] < 1.05 * sizes[1], ", ".join(f"{size:.0f}" for size in sizes)
    row("Memory after each of four hours of 300", f"{text} MB", "", "", "flat", is_flat)
    return is_flat


def run() -> None:
    heading("A class")
    for size in SIZES:
        with hall_of(size) as hall:
            if not beside_playwright(measure(hall)):
                break
    with hall_of(MOST_STUDENTS) as hall:
        beside_playwright(every_kind(hall))
    with hall_of(SIZES[0]) as hall:
        beside_playwright(soak(hall))
