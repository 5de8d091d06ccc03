-- Fills a store that has one member. MEMBERS and GAMES stand for numbers.
-- That member plays one game in 200, so their own history grows with the club's.

PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
PRAGMA foreign_keys = OFF;
PRAGMA cache_size = -500000;
BEGIN;

CREATE TEMP TABLE pairings AS
WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < GAMES)
SELECT n, format('%032x', n) AS table_id, iif(n % 200, 2 + n % (MEMBERS / 2), 1) AS winner,
    MEMBERS - abs(random()) % (MEMBERS / 2 - 2) AS loser
FROM numbers;

INSERT INTO members (id, name, skeleton, password, joined_at)
SELECT n, 'Member ' || n, 'member' || n, (SELECT password FROM members), 0 FROM pairings WHERE n BETWEEN 2 AND MEMBERS;
INSERT INTO devices (member, session_hash, label, seen_at)
SELECT id, lower(hex(randomblob(32))), '', unixepoch() FROM members WHERE id > 1;
INSERT INTO ratings SELECT id, 'wargame', 15 + abs(random()) % 20000 / 1000.0, 3, 2 * GAMES / MEMBERS FROM members;

-- Nothing that is measured reads a game's setup or its moves, so those are left empty.
INSERT INTO tables (id, game, standing, charter) SELECT table_id, 'wargame', 'closed', '{}' FROM pairings;
INSERT INTO games (table_id, number, players, setup, outcome, ended_at)
SELECT table_id, 0, '[]', '', '{"winners":[1]}', datetime() FROM pairings;
INSERT INTO results SELECT n, table_id, 0, 'wargame', unixepoch(), '[1,2]', 1, 0 FROM pairings;

CREATE TEMP VIEW sides AS
SELECT n, table_id, 1 AS place, winner AS member, loser AS rival FROM pairings
UNION ALL SELECT n, table_id, 2, loser, winner FROM pairings;
INSERT INTO sittings SELECT table_id, 0, place, member FROM sides;
INSERT INTO placings SELECT member, n, 'wargame', place, 25, 1 FROM sides ORDER BY member, n;
INSERT INTO rivals SELECT member, rival, sum(place = 1), 0, sum(place = 2) FROM sides GROUP BY member, rival;

COMMIT;
