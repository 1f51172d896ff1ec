-- docs/privacy.md describes the tables. Keep this in step with ../postgres.

-- +goose Up
CREATE TABLE state (
    id        INTEGER PRIMARY KEY CHECK (id = 1),
    token_key BLOB    NOT NULL,
    message   TEXT    NOT NULL DEFAULT '',
    commits   INTEGER NOT NULL DEFAULT 0,
    arrivals  INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE journal (
    number INTEGER PRIMARY KEY,
    news   BLOB    NOT NULL
);

CREATE TABLE players (
    id          INTEGER PRIMARY KEY,
    name        TEXT    NOT NULL,
    friend_code TEXT    NOT NULL UNIQUE,
    created     INTEGER NOT NULL,
    version     INTEGER NOT NULL DEFAULT 1,
    hidden      BOOLEAN NOT NULL DEFAULT FALSE,
    banned      BOOLEAN NOT NULL DEFAULT FALSE,
    revision    INTEGER NOT NULL DEFAULT 0,
    checksum    INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE devices (
    id     TEXT    PRIMARY KEY,
    secret BLOB    NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX devices_by_player ON devices (player);

CREATE TABLE tombstones (
    device TEXT PRIMARY KEY
) WITHOUT ROWID;

CREATE TABLE identities (
    id     TEXT    PRIMARY KEY,
    alias  TEXT    NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX identities_by_player ON identities (player);

CREATE TABLE codes (
    hash    BLOB    PRIMARY KEY,
    kind    TEXT    NOT NULL,
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    expires INTEGER NOT NULL,
    used_by TEXT    NOT NULL DEFAULT ''
) WITHOUT ROWID;
CREATE INDEX codes_by_player ON codes (player);

CREATE TABLE relations (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind   TEXT    NOT NULL,
    other  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player, kind, other)
) WITHOUT ROWID;
CREATE INDEX relations_by_other ON relations (other, kind);

CREATE TABLE records (
    player   INTEGER NOT NULL,
    puzzle   TEXT    NOT NULL,
    revision INTEGER NOT NULL,
    digest   INTEGER NOT NULL,
    revealed INTEGER NOT NULL,
    unhinted INTEGER NOT NULL,
    millis   INTEGER NOT NULL,
    hints    INTEGER NOT NULL,
    found    BLOB    NOT NULL,
    body     BLOB    NOT NULL,
    PRIMARY KEY (player, puzzle)
);
CREATE INDEX records_by_revision ON records (player, revision);

CREATE TABLE entries (
    board   TEXT    NOT NULL,
    place   INTEGER NOT NULL,
    player  INTEGER NOT NULL,
    listed  BOOLEAN NOT NULL,
    name    TEXT    NOT NULL,
    score   INTEGER NOT NULL,
    millis  INTEGER NOT NULL,
    words   INTEGER NOT NULL,
    longest INTEGER NOT NULL,
    combo   INTEGER NOT NULL,
    hints   INTEGER NOT NULL,
    input   TEXT    NOT NULL,
    PRIMARY KEY (board, place),
    UNIQUE (player, board)
) WITHOUT ROWID;

CREATE TABLE tallies (
    puzzle  TEXT    PRIMARY KEY,
    players INTEGER NOT NULL,
    finders BLOB    NOT NULL
);
