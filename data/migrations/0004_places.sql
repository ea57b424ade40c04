-- A table need not hold a channel, so being open has a column of its own.
-- `follows` is set while a rematch is open, so that a finished table has one rematch at a time.
ALTER TABLE tables ADD COLUMN is_open BIGINT NOT NULL DEFAULT 1;
ALTER TABLE tables ADD COLUMN is_public BIGINT NOT NULL DEFAULT 1;
ALTER TABLE tables ADD COLUMN parent_id BIGINT;
ALTER TABLE tables ADD COLUMN follows BIGINT;
UPDATE tables SET is_open = 0 WHERE busy_channel_id IS NULL;
CREATE INDEX tables_by_parent ON tables (parent_id);
CREATE UNIQUE INDEX one_rematch ON tables (follows);
