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
