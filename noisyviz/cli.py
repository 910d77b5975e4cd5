"""The `noisyviz` command."""

import argparse
import json
import os
import runpy
import sys
from contextlib import closing
from pathlib import Path

from noisyviz.exports.analysis import analysis, analysis_text
from noisyviz.exports.quiz import Bank
from noisyviz.exports.results import results_csv, rooms_text
from noisyviz.exports.worksheet import worksheets
from noisyviz.formats.disk import OwnFolder, write_new_files
from noisyviz.formats.files import load_document
from noisyviz.formats.lesson import Lesson, load_lesson
from noisyviz.formats.levels import parse_view
from noisyviz.formats.rows import Document
from noisyviz.formats.urls import checked_url
from noisyviz.hosts.server.network import DATA_DIR, EVERY_INTERFACE, LESSON, URL, data_folder
from noisyviz.model.errors import InputError, whole_number
from noisyviz.model.noise import exact_noise
from noisyviz.play.database import FILE_NAME, Database
from noisyviz.play.store import Store, new_key
from noisyviz.stage.words import counted

USUAL_NOISE = 0.25
QUIZ_FILES = {"moodle": Path("quiz.xml"), "qti": Path("quiz.zip")}


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    if options.data_dir:
        os.environ[DATA_DIR] = str(options.data_dir.expanduser().resolve())
    try:
        options.run(options)
    except InputError as error:
        parser.exit(2, f"noisyviz: {error}\n")
    except BrokenPipeError:
        sys.stdout = None  # The reader, such as `head`, has all that it wants.


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="noisyviz", description="With no command, start the app.")
    parser.add_argument("--port", metavar="N", help="default: 8501, or the next one free")
    parser.add_argument("--share", action="store_true", help="serve the local network, for a class")
    parser.add_argument("--url", help="the address that students use, behind a proxy")
    parser.add_argument("--data-dir", metavar="DIR", type=Path, help="where class rooms are kept")
    parser.add_argument(
        "--lesson", metavar="FILE", type=Path, help="serve it in place of Start here"
    )
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="commands")

    analyze = commands.add_parser("analyze", help="print posteriors, both decisions and the flips")
    analyze.add_argument("view", metavar="VIEW_OR_FILE", help="level text, or a view's file")
    analyze.add_argument("--p", help=f"assumed noise; default: the file's, or {USUAL_NOISE}")
    analyze.add_argument("--json", action="store_true", help="print JSON, with every leaf")
    analyze.set_defaults(run=_analyze)

    quiz = commands.add_parser("quiz", help="write a question bank for Moodle or Canvas")
    _add_homework_options(quiz, "variants of each question")
    quiz.add_argument(
        "--format", choices=QUIZ_FILES, help="qti is for Canvas; default: moodle, or qti for a .zip"
    )
    quiz.add_argument("--out", metavar="FILE", type=Path, help="default: quiz.xml or quiz.zip")
    quiz.set_defaults(run=_quiz)

    sheets = commands.add_parser("worksheet", help="write printable sheets and an answer key")
    _add_homework_options(sheets, "students")
    sheets.add_argument("--depth", metavar="N", help="of dealt trees, 2 to 4; default: as linked")
    sheets.add_argument("--p", help="the noise of dealt trees; default: as linked")
    sheets.add_argument(
        "--out", default="worksheet.html", type=Path, help="default: worksheet.html"
    )
    sheets.set_defaults(run=_worksheet)

    site = commands.add_parser("site", help="write the app as files that any web host can serve")
    site.add_argument("folder", metavar="DIR", type=Path, help="a new folder, or an earlier site")
    site.add_argument("--lesson", metavar="FILE", type=Path, default=argparse.SUPPRESS)
    site.set_defaults(run=_site)

    rooms = commands.add_parser("rooms", help="list, export, delete or claim a class's rooms")
    rooms.add_argument(
        "action", nargs="?", default="list", choices=["list", "export", "delete", "claim"]
    )
    rooms.add_argument("code", nargs="?", metavar="CODE", type=str.upper)
    rooms.add_argument("--data-dir", metavar="DIR", type=Path, default=argparse.SUPPRESS)
    rooms.add_argument(
        "--out", metavar="FILE", type=Path, help="for export; default: print the CSV"
    )
    rooms.set_defaults(run=_rooms)
    return parser


def _add_homework_options(command: argparse.ArgumentParser, what: str) -> None:
    command.add_argument(
        "file", nargs="?", metavar="LESSON", type=Path, help="default: our own dozen questions"
    )
    command.add_argument("--count", default=30, metavar="N", help=f"{what}; default: 30")
    command.add_argument("--seed", default=1, metavar="N", help="default: 1")


