-- Entries are kept in the order in which they came, whatever their games, so that one commit writes few pages.

-- Each game that has started has a journal: all that was done in it. Replaying that on the setup gives the game.
CREATE TABLE journals (
    id INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables,
    game_number INTEGER NOT NULL,
    length INTEGER NOT NULL DEFAULT 0,
    -- Its last entry, from which `previous` leads back to the first.
    last INTEGER,
    UNIQUE (table_id, game_number)
) STRICT;

CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    journal INTEGER NOT NULL,
    previous INTEGER,
    entry TEXT NOT NULL
) STRICT;

INSERT INTO journals (table_id, game_number) SELECT table_id, number FROM games ORDER BY rowid;
INSERT INTO entries
    SELECT row_number() OVER whole, id, iif(id = lag(id) OVER whole, row_number() OVER whole - 1), entry
    FROM journal JOIN journals USING (table_id, game_number) WINDOW whole AS (ORDER BY table_id, game_number, rank);
UPDATE journals SET (length, last) = (count, latest)
    FROM (SELECT journal, count(*) AS count, max(id) AS latest FROM entries GROUP BY journal) WHERE journal = id;
DROP TABLE journal;
