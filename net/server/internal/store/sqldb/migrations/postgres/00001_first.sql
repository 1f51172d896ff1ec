-- docs/privacy.md describes the tables. Keep this in step with ../sqlite.

-- +goose Up
CREATE TABLE state (
    id        BIGINT  PRIMARY KEY CHECK (id = 1),
    token_key BYTEA   NOT NULL,
    message   TEXT    NOT NULL DEFAULT '',
    commits   BIGINT  NOT NULL DEFAULT 0,
    arrivals  BIGINT  NOT NULL DEFAULT 0
);

CREATE TABLE journal (
    number BIGINT  PRIMARY KEY,
    news   BYTEA   NOT NULL
);

CREATE TABLE players (
    id          BIGINT  PRIMARY KEY,
    name        TEXT    NOT NULL,
    friend_code TEXT    NOT NULL UNIQUE,
    created     BIGINT  NOT NULL,
    version     BIGINT  NOT NULL DEFAULT 1,
    hidden      BOOLEAN NOT NULL DEFAULT FALSE,
    banned      BOOLEAN NOT NULL DEFAULT FALSE,
    revision    BIGINT  NOT NULL DEFAULT 0,
    checksum    BIGINT  NOT NULL DEFAULT 0
);

CREATE TABLE devices (
    id     TEXT    PRIMARY KEY,
    secret BYTEA   NOT NULL,
    player BIGINT  NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE INDEX devices_by_player ON devices (player);

CREATE TABLE tombstones (
    device TEXT PRIMARY KEY
);

CREATE TABLE identities (
    id     TEXT    PRIMARY KEY,
    alias  TEXT    NOT NULL,
    player BIGINT  NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE INDEX identities_by_player ON identities (player);

CREATE TABLE codes (
    hash    BYTEA   PRIMARY KEY,
    kind    TEXT    NOT NULL,
    player  BIGINT  NOT NULL REFERENCES players ON DELETE CASCADE,
    expires BIGINT  NOT NULL,
    used_by TEXT    NOT NULL DEFAULT ''
);
CREATE INDEX codes_by_player ON codes (player);

CREATE TABLE relations (
    player BIGINT  NOT NULL REFERENCES players ON DELETE CASCADE,
    kind   TEXT    NOT NULL,
    other  BIGINT  NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player, kind, other)
);
CREATE INDEX relations_by_other ON relations (other, kind);

CREATE TABLE records (
    player   BIGINT  NOT NULL,
    puzzle   TEXT    NOT NULL COLLATE "C",
    revision BIGINT  NOT NULL,
    digest   BIGINT  NOT NULL,
    revealed BIGINT  NOT NULL,
    unhinted BIGINT  NOT NULL,
    millis   BIGINT  NOT NULL,
    hints    BIGINT  NOT NULL,
    found    BYTEA   NOT NULL,
    body     BYTEA   NOT NULL,
    PRIMARY KEY (player, puzzle)
);
CREATE INDEX records_by_revision ON records (player, revision);

CREATE TABLE entries (
    board   TEXT    NOT NULL COLLATE "C",
    place   BIGINT  NOT NULL,
    player  BIGINT  NOT NULL,
    listed  BOOLEAN NOT NULL,
    name    TEXT    NOT NULL,
    score   BIGINT  NOT NULL,
    millis  BIGINT  NOT NULL,
    words   BIGINT  NOT NULL,
    longest BIGINT  NOT NULL,
    combo   BIGINT  NOT NULL,
    hints   BIGINT  NOT NULL,
    input   TEXT    NOT NULL,
    PRIMARY KEY (board, place),
    UNIQUE (player, board)
);

CREATE TABLE tallies (
    puzzle  TEXT    PRIMARY KEY COLLATE "C",
    players BIGINT  NOT NULL,
    finders BYTEA   NOT NULL
);
