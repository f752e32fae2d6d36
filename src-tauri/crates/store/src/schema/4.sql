-- A player who has always been alone on a device has no name.
ALTER TABLE players ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN colour INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN is_child INTEGER NOT NULL DEFAULT 0;

-- The best win at each step of the journey, with help and without. It outlives its game and its picture.
CREATE TABLE steps (
    player INTEGER NOT NULL,
    step INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    picture TEXT NOT NULL, -- this and the time are the first win's
    won_at INTEGER NOT NULL,
    PRIMARY KEY (player, step, assisted)
) STRICT, WITHOUT ROWID;

-- The quarters of an hour since 1970 in which a player slid a tile. Each lies within one day in any time zone.
CREATE TABLE sittings (
    player INTEGER NOT NULL,
    quarter INTEGER NOT NULL,
    PRIMARY KEY (player, quarter)
) STRICT, WITHOUT ROWID;

INSERT INTO sittings
SELECT player, played_at / 900000 FROM games WHERE played > 0 UNION SELECT player, won_at / 900000 FROM results;

DROP INDEX ended_games;
CREATE INDEX ended_games ON games (player, ended_at) WHERE ended_at IS NOT NULL;
