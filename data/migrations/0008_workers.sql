-- Processes that share the database. Each writes `beat_at` once a second, to show that it lives.
CREATE TABLE workers (
    id BIGINT PRIMARY KEY,
    address TEXT NOT NULL,
    beat_at DOUBLE PRECISION NOT NULL
);

-- The worker that keeps the table's clock and redraws its messages. A lone process leaves it 0.
ALTER TABLE tables ADD COLUMN worker BIGINT NOT NULL DEFAULT 0;
