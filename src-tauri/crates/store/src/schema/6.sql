-- Sets and captions. rows.rs says what each column may hold.

ALTER TABLE pictures ADD COLUMN caption TEXT NOT NULL DEFAULT '';
ALTER TABLE pictures ADD COLUMN captioned_at INTEGER;
-- When it was last sent to someone.
ALTER TABLE pictures ADD COLUMN sent_at INTEGER;

-- The set that it was played in, which may be gone.
ALTER TABLE puzzles ADD COLUMN in_set INTEGER;

-- The ids 1 to 3 stand for the sets that are worked out, and have no row.
CREATE TABLE sets (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL, -- empty until a player names it
    named_at INTEGER NOT NULL,
    position INTEGER NOT NULL,
    moved_at INTEGER NOT NULL,
    made_at INTEGER NOT NULL,
    player INTEGER REFERENCES players ON DELETE CASCADE, -- null for the album's; the rest are for one that was sent
    sender TEXT NOT NULL,
    origin TEXT, -- the id that its cards carry
    parts INTEGER -- how many cards were sent
) STRICT;

-- A picture that was taken out keeps its row, so that an older backup does not put it back. The picture is no
-- foreign key, so that one whose row is lost to damage returns to its place.
CREATE TABLE members (
    of_set INTEGER NOT NULL REFERENCES sets ON DELETE CASCADE,
    picture TEXT NOT NULL,
    position INTEGER NOT NULL, -- in a set that was sent, its part
    is_out INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    PRIMARY KEY (of_set, picture)
) STRICT, WITHOUT ROWID;

-- How a player is going through a set. The one that they took last is in hand.
CREATE TABLE hands (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    of_set INTEGER NOT NULL,
    side INTEGER NOT NULL,
    level TEXT NOT NULL,
    picture TEXT NOT NULL, -- the last that they began
    since INTEGER NOT NULL, -- earlier wins were an earlier time through
    taken_at INTEGER NOT NULL,
    PRIMARY KEY (player, of_set)
) STRICT, WITHOUT ROWID;

CREATE INDEX members_by_picture ON members (picture);
CREATE INDEX practice_puzzles ON puzzles (id) WHERE kind = 'practice';

-- Photos that came within 15 seconds of each other were added together. A set's id follows from its first photo,
-- so that a device and its older backups agree on it.
CREATE TEMP TABLE runs AS
SELECT id, added_at, taken_on, max(iif(pause <= 15000, 0, added_at)) OVER (ORDER BY added_at) AS began_at
FROM (
    SELECT id, added_at, taken_on, added_at - lag(added_at) OVER (ORDER BY added_at) AS pause
    FROM pictures WHERE in_album = 1 AND added_at BETWEEN 1 AND (1 << 45)
);

INSERT OR IGNORE INTO sets
SELECT ((began_at & ((1 << 40) - 1)) << 12) + 4095, '', 0, 0, 0, began_at, NULL, '', NULL, NULL
FROM runs GROUP BY began_at HAVING count(*) > 1;

INSERT INTO members
SELECT sets.id, runs.id, row_number() OVER (PARTITION BY sets.id ORDER BY taken_on NULLS LAST, added_at, runs.id), 0, 0
FROM runs JOIN sets ON made_at = began_at;

DROP TABLE runs;
