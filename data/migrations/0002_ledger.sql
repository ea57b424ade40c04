-- Finished deals and the ledger, which are the truth, then the totals that are kept from them.
-- A person is named only by players.id.

-- Whoever writes a server's scores updates this row first, so they take turns.
CREATE TABLE books (
    guild_id BIGINT PRIMARY KEY,
    season BIGINT NOT NULL,
    deals BIGINT NOT NULL
);

-- `deal` counts a server's deals from 1, and `number` counts a table's.
CREATE TABLE deals (
    guild_id BIGINT NOT NULL,
    deal BIGINT NOT NULL,
    game TEXT NOT NULL,
    season BIGINT NOT NULL,
    finished_at DOUBLE PRECISION NOT NULL,
    voided_at DOUBLE PRECISION,
    seats TEXT NOT NULL,
    outcome TEXT NOT NULL,
    rating_changes TEXT NOT NULL,
    table_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (guild_id, deal),
    UNIQUE (table_id, number)
);

-- Append-only. A computer is NULL. A void or a settlement sends chips back the way they came.
CREATE TABLE ledger (
    id SERIAL_KEY,
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('deal', 'void', 'settlement')),
    deal BIGINT,
    payer_id BIGINT REFERENCES players (id),
    payee_id BIGINT REFERENCES players (id),
    chips BIGINT NOT NULL CHECK (chips > 0),
    entered_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX ledger_by_guild ON ledger (guild_id, id);

-- What each person is owed by other people, and how many debts they have marked settled.
CREATE TABLE balances (
    guild_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    chips BIGINT NOT NULL,
    receipts BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
CREATE INDEX balances_by_player ON balances (player_id);

-- One person's part in one deal that has not been voided.
CREATE TABLE results (
    guild_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    deal BIGINT NOT NULL,
    won BIGINT NOT NULL,
    score BIGINT NOT NULL,
    chips BIGINT NOT NULL,
    skill_change BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id, game, deal)
) WITHOUT ROWID;
CREATE INDEX best_wins ON results (guild_id, player_id, game, score, deal) WHERE won = 1;

-- A leaderboard's rows. `skill` and `doubt` are the rating as it stood after `last_deal`.
CREATE TABLE totals (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    period TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    deals BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    score BIGINT NOT NULL,
    chips BIGINT NOT NULL,
    computer_chips BIGINT NOT NULL,
    skill BIGINT NOT NULL,
    doubt BIGINT NOT NULL,
    last_deal BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game, period, player_id)
) WITHOUT ROWID;

-- Head to head, once from each side.
CREATE TABLE rivals (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    rival_id BIGINT NOT NULL,
    deals BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    chips BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game, player_id, rival_id)
) WITHOUT ROWID;
