-- Written by the release of format 3, with tables in play. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE balances (
    guild_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    chips BIGINT NOT NULL,
    receipts BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
CREATE TABLE bigzebra_format (version BIGINT PRIMARY KEY);
INSERT INTO "bigzebra_format" VALUES(1);
INSERT INTO "bigzebra_format" VALUES(2);
INSERT INTO "bigzebra_format" VALUES(3);
CREATE TABLE books (
    guild_id BIGINT PRIMARY KEY,
    season BIGINT NOT NULL,
    deals BIGINT NOT NULL
, kind TEXT NOT NULL DEFAULT 'server');
CREATE TABLE clearings (
    guild_id BIGINT NOT NULL,
    entry_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, entry_id, player_id)
) WITHOUT ROWID;
CREATE TABLE daily_deals (
    day TEXT PRIMARY KEY,
    challenge TEXT NOT NULL
);
INSERT INTO "daily_deals" VALUES('2026-01-01','{"v":1,"record":{"format":1,"game":"daidi","rules":{},"stake":1,"hands":["5H 6S 7C 9C 10D 10C 10S JD JC KC KH AC 2D","6H 8H 9H 10H JH JS QD QC QS KD AH 2H 2S","4D 4C 5D 5C 5S 6C 7D 7H 7S 8C 9D KS AS","3D 3C 3H 3S 4H 4S 6D 8D 8S 9S QH AD 2C"],"pile":"","moves":["3D 3C 3H 3S 6D","pass","pass","pass","4H 4S","10D 10S","JH JS","pass","pass","KC KH","pass","pass","pass","7C 9C 10C JC AC","6H 8H 9H 10H AH","4D 4C 5D 5C 5S","pass","pass","QD QC QS 2H 2S","pass","pass","pass","KD"]},"seat":1,"salt":"d95bafc8f2a4d27bdcf4bb99f4bea973"}');
CREATE TABLE daily_entries (
    guild_id BIGINT NOT NULL,
    day TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, day, player_id),
    FOREIGN KEY (player_id, day) REFERENCES daily_tries (player_id, day) ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE daily_posts (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    done TEXT NOT NULL,
    began TEXT NOT NULL,
    claimed_until DOUBLE PRECISION NOT NULL DEFAULT 0
);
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
INSERT INTO "daily_tries" VALUES(5,'2026-01-01',1728012693794435152,NULL,NULL,NULL,0);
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
    record TEXT NOT NULL, occasion TEXT NOT NULL DEFAULT '', local_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, deal),
    UNIQUE (table_id, number)
);
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('deal', 'void', 'settlement')),
    deal BIGINT,
    payer_id BIGINT REFERENCES players (id),
    payee_id BIGINT REFERENCES players (id),
    chips BIGINT NOT NULL CHECK (chips > 0),
    entered_at DOUBLE PRECISION NOT NULL
);
CREATE TABLE members (
    guild_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id),
    name TEXT NOT NULL DEFAULT '',
    barred BIGINT NOT NULL DEFAULT 0,
    hidden BIGINT NOT NULL DEFAULT 0,
    departed BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
