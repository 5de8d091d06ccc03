-- A table's row is rewritten with each change of its state, and read at each start. So the game's options, which may
-- hold a large board, move out of `tables.charter`. That keeps only the terms.
CREATE TABLE options (
    table_id TEXT PRIMARY KEY REFERENCES tables,
    -- As JSON.
    options TEXT NOT NULL
) STRICT;

INSERT INTO options
    SELECT id, charter -> 'options' FROM tables WHERE iif(json_valid(charter), charter -> 'options') IS NOT NULL;
UPDATE tables SET charter = json_remove(charter, '$.options') WHERE id IN (SELECT table_id FROM options);
