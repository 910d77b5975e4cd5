-- Class records as schema version 1 wrote them. Never edit this file.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    opened_on TEXT NOT NULL DEFAULT (date('now', 'localtime')),
    is_open INTEGER NOT NULL DEFAULT 1,
    revision INTEGER NOT NULL DEFAULT (random())
);
INSERT INTO "rooms" VALUES('TFBZX','1ca7aaa322fbe8cd8619d8815b681f67','2027-01-02',1,3525338579413345645);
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
INSERT INTO "rounds" VALUES('TFBZX',1,1,'{"format": "noisyviz-view", "version": 1, "p": 0.25, "prize": "_2", "nodes": [
{"node": "_0", "observed": 1},
{"node": "_1", "parent": "_0", "observed": 1},
{"node": "_2", "parent": "_0", "observed": 0}
]}
',0,1,1,'revealed');
CREATE TABLE students (
    id TEXT PRIMARY KEY,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL,
    UNIQUE (room, folded_name)
);
INSERT INTO "students" VALUES('0b029a0c41e02aad532759a62135f451','TFBZX','Ada','ada');
INSERT INTO "students" VALUES('4f7096638ed0809476578b24e1ff7052','TFBZX','Bo','bo');
CREATE TABLE votes (
    student TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    round INTEGER NOT NULL,
    ballot INTEGER NOT NULL,
    choice INTEGER NOT NULL,
    PRIMARY KEY (student, round, ballot)
) WITHOUT ROWID
;
INSERT INTO "votes" VALUES('0b029a0c41e02aad532759a62135f451',1,1,0);
INSERT INTO "votes" VALUES('4f7096638ed0809476578b24e1ff7052',1,1,1);
COMMIT;
