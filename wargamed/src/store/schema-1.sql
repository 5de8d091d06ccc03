-- The daemon's own time, in milliseconds of service. Deadlines are in it.
CREATE TABLE clock (now INTEGER NOT NULL) STRICT;
INSERT INTO clock VALUES (0);

CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    standing TEXT NOT NULL DEFAULT 'open' CHECK (standing IN ('open', 'closed', 'damaged')),
    created_at TEXT NOT NULL DEFAULT (datetime()),
    -- The terms and the game's options, as JSON.
    charter TEXT NOT NULL,
    -- Who sits there, as JSON. NULL if the table is to start afresh.
    state TEXT,
    -- What the lobby shows, as JSON, and when the table must next be woken.
    listing TEXT NOT NULL DEFAULT '',
    wake_at INTEGER,
    game_number INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX open_tables ON tables (standing) WHERE standing = 'open';

-- Each game that has started. It carries its own rules, in its setup.
CREATE TABLE games (
    table_id TEXT NOT NULL REFERENCES tables,
    number INTEGER NOT NULL,
    started_at TEXT NOT NULL DEFAULT (datetime()),
    -- By seat, as JSON: an object with `name` and `bot`, or a bare name.
    players TEXT NOT NULL,
    setup TEXT NOT NULL,
    ended_at TEXT,
    outcome TEXT,
    PRIMARY KEY (table_id, number)
) STRICT;

-- All that was done in each game. Replaying it on the setup gives the game.
CREATE TABLE journal (
    table_id TEXT NOT NULL REFERENCES tables,
    game_number INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (table_id, game_number, rank)
) STRICT, WITHOUT ROWID;

CREATE TABLE chat (
    table_id TEXT NOT NULL REFERENCES tables,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;
