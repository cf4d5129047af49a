-- +goose Up
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- Each is the text of a file that the command line reads. The key is its name in lower case.
CREATE TABLE saved (
    key     TEXT PRIMARY KEY,
    name    TEXT NOT NULL,
    kind    TEXT NOT NULL,
    text    TEXT NOT NULL,
    changed TEXT NOT NULL
) STRICT;

-- head is the step that is shown; those after it can be redone. revision counts every change, undo and redo too.
CREATE TABLE fights (
    id          TEXT PRIMARY KEY,
    watch_token TEXT NOT NULL UNIQUE,
    title       TEXT NOT NULL,
    party       TEXT NOT NULL,
    encounter   TEXT NOT NULL,
    head        INTEGER NOT NULL,
    revision    INTEGER NOT NULL,
    changed     TEXT NOT NULL
) STRICT;

-- Steps share a resolved ruleset by the hash of its JSON.
CREATE TABLE rulesets (
    hash     TEXT PRIMARY KEY,
    resolved TEXT NOT NULL
) STRICT;

CREATE TABLE steps (
    fight   TEXT NOT NULL REFERENCES fights ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    ruleset TEXT NOT NULL REFERENCES rulesets,
    command TEXT NOT NULL,
    events  TEXT NOT NULL,
    board   TEXT NOT NULL,
    state   TEXT NOT NULL,
    PRIMARY KEY (fight, number)
) STRICT;

CREATE INDEX steps_by_ruleset ON steps (ruleset);
