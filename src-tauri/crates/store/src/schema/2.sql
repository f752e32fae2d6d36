-- Ended games stay, so what a list of them shows must be readable without their slides.
ALTER TABLE games ADD COLUMN mode TEXT; -- JSON; if null, `race` tells it
ALTER TABLE games ADD COLUMN level TEXT DEFAULT 'full'; -- null for a board that was given
ALTER TABLE games ADD COLUMN moves INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN method_moves INTEGER; -- what the taught method needs from the start
ALTER TABLE games ADD COLUMN ended_at INTEGER;

-- The game's clock when the slide was made. Null for a slide from version 1.
ALTER TABLE slides ADD COLUMN elapsed_ms INTEGER;

ALTER TABLE results ADD COLUMN level TEXT DEFAULT 'full';

UPDATE games SET
    ended_at = iif(status = 'playing', NULL, played_at),
    moves = (
        SELECT coalesce(sum(max(1, CAST(substr(slide, 2) AS INTEGER))), 0)
        FROM slides WHERE game = games.id AND position < games.played
    );

CREATE INDEX unfinished_games ON games (played_at) WHERE status = 'playing';
CREATE INDEX solved_pictures ON games (picture) WHERE status = 'won';
CREATE INDEX ended_games ON games (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX games_by_mode ON games (mode);
CREATE INDEX results_by_kind ON results (size, level);
CREATE INDEX results_by_game ON results (game);
