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
    seen   BIGINT  NOT NULL, -- when a server last had it connected
    PRIMARY KEY (room, seat)
);
CREATE INDEX seats_by_player ON seats (player);

-- An invitation to a player ends with their friendship, and with its room if it has one. It expires at a time in milliseconds.
CREATE TABLE invitations (
    player  BIGINT  NOT NULL,
    kind    TEXT    NOT NULL DEFAULT 'friend',
    sender  BIGINT  NOT NULL,
    puzzle  TEXT    NOT NULL,
    room    TEXT    REFERENCES rooms ON DELETE CASCADE,
    begun   BOOLEAN NOT NULL,
    expires BIGINT  NOT NULL,
    PRIMARY KEY (player, sender, puzzle),
    FOREIGN KEY (player, kind, sender) REFERENCES relations (player, kind, other) ON DELETE CASCADE
);
CREATE INDEX invitations_by_sender ON invitations (sender);
CREATE INDEX invitations_by_room ON invitations (room);
CREATE INDEX invitations_by_expiry ON invitations (expires);