def _serve(options: argparse.Namespace) -> None:
    sys.argv = ["streamlit", "run", str(_app_script())]
    if options.port is not None:
        sys.argv += ["--server.port", str(whole_number(options.port, "The port", 1, 65535))]
    if options.share:
        sys.argv += ["--server.address", EVERY_INTERFACE]
    if options.url is not None:
        os.environ[URL] = checked_url(options.url, "--url")
        sys.argv += ["--server.corsAllowedOrigins", os.environ[URL]]
    if options.lesson:
        _lesson(options.lesson)
        os.environ[LESSON] = str(options.lesson.expanduser().resolve())
    if options.share or options.data_dir:
        # Better to hear of a bad folder now than in front of a class.
        Database(data_folder()).close()
    runpy.run_module("streamlit", run_name="__main__")


def _lesson(path: Path) -> Lesson:
    from noisyviz.screens.lesson.worked import checked_lesson

    return checked_lesson(load_lesson(path))


def _app_script() -> Path:
    """A wheel carries the app inside the package. A checkout has it alongside."""
    package = Path(__file__).parent
    return (package / "site" if (package / "site").is_dir() else package.parent) / "app.py"


def _analyze(options: argparse.Namespace) -> None:
    is_text = set(options.view) <= set("0123456789/,; \t\r\n")
    view, p, _, notes, rule, _ = (
        Document(parse_view(options.view)) if is_text else load_document(options.view)
    )
    if options.p is not None or p is None:
        p = exact_noise(USUAL_NOISE if options.p is None else options.p)
    for note in notes:
        print(f"noisyviz: {note}", file=sys.stderr)
    if options.json:
        found = analysis(view, p, rule)
        _print(json.dumps(found | {"notes": [*notes, *found["notes"]]}))
    else:
        _print(analysis_text(view, p, rule))


def _bank(options: argparse.Namespace, depth: object = None, p: object = None) -> Bank:
    from noisyviz.screens.lesson.homework import bank_of, with_deals
    from noisyviz.screens.lesson.shelf import bundled

    path = options.file or options.lesson
    lesson = _lesson(path) if path else bundled("bank")
    bank = bank_of(with_deals(lesson, depth, p), options.count, options.seed)
    for note in bank.notes:
        print(f"noisyviz: {note}", file=sys.stderr)
    return bank


def _quiz(options: argparse.Namespace) -> None:
    from noisyviz.screens.lesson.homework import WRITERS

    is_zip = options.out and options.out.suffix.lower() == ".zip"
    kind = options.format or ("qti" if is_zip else "moodle")
    bank, out = _bank(options), options.out or QUIZ_FILES[kind]
    write_new_files({out: WRITERS[kind](bank)})
    questions = counted(len(bank.pools), "question", "questions")
    variants = counted(sum(len(pool.variants) for pool in bank.pools), "variant", "variants")
    _print(f"Wrote {out}: {questions}, {variants} in all.")


def _worksheet(options: argparse.Namespace) -> None:
    bank, out = _bank(options, options.depth, options.p), options.out
    key, table = (out.parent / f"{out.stem}-key.{ending}" for ending in ("html", "csv"))
    write_new_files(dict(zip((out, key, table), worksheets(bank, int(options.count)), strict=True)))
    _print(f"Wrote {out} and its answer key, {key} and {table}. Print from a browser.")


def _site(options: argparse.Namespace) -> None:
    from noisyviz.hosts.browser.parts import pinned_parts

    folder = OwnFolder(options.folder.expanduser(), "noisyviz-site.txt")
    lesson = _lesson(options.lesson) if options.lesson else None
    parts = pinned_parts()
    from noisyviz.hosts.browser.site import site_files  # It needs the extra that was just checked.

    folder.replace_files(site_files(parts, lesson))
    _print(f"Wrote the site to {options.folder}. Upload it to any web host, or try it with:\n")
    _print(f'  python -m http.server --bind 127.0.0.1 --directory "{options.folder}"')


def _rooms(options: argparse.Namespace) -> None:
    action, code = options.action, options.code
    if (action == "list") != (code is None):
        raise InputError("Use “rooms” alone for the list, or export, delete or claim and a code.")
    if not (data_folder() / FILE_NAME).exists():
        raise InputError(f"No rooms are kept in {data_folder()}. Name the folder with --data-dir.")
    store = Store(data_folder())
    with closing(store.database):
        if action == "list":
            _print(rooms_text(store.rooms_of(None), store.database.file))
        elif action == "delete":
            store.delete_room(None, code)
            _print(f"Deleted room {code}, with its names and votes.")
        elif action == "claim":
            store.set_key(None, code, key := new_key(code))
            _print(f"Open Class in any browser, press “Use a key” and type this:\n\n  {key}\n")
            _print("Keep it off the projector. It replaces this room's earlier key.")
        elif options.out:
            write_new_files({options.out: results_csv(store.records(None, code))})
            _print(f"Wrote {options.out}.")
        else:
            sys.stdout.buffer.write(results_csv(store.records(None, code)))


def _print(text: str) -> None:
    """A Windows pipe cannot take every letter."""
    print(text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding), flush=True)
