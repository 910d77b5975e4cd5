"""The tables of the class records. Each step makes one version from the last, and never changes."""

VERSION_1 = """
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    opened_on TEXT NOT NULL DEFAULT (date('now', 'localtime')),
    is_open INTEGER NOT NULL DEFAULT 1,
    revision INTEGER NOT NULL DEFAULT (random())
);
CREATE TABLE students (
    id TEXT PRIMARY KEY,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL,
    UNIQUE (room, folded_name)
);
CREATE TABLE rounds (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    game INTEGER NOT NULL,
    document TEXT NOT NULL,
    coin INTEGER NOT NULL,
    is_dealt INTEGER NOT NULL,
    ballot INTEGER NOT NULL,
    phase TEXT NOT NULL,
    PRIMARY KEY (room, number)
);
CREATE TABLE votes (
    student TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    round INTEGER NOT NULL,
    ballot INTEGER NOT NULL,
    choice INTEGER NOT NULL,
    PRIMARY KEY (student, round, ballot)
) WITHOUT ROWID
"""

# A student's id was their browser's hash. Apart from it, a seat can move to another browser.
VERSION_2 = """
ALTER TABLE rooms ADD COLUMN key_hash TEXT;
ALTER TABLE rooms ADD COLUMN cancelled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE students ADD COLUMN browser TEXT;
ALTER TABLE students ADD COLUMN seat_code TEXT;
ALTER TABLE students ADD COLUMN wrong_codes INTEGER NOT NULL DEFAULT 0;
UPDATE students SET browser = id, seat_code = printf('%04d', abs(random() % 10000));
UPDATE OR IGNORE students SET folded_name = folded(name);
CREATE UNIQUE INDEX students_by_browser ON students (browser);
CREATE TABLE removed (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    name_hash TEXT NOT NULL,
    browser TEXT,
    PRIMARY KEY (room, name_hash)
)
"""

# Lessons. A round of game 0 asks any question, and its document is that question as JSON.
VERSION_3 = """
ALTER TABLE rooms ADD COLUMN lesson TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN step INTEGER NOT NULL DEFAULT 1;
ALTER TABLE rooms ADD COLUMN beat TEXT;
ALTER TABLE rooms ADD COLUMN moved_at REAL NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN asks_numbers INTEGER NOT NULL DEFAULT 0;
ALTER TABLE students ADD COLUMN student_number TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN step INTEGER;
ALTER TABLE rounds ADD COLUMN picked TEXT NOT NULL DEFAULT '[]';
ALTER TABLE votes ADD COLUMN words TEXT
"""
STEPS = VERSION_1, VERSION_2, VERSION_3
