-- The club. Times here are the world's, in seconds since 1970, unless a column says otherwise.

CREATE TABLE members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    -- The same for all names that look alike.
    skeleton TEXT NOT NULL UNIQUE,
    -- Argon2id, as a PHC string.
    password TEXT NOT NULL,
    joined_at INTEGER NOT NULL,
    is_moderator INTEGER NOT NULL DEFAULT 0,
    muted_until INTEGER NOT NULL DEFAULT 0,
    banned_until INTEGER NOT NULL DEFAULT 0,
    holiday_until INTEGER NOT NULL DEFAULT 0,
    -- The days that have been taken, and in which year.
    holiday_days INTEGER NOT NULL DEFAULT 0,
    holiday_year TEXT NOT NULL DEFAULT '',
    language TEXT NOT NULL DEFAULT 'en',
    allows_webhook INTEGER NOT NULL DEFAULT 1,
    mail TEXT,
    unconfirmed_mail TEXT,
    -- What the link in each mail ends with. It can only stop the mail.
    unsubscribe_key TEXT
) STRICT;
CREATE INDEX members_by_unsubscribe_key ON members (unsubscribe_key) WHERE unsubscribe_key IS NOT NULL;

CREATE TABLE devices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    -- SHA-256, as is each `hash` below.
    session_hash TEXT NOT NULL UNIQUE,
    label TEXT NOT NULL,
    seen_at INTEGER NOT NULL,
    -- Its subscription to Web Push, as JSON.
    push TEXT
) STRICT;
CREATE INDEX devices_by_member ON devices (member);

-- The tokens of members' seats. Each goes with the device that was given it.
CREATE TABLE seat_tokens (
    hash TEXT PRIMARY KEY,
    table_id TEXT NOT NULL,
    device INTEGER NOT NULL REFERENCES devices ON DELETE CASCADE,
    is_first INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX seat_tokens_by_device ON seat_tokens (device, table_id);

-- Each works once.
CREATE TABLE codes (
    hash TEXT PRIMARY KEY,
    purpose TEXT NOT NULL,
    member INTEGER REFERENCES members ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX codes_by_member ON codes (member, purpose);

-- Each member's seat in each game that has started.
CREATE TABLE sittings (
    table_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    PRIMARY KEY (table_id, number, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX sittings_by_member ON sittings (member);

-- Each finished game in which a member played. It is rated as its row is made, and so only once.
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    -- By seat, as JSON: a place from 1, or 0 for someone who never came.
    places TEXT NOT NULL,
    is_public INTEGER NOT NULL,
    is_annulled INTEGER NOT NULL DEFAULT 0,
    UNIQUE (table_id, number)
) STRICT;

CREATE TABLE placings (
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    result INTEGER NOT NULL,
    game TEXT NOT NULL,
    place INTEGER NOT NULL,
    -- If it was rated, the rating's mean afterwards, and by how much that changed.
    mean REAL,
    change REAL,
    PRIMARY KEY (member, result)
) STRICT, WITHOUT ROWID;
CREATE INDEX placings_by_result ON placings (result);
CREATE INDEX rating_history ON placings (member, game, result, mean) WHERE mean IS NOT NULL;

-- In the units of Weng and Lin.
CREATE TABLE ratings (
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    game TEXT NOT NULL,
    mean REAL NOT NULL,
    deviation REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (member, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX leaderboards ON ratings (game, mean DESC, member, games);

CREATE TABLE rivals (
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    rival INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (member, rival)
) STRICT, WITHOUT ROWID;

-- What a member is to be told, unless they come to that table first. When it is due, it becomes a delivery for each way.
CREATE TABLE notices (
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    table_id TEXT NOT NULL,
    -- As JSON.
    notice TEXT NOT NULL,
    -- In milliseconds, as below.
    queued_at INTEGER NOT NULL,
    PRIMARY KEY (member, table_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX notices_by_time ON notices (queued_at);

CREATE TABLE deliveries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    way TEXT NOT NULL,
    -- For a push.
    device INTEGER REFERENCES devices ON DELETE CASCADE,
    notice TEXT NOT NULL,
    due_at INTEGER NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX deliveries_by_time ON deliveries (way, due_at);

-- The key with which pushes are signed, as PKCS #8.
CREATE TABLE push_key (key BLOB NOT NULL) STRICT;

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    -- 0 while it takes entries, 1 while it runs, 2 once it is over.
    stage INTEGER NOT NULL,
    organiser INTEGER NOT NULL,
    -- As JSON.
    state TEXT NOT NULL
) STRICT;
CREATE INDEX tournaments_by_stage ON tournaments (stage, id DESC);

CREATE TABLE lobby_chat (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    member INTEGER REFERENCES members ON DELETE CASCADE,
    -- A guest's.
    name TEXT,
    address TEXT,
    text TEXT NOT NULL
) STRICT;

ALTER TABLE chat ADD COLUMN member INTEGER;
CREATE INDEX chat_by_member ON chat (member) WHERE member IS NOT NULL;

CREATE TABLE blocks (
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    blocked INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    PRIMARY KEY (member, blocked)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked);

CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER NOT NULL,
    reporter INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    -- Empty for the lobby.
    table_id TEXT NOT NULL,
    line INTEGER NOT NULL,
    speaker INTEGER REFERENCES members ON DELETE CASCADE,
    guest TEXT,
    text TEXT NOT NULL,
    UNIQUE (table_id, line, text)
) STRICT;

CREATE TABLE address_bans (address TEXT PRIMARY KEY, until INTEGER NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE acts (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    -- NULL for the admin.
    moderator INTEGER,
    act TEXT NOT NULL,
    -- The member whom it concerns, if any. `target` then has their name at the time.
    member INTEGER,
    target TEXT NOT NULL,
    seconds INTEGER,
    reason TEXT NOT NULL
) STRICT;
