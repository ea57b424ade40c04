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
