-- `guild_id` in the score tables is now the key of any books: a server's or a group's id, minus a
-- player's id for their own, or 0 for the world's.
ALTER TABLE books ADD COLUMN kind TEXT NOT NULL DEFAULT 'server';

-- `local_at` is `finished_at` on the server's clocks, as they were set then. Older deals have none.
ALTER TABLE deals ADD COLUMN occasion TEXT NOT NULL DEFAULT '';
ALTER TABLE deals ADD COLUMN local_at DOUBLE PRECISION;
CREATE INDEX deals_by_day ON deals (guild_id, local_at) WHERE local_at IS NOT NULL;
CREATE INDEX deals_with_occasion ON deals (guild_id, deal, occasion) WHERE occasion <> '';
CREATE INDEX ledger_by_deal ON ledger (guild_id, deal, id);

-- A solo deal is one person's against computers. The `solo_` sums are part of the plain ones.
-- `stakes` is `chips`, as if every stake had been 1.
ALTER TABLE results ADD COLUMN solo BIGINT NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN solo_deals BIGINT NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN solo_wins BIGINT NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN solo_score BIGINT NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN stakes BIGINT NOT NULL DEFAULT 0;
DROP INDEX best_wins;
CREATE INDEX best_wins ON results (guild_id, player_id, game, solo, score, deal) WHERE won = 1;

-- A person in one server or group: the name that they last played under, and their flags.
CREATE TABLE members (
    guild_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id),
    name TEXT NOT NULL DEFAULT '',
    barred BIGINT NOT NULL DEFAULT 0,
    hidden BIGINT NOT NULL DEFAULT 0,
    departed BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player_id);

-- With ledger entry `entry_id` this person had settled everything. Player 0 is everyone.
CREATE TABLE clearings (
    guild_id BIGINT NOT NULL,
    entry_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, entry_id, player_id)
) WITHOUT ROWID;

-- A table need not hold a channel, so being open has a column of its own.
-- `follows` is set while a rematch is open, so that a finished table has one rematch at a time.
ALTER TABLE tables ADD COLUMN is_open BIGINT NOT NULL DEFAULT 1;
ALTER TABLE tables ADD COLUMN is_public BIGINT NOT NULL DEFAULT 1;
ALTER TABLE tables ADD COLUMN parent_id BIGINT;
ALTER TABLE tables ADD COLUMN follows BIGINT;
UPDATE tables SET is_open = 0 WHERE busy_channel_id IS NULL;
CREATE INDEX tables_by_parent ON tables (parent_id);
CREATE UNIQUE INDEX one_rematch ON tables (follows);

-- Who is waiting for a table of strangers, and the message in their DM that says so.
-- `rating` is in thousandths of a point, as it stood when they joined.
CREATE TABLE tickets (
    player_id BIGINT PRIMARY KEY REFERENCES players (id),
    game TEXT NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    rating BIGINT NOT NULL,
    offer TEXT NOT NULL,
    answered_at DOUBLE PRECISION NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL
);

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

-- Card nights. `state` is the whole night as JSON, and the other columns repeat what has to be
-- searched for. A night's scores are the `totals` of its period, and its row stays for its title.
-- It `is_announced` once it is over and its messages say so.
CREATE TABLE nights (
    id BIGINT PRIMARY KEY,
    version BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    is_open BIGINT NOT NULL,
    is_announced BIGINT NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX nights_by_guild ON nights (guild_id, since);
CREATE UNIQUE INDEX one_night ON nights (channel_id) WHERE is_open = 1;

-- Everyone whose name a night holds.
CREATE TABLE night_entrants (
    player_id BIGINT NOT NULL REFERENCES players (id),
    night_id BIGINT NOT NULL REFERENCES nights (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, night_id)
);

-- As `spots`, for a night's own messages.
CREATE TABLE night_spots (
    night_id BIGINT NOT NULL REFERENCES nights (id) ON DELETE CASCADE,
    slot TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (night_id, slot)
);

-- Processes that share the database. Each writes `beat_at` once a second, to show that it lives.
CREATE TABLE workers (
    id BIGINT PRIMARY KEY,
    address TEXT NOT NULL,
    beat_at DOUBLE PRECISION NOT NULL
);

-- The worker that keeps the table's clock and redraws its messages. A lone process leaves it 0.
ALTER TABLE tables ADD COLUMN worker BIGINT NOT NULL DEFAULT 0;
