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
