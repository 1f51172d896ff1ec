-- docs/privacy.md describes the tables. Keep this in step with ../postgres.

-- +goose Up
-- A room is its snapshot and the events that follow. Neither names a player. It expires at a time in milliseconds.
CREATE TABLE rooms (
    code     TEXT    PRIMARY KEY,
    expires  INTEGER NOT NULL,
    snapshot BLOB    NOT NULL
);
CREATE INDEX rooms_by_expiry ON rooms (expires);

CREATE TABLE room_events (
    room     TEXT    NOT NULL REFERENCES rooms ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    event    BLOB    NOT NULL,
    PRIMARY KEY (room, revision)
) WITHOUT ROWID;

-- A deleted player's seat has no row. Linking can leave one player with two seats in a room.
CREATE TABLE seats (
    room   TEXT    NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat   INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    seen   INTEGER NOT NULL, -- when a server last had it connected
    PRIMARY KEY (room, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player);

-- An invitation to a player ends with their friendship, and with its room if it has one. It expires at a time in milliseconds.
CREATE TABLE invitations (
    player  INTEGER NOT NULL,
    kind    TEXT    NOT NULL DEFAULT 'friend',
    sender  INTEGER NOT NULL,
    puzzle  TEXT    NOT NULL,
    room    TEXT    REFERENCES rooms ON DELETE CASCADE,
    begun   BOOLEAN NOT NULL,
    expires INTEGER NOT NULL,
    PRIMARY KEY (player, sender, puzzle),
    FOREIGN KEY (player, kind, sender) REFERENCES relations (player, kind, other) ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX invitations_by_sender ON invitations (sender);
CREATE INDEX invitations_by_room ON invitations (room);
CREATE INDEX invitations_by_expiry ON invitations (expires);
