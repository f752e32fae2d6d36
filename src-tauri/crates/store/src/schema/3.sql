-- The ids of games, puzzles and results differ from device to device (see ids.rs), so that two devices' rows
-- can stand side by side.

ALTER TABLE pictures RENAME TO old_pictures;
ALTER TABLE games RENAME TO old_games;
ALTER TABLE slides RENAME TO old_slides;
ALTER TABLE results RENAME TO old_results;

-- The first player is 1 on every device.
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    settings TEXT -- JSON
) STRICT;

-- The picture itself is the file pictures/<id>.jpg.
CREATE TABLE pictures (
    id TEXT PRIMARY KEY,
    origin TEXT NOT NULL, -- 'own' for the album's, or 'challenge', or 'room'
    added_at INTEGER NOT NULL,
    framing TEXT, -- JSON: its turn and focus, if they are known
    taken_on TEXT -- a date, if it is known
) STRICT;

-- Pictures that are deleted, and whose files may still be there.
CREATE TABLE discarded_files (id TEXT PRIMARY KEY) STRICT;

-- Files that a restore has written, and whose rows have yet to come.
CREATE TABLE staged_files (id TEXT PRIMARY KEY) STRICT;

CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY,
    picture TEXT NOT NULL, -- a row of pictures, one that was deleted, or the name of a built-in picture
    crop TEXT NOT NULL, -- JSON
    start TEXT NOT NULL,
    mode TEXT NOT NULL, -- JSON
    level TEXT, -- null for a board that was given
    par INTEGER,
    method_moves INTEGER, -- what the taught method needs from the start
    details TEXT -- JSON: what only its mode has, such as a challenge's name and note
) STRICT;

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    puzzle INTEGER NOT NULL REFERENCES puzzles,
    player INTEGER NOT NULL DEFAULT 1,
    kept INTEGER NOT NULL, -- if not, it lasts only while it is in use
    sequence INTEGER NOT NULL DEFAULT 0, -- counts its actions
    played INTEGER NOT NULL DEFAULT 0, -- the slides from this position on are undone
    moves INTEGER NOT NULL DEFAULT 0,
    elapsed_ms INTEGER NOT NULL DEFAULT 0,
    status TEXT NOT NULL DEFAULT 'playing', -- or 'won', or 'gave up'
    assisted INTEGER NOT NULL DEFAULT 0,
    played_at INTEGER NOT NULL,
    ended_at INTEGER,
    bookmark TEXT -- JSON: the solution that was shown, and the place in it
) STRICT;

CREATE TABLE slides (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    position INTEGER NOT NULL,
    slide TEXT NOT NULL,
    elapsed_ms INTEGER, -- the game's clock; null for a slide from version 1
    PRIMARY KEY (game, position)
) STRICT, WITHOUT ROWID;

-- Solo wins. They outlive their game and its picture.
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL DEFAULT 1,
    game INTEGER, -- null if it is not known
    size TEXT NOT NULL,
    level TEXT,
    moves INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    par INTEGER,
    assisted INTEGER NOT NULL,
    won_at INTEGER NOT NULL
) STRICT;

-- The start boards for which a player has seen a hint or a way through.
CREATE TABLE help (
    player INTEGER NOT NULL DEFAULT 1,
    start TEXT NOT NULL,
    PRIMARY KEY (player, start)
) STRICT, WITHOUT ROWID;

-- The old ids counted from 1. They now count from the id that the earliest moment in this database would get.
CREATE TEMP TABLE shift AS
SELECT (((coalesce(min(time), 0) - 1767225600000) & ((1 << 40) - 1)) << 12) AS amount
FROM (SELECT played_at AS time FROM old_games UNION ALL SELECT won_at FROM old_results);

CREATE TEMP TABLE sound_values AS SELECT * FROM named_values WHERE json_valid(json);

-- Games that began alike are attempts at one puzzle.
CREATE TEMP TABLE attempts AS
SELECT *, amount + min(id) OVER (PARTITION BY picture, crop, start, known_mode, level) AS puzzle
FROM shift, (
    SELECT *, coalesce(mode, iif(race, '{"kind":"race"}', '{"kind":"free"}')) AS known_mode FROM old_games
);

