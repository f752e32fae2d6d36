-- Times named *_at are milliseconds since 1970. Boards, sizes and slides are in the usual notation.

-- The picture itself is the file pictures/<id>.jpg. A room's picture is outside the library until kept.
CREATE TABLE pictures (
    id TEXT PRIMARY KEY,
    kept INTEGER NOT NULL,
    added_at INTEGER NOT NULL
) STRICT;

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    picture TEXT NOT NULL, -- a row of pictures, or the name of a built-in picture
    crop TEXT NOT NULL, -- JSON
    start TEXT NOT NULL,
    race INTEGER NOT NULL,
    par INTEGER,
    played INTEGER NOT NULL DEFAULT 0, -- the slides from this position on are undone
    elapsed_ms INTEGER NOT NULL DEFAULT 0,
    status TEXT NOT NULL DEFAULT 'playing', -- or 'won', or 'gave up'
    assisted INTEGER NOT NULL DEFAULT 0,
    played_at INTEGER NOT NULL
) STRICT;

CREATE TABLE slides (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    position INTEGER NOT NULL,
    slide TEXT NOT NULL,
    PRIMARY KEY (game, position)
) STRICT, WITHOUT ROWID;

-- Solo wins. They outlive their game and its picture.
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    size TEXT NOT NULL,
    moves INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    par INTEGER,
    assisted INTEGER NOT NULL,
    won_at INTEGER NOT NULL
) STRICT;

CREATE TABLE named_values (
    name TEXT PRIMARY KEY,
    json TEXT NOT NULL
) STRICT;
