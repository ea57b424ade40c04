-- A guest has no Discord account, and belongs to the books whose key is `guest_of`.
-- Someone who has neither that nor a `discord_id` has been erased.
ALTER TABLE players ADD COLUMN guest_of BIGINT;
CREATE INDEX guests_by_books ON players (guest_of) WHERE guest_of IS NOT NULL;

-- Older backups name a guest who has since been merged, so erasing the heir must reach them too.
CREATE TABLE merged_guests (
    guest_id BIGINT PRIMARY KEY REFERENCES players (id),
    books_key BIGINT NOT NULL,
    heir_id BIGINT NOT NULL REFERENCES players (id)
);
CREATE INDEX merged_by_heir ON merged_guests (heir_id);

-- The time zone of the deals' `local_at`, and the time on its clocks since which days, weeks and
-- months have totals. Until the zone changes they all do.
ALTER TABLE books ADD COLUMN zone TEXT;
ALTER TABLE books ADD COLUMN counted_from DOUBLE PRECISION;

-- A settlement names the list that it was marked on: a day's, by its two ends, or a card night's.
-- With neither it is of all time. A void with no deal `undoes` the settlement that has that id.
ALTER TABLE ledger ADD COLUMN day_start DOUBLE PRECISION;
ALTER TABLE ledger ADD COLUMN day_end DOUBLE PRECISION;
ALTER TABLE ledger ADD COLUMN night_id BIGINT;
ALTER TABLE ledger ADD COLUMN undoes BIGINT;
CREATE UNIQUE INDEX one_undo ON ledger (undoes) WHERE undoes IS NOT NULL;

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
CREATE INDEX deals_by_time ON deals (guild_id, finished_at, deal);
CREATE INDEX deals_with_occasion ON deals (guild_id, deal, occasion) WHERE occasion <> '';

-- As `spots`, for everything but tables. The `topic` says what kind of thing the `owner` is.
CREATE TABLE messages (
    topic TEXT NOT NULL,
    owner BIGINT NOT NULL,
    slot TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (topic, owner, slot)
) WITHOUT ROWID;
INSERT INTO messages SELECT 'night', night_id, slot, state FROM night_spots;
DROP TABLE night_spots;
INSERT INTO messages SELECT 'waiting', player_id, 'waiting:1',
    '{"v":2,"status":"shown","posts":1,"channel_id":' || CAST(channel_id AS TEXT)
    || ',"message_id":' || CAST(message_id AS TEXT) || '}'
    FROM tickets WHERE message_id <> 0;
ALTER TABLE tickets DROP COLUMN channel_id;
ALTER TABLE tickets DROP COLUMN message_id;
INSERT INTO messages SELECT 'morning', guild_id, 'board:' || REPLACE(began, '-', ''),
    '{"v":2,"status":"unconfirmed","channel_id":' || CAST(channel_id AS TEXT) || '}'
    FROM daily_posts WHERE began > done;
ALTER TABLE daily_posts DROP COLUMN began;
ALTER TABLE daily_posts DROP COLUMN claimed_until;

-- A button that has posted or opened something, by a hash of its message's id and its own.
CREATE TABLE taps (
    button TEXT PRIMARY KEY,
    held_until DOUBLE PRECISION NOT NULL
) WITHOUT ROWID;

-- When the bot was last known to be running.
CREATE TABLE uptime (
    id BIGINT PRIMARY KEY,
    ran_at DOUBLE PRECISION NOT NULL
);
INSERT INTO uptime VALUES (1, 0);