INSERT INTO players VALUES (1, (SELECT json FROM named_values WHERE name = 'settings'));

INSERT INTO pictures (id, origin, added_at)
SELECT id, CASE WHEN kept THEN 'own' WHEN id GLOB 'r*' THEN 'room' ELSE 'challenge' END, added_at
FROM old_pictures ORDER BY rowid;

INSERT INTO puzzles (id, picture, crop, start, mode, level, par, method_moves)
SELECT puzzle, picture, crop, start, known_mode, level, max(par), max(method_moves) FROM attempts GROUP BY puzzle;

-- A challenge whose picture was kept had two copies of it. It now shows the album's.
UPDATE puzzles SET
    details = json_extract(json, '$.challenge'),
    picture = coalesce((SELECT id FROM pictures WHERE id = json_extract(json, '$.kept')), picture)
FROM sound_values
WHERE name GLOB 'challenge *' AND mode = json_object('kind', 'challenge', 'id', substr(name, 11));

-- Whether a game with no slides was chosen is not known, so each is kept.
INSERT INTO games (id, puzzle, kept, played, moves, elapsed_ms, status, assisted, played_at, ended_at)
SELECT amount + id, puzzle, NOT race OR status != 'playing', played, moves, elapsed_ms, status, assisted,
    played_at, ended_at
FROM attempts;

UPDATE games SET bookmark = json_object(
    'short', json_extract(value, '$.short'),
    'place', json_object(
        'method', iif(json_extract(value, '$.place.method') = 'human', 'coach', 'short'),
        'short', json_extract(value, '$.place.short'),
        'coach', json_extract(value, '$.place.human')
    )
)
FROM (
    -- Playing again used to keep the id, and leave the ended game behind as a copy.
    SELECT value, (
        SELECT amount + id FROM attempts
        WHERE status = 'gave up' AND puzzle = (SELECT puzzle FROM attempts WHERE id = json_extract(value, '$.game'))
        ORDER BY ended_at DESC
    ) AS game
    FROM json_each((SELECT json FROM sound_values WHERE name = 'solution bookmarks')) WHERE type = 'object'
)
WHERE games.id = game;

INSERT INTO slides
SELECT amount + game, position, slide, elapsed_ms FROM shift, old_slides WHERE game IN (SELECT id FROM old_games);

-- For the same reason, a result is matched to its game by when that ended.
INSERT INTO results (id, game, size, level, moves, elapsed_ms, par, assisted, won_at)
SELECT amount + id,
    (SELECT amount + id FROM old_games WHERE ended_at = won_at AND status = 'won' AND moves = old_results.moves),
    size, level, moves, elapsed_ms, par, assisted, won_at
FROM shift, old_results;

INSERT INTO help (start) SELECT DISTINCT start FROM old_games WHERE assisted;

INSERT INTO named_values
SELECT 'shown games', json_array(amount + json) FROM shift, sound_values WHERE name = 'open game';

UPDATE named_values SET json = json_set(json, '$.race.game', json_extract(json, '$.race.game') + amount)
FROM shift
WHERE name IN (SELECT name FROM sound_values WHERE name = 'room' AND json_type(json, '$.race.game') = 'integer');

DELETE FROM named_values WHERE name IN ('settings', 'open game', 'solution bookmarks') OR name GLOB 'challenge *';

DROP TABLE shift;
DROP TABLE sound_values;
DROP TABLE attempts;
DROP TABLE old_slides;
DROP TABLE old_games;
DROP TABLE old_results;
DROP TABLE old_pictures;

CREATE INDEX puzzles_by_picture ON puzzles (picture);
CREATE INDEX puzzles_by_mode ON puzzles (mode);
CREATE INDEX games_by_puzzle ON games (puzzle);
CREATE INDEX unfinished_games ON games (played_at) WHERE status = 'playing';
CREATE INDEX ended_games ON games (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX results_by_kind ON results (size, level, won_at);
CREATE INDEX results_by_game ON results (game);

CREATE TRIGGER a_puzzle_goes_with_its_last_game AFTER DELETE ON games
WHEN NOT EXISTS (SELECT 1 FROM games WHERE puzzle = old.puzzle)
BEGIN
    DELETE FROM puzzles WHERE id = old.puzzle;
END;
