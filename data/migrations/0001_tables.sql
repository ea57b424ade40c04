-- People, servers, and the tables that are open now.

-- Other rows name a person by `id`, so erasing them only has to blank this one.
CREATE TABLE players (
    id SERIAL_KEY,
    discord_id BIGINT UNIQUE,
    name TEXT NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    dm_channel_id BIGINT,
    preferences TEXT NOT NULL DEFAULT '{}'
);

CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL
);

-- `state` is the whole table as JSON. The other columns repeat what has to be searched for.
-- `busy_channel_id` is set while the table holds its channel, so a channel has one table.
CREATE TABLE tables (
    id BIGINT PRIMARY KEY,
    version BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    busy_channel_id BIGINT UNIQUE,
    wake_at DOUBLE PRECISION NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX tables_by_guild ON tables (guild_id);
CREATE INDEX tables_by_channel ON tables (channel_id);

CREATE TABLE sitting (
    player_id BIGINT NOT NULL REFERENCES players (id),
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, table_id)
);
CREATE INDEX sitting_by_table ON sitting (table_id);

-- Where each of a table's messages stands, and the newest token that can edit it.
CREATE TABLE spots (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    slot TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (table_id, slot)
);

-- The moment up to which the processes have spent Discord's allowance of requests.
CREATE TABLE request_budget (
    id BIGINT PRIMARY KEY,
    spent_until DOUBLE PRECISION NOT NULL
);
INSERT INTO request_budget VALUES (1, 0);