-- Score sheets, while they are open and for a while after. `state` is the whole sheet as JSON, and
-- the other columns repeat what has to be searched for. Its deals are in the books too.
CREATE TABLE sheets (
    id BIGINT PRIMARY KEY,
    version BIGINT NOT NULL,
    books_key BIGINT NOT NULL,
    is_open BIGINT NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX sheets_by_books ON sheets (books_key);

-- Everyone who is on a sheet, or has written on it.
CREATE TABLE sheet_people (
    player_id BIGINT NOT NULL REFERENCES players (id),
    sheet_id BIGINT NOT NULL REFERENCES sheets (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, sheet_id)
);
CREATE INDEX sheet_people_by_sheet ON sheet_people (sheet_id);

-- A limit on one account. `who` is a player's id, or for an erased account a keyed hash of its
-- Discord id. data/limits.py says what `scope` is for each kind. Some have no time to end.
CREATE TABLE limits (
    who TEXT NOT NULL,
    kind TEXT NOT NULL,
    scope BIGINT NOT NULL,
    ends_at DOUBLE PRECISION,
    PRIMARY KEY (who, kind, scope)
) WITHOUT ROWID;
CREATE INDEX limits_by_scope ON limits (kind, scope);

-- The lines of the erasures file that this database has had applied to it.
CREATE TABLE erasures (line TEXT PRIMARY KEY) WITHOUT ROWID;

-- The name under which a person played at a table of strangers.
CREATE TABLE world_names (
    player_id BIGINT NOT NULL REFERENCES players (id),
    table_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (player_id, table_id)
) WITHOUT ROWID;
CREATE INDEX world_names_by_table ON world_names (table_id);

-- A league has no row of its own: each of its nights holds its state, and its first gives it its id.
ALTER TABLE nights ADD COLUMN league_id BIGINT;
CREATE INDEX nights_by_league ON nights (league_id) WHERE league_id IS NOT NULL;
CREATE INDEX deals_by_occasion ON deals (guild_id, occasion) WHERE occasion <> '';

-- What repeated company takes off a result on the world's boards: tenths of a win, and chips.
ALTER TABLE deals ADD COLUMN repeats TEXT;
ALTER TABLE totals ADD COLUMN repeat_tenths BIGINT NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN repeat_chips BIGINT NOT NULL DEFAULT 0;

-- A daily deal's `day` is now a date by the `zone` of whoever tries it. A try that was begun in a
-- server has `began_in`, and one that was played out has its `record`, for its player's review.
ALTER TABLE daily_tries ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';
ALTER TABLE daily_tries ADD COLUMN began_in BIGINT;
ALTER TABLE daily_tries ADD COLUMN began_at DOUBLE PRECISION;
ALTER TABLE daily_tries ADD COLUMN record TEXT;

-- Those who asked to be reminded of it, up to which day that is `done`, and how many reminders
-- they have had since their last try.
CREATE TABLE daily_reminders (
    player_id BIGINT PRIMARY KEY REFERENCES players (id),
    done TEXT NOT NULL,
    ignored BIGINT NOT NULL DEFAULT 0
);

-- The part of each total that came from deals of real cards.
ALTER TABLE totals ADD COLUMN real_deals BIGINT NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN real_wins BIGINT NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN real_score BIGINT NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN real_chips BIGINT NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN real_stakes BIGINT NOT NULL DEFAULT 0;

-- Old scores from a file. An offer holds only `beside` the imports that stood when it was made.
CREATE TABLE imports (
    id BIGINT PRIMARY KEY,
    books_key BIGINT NOT NULL,
    stage TEXT NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    summary TEXT NOT NULL,
    beside TEXT NOT NULL
);
CREATE INDEX imports_by_books ON imports (books_key);

-- Its `deals` wait here until that many are `booked`. Their `marks` stay, to tell a repeat by.
CREATE TABLE import_batches (
    import_id BIGINT NOT NULL REFERENCES imports (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    first_deal BIGINT NOT NULL DEFAULT 0,
    booked BIGINT NOT NULL DEFAULT 0,
    marks TEXT NOT NULL,
    deals TEXT NOT NULL,
    PRIMARY KEY (import_id, number)
);

-- Deals are reviewed in the background: a set of books up to that deal, and daily tries one by one.
ALTER TABLE books ADD COLUMN reviewed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE daily_tries ADD COLUMN reviewed BIGINT NOT NULL DEFAULT 0;
CREATE INDEX tries_to_review ON daily_tries (finished_at) WHERE record IS NOT NULL AND reviewed = 0;

-- What those reviews add up to. A `week` is its Monday, and `lost` is in chips at a stake of 1.
CREATE TABLE reviewed_weeks (
    player_id BIGINT NOT NULL REFERENCES players (id),
    week TEXT NOT NULL,
    deals BIGINT NOT NULL,
    lost DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (player_id, week)
) WITHOUT ROWID;
CREATE TABLE mistakes (
    player_id BIGINT NOT NULL REFERENCES players (id),
    week TEXT NOT NULL,
    kind TEXT NOT NULL,
    times BIGINT NOT NULL,
    PRIMARY KEY (player_id, week, kind)
) WITHOUT ROWID;

-- A moment to practise: a `decision` in a table's deal of that `number`, and the `better` move.
CREATE TABLE drills (
    player_id BIGINT NOT NULL REFERENCES players (id),
    table_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    decision BIGINT NOT NULL,
    better TEXT NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (player_id, table_id, number)
) WITHOUT ROWID;