CREATE TABLE night_entrants (
    player_id BIGINT NOT NULL REFERENCES players (id),
    night_id BIGINT NOT NULL REFERENCES nights (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, night_id)
);
INSERT INTO "night_entrants" VALUES(3,50124479645515);
INSERT INTO "night_entrants" VALUES(4,50124479645515);
CREATE TABLE night_spots (
    night_id BIGINT NOT NULL REFERENCES nights (id) ON DELETE CASCADE,
    slot TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (night_id, slot)
);
INSERT INTO "night_spots" VALUES(50124479645515,'sign-up:0','{"v":2,"status":"shown","channel_id":1456074443980800030,"message_id":1456074443980800054,"posted_at":1767225600.0,"posts":1,"version":0,"saved_at":1767225600.0}');
INSERT INTO "night_spots" VALUES(50124479645515,'standings:0','{"v":2,"status":"shown","channel_id":1456074443980800030,"message_id":1456074443980800061,"posted_at":1767225600.0006,"posts":1,"version":0,"saved_at":1767225600.0006}');
INSERT INTO "night_spots" VALUES(50124479645515,'invitation:3827863985260708342','{"v":2,"status":"shown","channel_id":1456074443980800030,"message_id":1456074443980800062,"posted_at":1767225600.0007,"posts":1,"version":1357563707,"saved_at":1767225600.0007}');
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
INSERT INTO "nights" VALUES(50124479645515,4,1456074443980800015,1456074443980800030,1,0,1767225600.0,'{"v":1,"place":{"guild_id":1456074443980800015,"channel_id":1456074443980800030,"name":"night · Test Guild","language":"en","chip_name":"","parent_id":null,"displays":["channel","dms","private"]},"terms":{"game":"zebra","rules":{"shown":"value","unclaimed":"discard","colour_change":"own_card"},"stake":1,"deals":1,"turn_seconds":60,"level":"normal","hints":true},"organiser":3,"rounds":2,"since":1767225600.0,"fill":false,"starts_at":1767225600.0,"entrants":[{"player":3,"name":"Carol","avatar":"","left":false,"missed":0},{"player":4,"name":"Dave","avatar":"","left":false,"missed":0}],"stage":"round","round":1,"tables":[{"id":3827863985260708342,"players":[3,4],"channel_id":1456074443980800030,"done":false}],"earlier":[],"cut":false,"close":null}');
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    discord_id BIGINT UNIQUE,
    name TEXT NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    dm_channel_id BIGINT,
    preferences TEXT NOT NULL DEFAULT '{}'
);
INSERT INTO "players" VALUES(1,1456074443980800020,'Alice','en',1456074443980800031,'{}');
INSERT INTO "players" VALUES(2,1456074443980800022,'Bob','en',1456074443980800032,'{}');
INSERT INTO "players" VALUES(3,1456074443980800024,'Carol','en',1456074443980800033,'{}');
INSERT INTO "players" VALUES(4,1456074443980800026,'Dave','en',1456074443980800034,'{}');
INSERT INTO "players" VALUES(5,1456074443980800028,'Erin','en',1456074443980800035,'{}');
CREATE TABLE request_budget (
    id BIGINT PRIMARY KEY,
    spent_until DOUBLE PRECISION NOT NULL
);
INSERT INTO "request_budget" VALUES(1,0.0);
CREATE TABLE results (
    guild_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    deal BIGINT NOT NULL,
    won BIGINT NOT NULL,
    score BIGINT NOT NULL,
    chips BIGINT NOT NULL,
    skill_change BIGINT NOT NULL, solo BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, player_id, game, deal)
) WITHOUT ROWID;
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
CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL
);
CREATE TABLE sitting (
    player_id BIGINT NOT NULL REFERENCES players (id),
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, table_id)
);
INSERT INTO "sitting" VALUES(1,2624989531201712629);
INSERT INTO "sitting" VALUES(2,2624989531201712629);
INSERT INTO "sitting" VALUES(3,3827863985260708342);
INSERT INTO "sitting" VALUES(4,3827863985260708342);
INSERT INTO "sitting" VALUES(5,1728012693794435152);
CREATE TABLE spots (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    slot TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (table_id, slot)
);
INSERT INTO "spots" VALUES(2624989531201712629,'table:0','{"v":2,"status":"shown","channel_id":1456074443980800029,"message_id":1456074443980800037,"posted_at":1767225600.0,"posts":1,"token":{"value":"simcord_interaction_1456074443980800036","at":1767225600.0,"target":"@original"},"version":0,"saved_at":1767225600.001}');
INSERT INTO "spots" VALUES(2624989531201712629,'peek:1','{"v":2,"channel_id":1456074443980800029,"token":{"value":"simcord_interaction_1456074443980800036","at":1767225600.0,"target":""},"tokens_only":true,"saved_at":1767225600.0}');
INSERT INTO "spots" VALUES(2624989531201712629,'peek:2','{"v":2,"channel_id":1456074443980800029,"token":{"value":"simcord_interaction_1456074443980800039","at":1767225600.0,"target":""},"tokens_only":true,"saved_at":1767225600.0}');
INSERT INTO "spots" VALUES(2624989531201712629,'hand:1','{"v":2,"status":"shown","channel_id":1456074443980800031,"message_id":1456074443980800045,"posted_at":1767225600.0,"posts":1,"version":2,"decision":1,"on_turn":true,"used_at":1767225600.0,"saved_at":1767225600.0}');
INSERT INTO "spots" VALUES(2624989531201712629,'hand:2','{"v":2,"status":"shown","channel_id":1456074443980800032,"message_id":1456074443980800047,"posted_at":1767225600.0,"posts":1,"version":2,"decision":1,"used_at":1767225600.0,"saved_at":1767225600.0}');
INSERT INTO "spots" VALUES(3827863985260708342,'table:0','{"v":2,"status":"shown","channel_id":1456074443980800030,"message_id":1456074443980800059,"posted_at":1767225600.0003,"posts":1,"version":0,"decision":1,"saved_at":1767225600.0003}');
INSERT INTO "spots" VALUES(3827863985260708342,'hand:4','{"v":2,"status":"shown","channel_id":1456074443980800034,"message_id":1456074443980800063,"posted_at":1767225600.0008,"posts":1,"version":0,"decision":1,"on_turn":true,"saved_at":1767225600.0008}');
INSERT INTO "spots" VALUES(3827863985260708342,'hand:3','{"v":2,"status":"shown","channel_id":1456074443980800033,"message_id":1456074443980800065,"posted_at":1767225600.0009,"posts":1,"version":0,"decision":1,"on_turn":true,"saved_at":1767225600.0009}');
INSERT INTO "spots" VALUES(1728012693794435152,'hand:5','{"v":2,"status":"shown","channel_id":1456074443980800035,"message_id":1456074448175104003,"posted_at":1767225601.0009,"posts":1,"token":{"value":"simcord_interaction_1456074448175104002","at":1767225601.0009,"target":"@original"},"version":0,"decision":1,"used_at":1767225601.0009,"saved_at":1767225601.0019}');
CREATE TABLE tables (
    id BIGINT PRIMARY KEY,
    version BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    busy_channel_id BIGINT UNIQUE,
    wake_at DOUBLE PRECISION NOT NULL,
    state TEXT NOT NULL
, is_open BIGINT NOT NULL DEFAULT 1, is_public BIGINT NOT NULL DEFAULT 1, parent_id BIGINT, follows BIGINT, worker BIGINT NOT NULL DEFAULT 0);
INSERT INTO "tables" VALUES(2624989531201712629,3,1456074443980800015,1456074443980800029,1456074443980800029,1767225645.0,'{"v":2,"place":{"guild_id":1456074443980800015,"channel_id":1456074443980800029,"name":"daidi · Test Guild","language":"en","chip_name":"","parent_id":null,"displays":["channel","dms","private"]},"terms":{"game":"daidi","rules":{},"stake":1,"deals":2,"turn_seconds":60,"level":"normal","hints":true,"solo_clock":false},"host":1,"seats":[{"name":"Alice","player":1,"level":null,"colour":"","away":false,"timeouts":0},{"name":"Bob","player":2,"level":null,"colour":"","away":false,"timeouts":0}],"since":1767225600.0,"phase":"playing","ending":null,"deal":{"record":{"format":1,"game":"daidi","rules":{},"stake":1,"hands":["3D 9S 10S","4C 5C 6H"],"pile":"","moves":["3D"]},"pending":{}},"number":1,"salt":"b8b333a8e5446dd4552b82f6be3edc0a","seal":"68757c151e06d7df3d1b3d2241bf30a6a7cb9ae6dfca03d198dbe42219856cb5","decision":2,"nudged":false,"scores":[],"follows":null,"invited":[],"voided":[],"former":[],"next_up":[],"barred":[],"host_acted_at":1767225600.0,"lapsed":false,"occasion":"","closing":false,"briefed":[]}',1,1,NULL,NULL,0);
INSERT INTO "tables" VALUES(3827863985260708342,1,1456074443980800015,1456074443980800030,NULL,1767225645.0001,'{"v":2,"place":{"guild_id":1456074443980800015,"channel_id":1456074443980800030,"name":"night · Test Guild","language":"en","chip_name":"","parent_id":null,"displays":["channel","dms","private"],"shares":true},"terms":{"game":"zebra","rules":{"shown":"value","unclaimed":"discard","colour_change":"own_card"},"stake":1,"deals":1,"turn_seconds":60,"level":"normal","hints":true},"host":4,"seats":[{"name":"Dave","player":4,"level":null,"colour":"red","away":false,"timeouts":0},{"name":"Carol","player":3,"level":null,"colour":"blue","away":false,"timeouts":0}],"since":1767225600.0001,"phase":"playing","ending":null,"deal":{"record":{"format":1,"game":"zebra","rules":{"shown":"value","unclaimed":"discard","colour_change":"own_card"},"specials":["double change","change double"],"points":"4B 2B 1W 4W 2W","gambles":"-1 -3 +2 -1 x2","moves":[]},"pending":{"1":"B3"}},"number":1,"salt":"acab1a6bc69d4bd8b3fa7aa7e1fab9d7","seal":"65c6bfa311d00b796b4817fdc40c0660ca2351bdb3d28622da9af7d45a307fb5","decision":1,"nudged":false,"scores":[],"follows":null,"invited":[],"voided":[],"former":[],"next_up":[],"barred":[],"host_acted_at":0,"lapsed":false,"occasion":"night:50124479645515:1","closing":false,"briefed":[]}',1,1,NULL,NULL,0);
INSERT INTO "tables" VALUES(1728012693794435152,2,0,0,NULL,1767830421.0029,'{"v":2,"place":{"guild_id":0,"channel_id":0,"name":"","language":"en","chip_name":"","parent_id":null,"books":"none","displays":["dms","private"]},"terms":{"game":"daidi","rules":{},"stake":1,"deals":1,"turn_seconds":60,"level":"expert","hints":false,"solo_clock":false,"steady":true},"host":5,"seats":[{"name":"","player":null,"level":"expert","colour":"","away":false,"timeouts":0},{"name":"Erin","player":5,"level":null,"colour":"","away":false,"timeouts":0},{"name":"","player":null,"level":"expert","colour":"","away":false,"timeouts":0},{"name":"","player":null,"level":"expert","colour":"","away":false,"timeouts":0}],"since":1767225621.0029,"phase":"playing","ending":null,"deal":{"record":{"format":1,"game":"daidi","rules":{},"stake":1,"hands":["5H 6S 7C 9C 10D 10C 10S JD JC KC KH AC 2D","6H 8H 9H 10H JH JS QD QC QS KD AH 2H 2S","4D 4C 5D 5C 5S 6C 7D 7H 7S 8C 9D KS AS","3D 3C 3H 3S 4H 4S 6D 8D 8S 9S QH AD 2C"],"pile":"","moves":["3D 3C 3H 3S 6D","pass"]},"pending":{}},"number":1,"salt":"d95bafc8f2a4d27bdcf4bb99f4bea973","seal":"93b97268d6678440a9289f77adc91e0956ffabcced048ac47ef9439868739dea","decision":3,"nudged":false,"scores":[],"follows":null,"invited":[],"voided":[],"former":[],"next_up":[],"barred":[],"host_acted_at":0,"lapsed":false,"occasion":"daily:2026-01-01","closing":false,"briefed":[]}',1,0,NULL,NULL,0);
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
INSERT INTO "tickets" VALUES(5,'zebra',1767225621.2009,1000000,'not_made',0.0,1456074443980800035,1456074532900044803);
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
    last_deal BIGINT NOT NULL, solo_deals BIGINT NOT NULL DEFAULT 0, solo_wins BIGINT NOT NULL DEFAULT 0, solo_score BIGINT NOT NULL DEFAULT 0, stakes BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, game, period, player_id)
) WITHOUT ROWID;
CREATE TABLE workers (
    id BIGINT PRIMARY KEY,
    address TEXT NOT NULL,
    beat_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX tables_by_guild ON tables (guild_id);
CREATE INDEX tables_by_channel ON tables (channel_id);
CREATE INDEX sitting_by_table ON sitting (table_id);
CREATE INDEX ledger_by_guild ON ledger (guild_id, id);
CREATE INDEX balances_by_player ON balances (player_id);
CREATE INDEX deals_by_day ON deals (guild_id, local_at) WHERE local_at IS NOT NULL;
CREATE INDEX deals_with_occasion ON deals (guild_id, deal, occasion) WHERE occasion <> '';
CREATE INDEX ledger_by_deal ON ledger (guild_id, deal, id);
CREATE INDEX best_wins ON results (guild_id, player_id, game, solo, score, deal) WHERE won = 1;
CREATE INDEX members_by_player ON members (player_id);
CREATE INDEX tables_by_parent ON tables (parent_id);
CREATE UNIQUE INDEX one_rematch ON tables (follows);
CREATE INDEX daily_entries_by_player ON daily_entries (player_id, day);
CREATE INDEX nights_by_guild ON nights (guild_id, since);
CREATE UNIQUE INDEX one_night ON nights (channel_id) WHERE is_open = 1;
COMMIT;
