-- docs/privacy.md describes the tables. Keep this in step with ../sqlite.

-- +goose Up
-- A room is its snapshot and the events that follow. Neither names a player. It expires at a time in milliseconds.
CREATE TABLE rooms (
    code     TEXT    PRIMARY KEY,
    expires  BIGINT  NOT NULL,
    snapshot BYTEA   NOT NULL
);
CREATE INDEX rooms_by_expiry ON rooms (expires);

CREATE TABLE room_events (
    room     TEXT    NOT NULL REFERENCES rooms ON DELETE CASCADE,
    revision BIGINT  NOT NULL,
    event    BYTEA   NOT NULL,
    PRIMARY KEY (room, revision)
);

-- A deleted player's seat has no row. Linking can leave one player with two seats in a room.
CREATE TABLE seats (
    room   TEXT    NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat   BIGINT  NOT NULL,
    player BIGINT  NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (room, seat)
);
CREATE INDEX seats_by_player ON seats (player);
