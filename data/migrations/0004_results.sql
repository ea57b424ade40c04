-- A guest has no Discord account, and belongs to the books whose key is `guest_of`.
-- Someone who has neither that nor a `discord_id` has been erased.
ALTER TABLE players ADD COLUMN guest_of BIGINT;
CREATE INDEX guests_by_books ON players (guest_of) WHERE guest_of IS NOT NULL;

-- A deal of real cards has no table and no record. SQLite cannot drop a NOT NULL, so the deals move.
CREATE TABLE moved_deals (
    guild_id BIGINT NOT NULL,
    deal BIGINT NOT NULL,
    game TEXT NOT NULL,
    season BIGINT NOT NULL,
    finished_at DOUBLE PRECISION NOT NULL,
    voided_at DOUBLE PRECISION,
    seats TEXT NOT NULL,
    outcome TEXT NOT NULL,
    rating_changes TEXT NOT NULL,
    table_id BIGINT,
    number BIGINT,
    channel_id BIGINT,
    record TEXT,
    occasion TEXT NOT NULL DEFAULT '',
    local_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, deal),
    UNIQUE (table_id, number)
);
INSERT INTO moved_deals SELECT * FROM deals;
DROP TABLE deals;
ALTER TABLE moved_deals RENAME TO deals;
CREATE INDEX deals_by_day ON deals (guild_id, local_at) WHERE local_at IS NOT NULL;
CREATE INDEX deals_with_occasion ON deals (guild_id, deal, occasion) WHERE occasion <> '';
