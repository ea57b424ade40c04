-- The daily deal. A `day` is a date by UTC, as 2026-12-25.
CREATE TABLE daily_deals (
    day TEXT PRIMARY KEY,
    challenge TEXT NOT NULL
);

-- A person's one try, which outlasts its table. `score` is set once they have played it out.
CREATE TABLE daily_tries (
    player_id BIGINT NOT NULL REFERENCES players (id),
    day TEXT NOT NULL,
    table_id BIGINT NOT NULL,
    score BIGINT,
    cards_left BIGINT,
    finished_at DOUBLE PRECISION,
    in_time BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, day)
) WITHOUT ROWID;

-- The servers in which a try was played or asked about, and on whose boards it stands.
CREATE TABLE daily_entries (
    guild_id BIGINT NOT NULL,
    day TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, day, player_id),
    FOREIGN KEY (player_id, day) REFERENCES daily_tries (player_id, day) ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX daily_entries_by_player ON daily_entries (player_id, day);

-- A server's morning post. One process at a time has claimed the board of the day `began`.
CREATE TABLE daily_posts (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    done TEXT NOT NULL,
    began TEXT NOT NULL,
    claimed_until DOUBLE PRECISION NOT NULL DEFAULT 0
);
