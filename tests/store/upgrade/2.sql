-- Written by the release of format 2, with tables in play. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE balances (
    guild_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    chips BIGINT NOT NULL,
    receipts BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
INSERT INTO "balances" VALUES(1456074443980800013,1,-2,0);
INSERT INTO "balances" VALUES(1456074443980800013,3,2,0);
CREATE TABLE bigzebra_format (version BIGINT PRIMARY KEY);
INSERT INTO "bigzebra_format" VALUES(1);
INSERT INTO "bigzebra_format" VALUES(2);
CREATE TABLE books (
    guild_id BIGINT PRIMARY KEY,
    season BIGINT NOT NULL,
    deals BIGINT NOT NULL
);
INSERT INTO "books" VALUES(1456074443980800013,1,1);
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
INSERT INTO "deals" VALUES(1456074443980800013,1,'daidi',1,1767225600.0006,NULL,'[[3,null,"",false],[1,null,"",false]]','[[0],[2,-2],[[1,0,2]]]','[[22641,-1147],[-22641,-1147]]',3043034460426592273,1,1456074443980800030,'{"format":1,"game":"daidi","rules":{},"stake":1,"hands":["AS","4C 5C"],"pile":"","leader":0,"moves":["AS"],"salt":"85bb127c85442424cf438b1443c4e40e"}');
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
INSERT INTO "ledger" VALUES(1,1456074443980800013,'deal',1,1,3,2,1767225600.0006);
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    discord_id BIGINT UNIQUE,
    name TEXT NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    dm_channel_id BIGINT,
    preferences TEXT NOT NULL DEFAULT '{}'
);
INSERT INTO "players" VALUES(1,1456074443980800020,'Bob','en',1456074443980800032,'{"pictures": true, "four_colour": true, "by_suit": false, "auto_pass": false, "dms": true, "language": ""}');
INSERT INTO "players" VALUES(2,1456074443980800026,'Erin','en',NULL,'{}');
INSERT INTO "players" VALUES(3,1456074443980800018,'Alice','en',1456074443980800031,'{}');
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
    skill_change BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id, game, deal)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1456074443980800013,1,'daidi',1,0,-2,-2,-22641);
INSERT INTO "results" VALUES(1456074443980800013,3,'daidi',1,1,2,2,22641);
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
INSERT INTO "rivals" VALUES(1456074443980800013,'daidi',1,3,1,0,1,-2);
INSERT INTO "rivals" VALUES(1456074443980800013,'daidi',3,1,1,1,0,2);
CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL
);
INSERT INTO "servers" VALUES(1456074443980800013,'{"rules": {}, "stake": 1, "max_stake": 1000000, "turn_seconds": 120, "language": "", "chip_name": "peanuts", "channels": []}');
CREATE TABLE sitting (
    player_id BIGINT NOT NULL REFERENCES players (id),
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, table_id)
);
INSERT INTO "sitting" VALUES(2,4386145830623140775);
INSERT INTO "sitting" VALUES(3,116408277909264342);
INSERT INTO "sitting" VALUES(1,116408277909264342);
INSERT INTO "sitting" VALUES(3,2904616290821876118);
INSERT INTO "sitting" VALUES(1,2904616290821876118);
INSERT INTO "sitting" VALUES(3,3043034460426592273);
INSERT INTO "sitting" VALUES(1,3043034460426592273);
CREATE TABLE spots (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    slot TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (table_id, slot)
);
INSERT INTO "spots" VALUES(4386145830623140775,'table:0','{"channel_id": 1456074443980800027, "message_id": 1456074443980800043, "posted_at": 1767225600.0, "posts": 1, "token": "simcord_interaction_1456074443980800042", "token_at": 1767225600.0, "target": "@original", "barred": false, "decision": 0, "unsure": false, "saved_at": 1767225600.001}');
INSERT INTO "spots" VALUES(116408277909264342,'table:0','{"channel_id": 1456074443980800028, "message_id": 1456074443980800046, "posted_at": 1767225600.0, "posts": 1, "token": "simcord_interaction_1456074443980800045", "token_at": 1767225600.0, "target": "@original", "barred": false, "decision": 0, "unsure": false, "saved_at": 1767225600.001}');
INSERT INTO "spots" VALUES(116408277909264342,'hand:3','{"channel_id": 1456074443980800031, "message_id": 1456074443980800054, "posted_at": 1767225600.0, "posts": 1, "token": "", "token_at": 0, "target": "", "barred": false, "decision": 0, "unsure": false, "saved_at": 1767225600.0}');
INSERT INTO "spots" VALUES(116408277909264342,'hand:1','{"channel_id": 1456074443980800032, "message_id": 1456074443980800056, "posted_at": 1767225600.0, "posts": 1, "token": "", "token_at": 0, "target": "", "barred": false, "decision": 0, "unsure": false, "saved_at": 1767225600.0}');
INSERT INTO "spots" VALUES(2904616290821876118,'table:0','{"channel_id": 1456074443980800029, "message_id": 1456074443980800067, "posted_at": 1767225600.0, "posts": 1, "token": "simcord_interaction_1456074443980800066", "token_at": 1767225600.0, "target": "@original", "barred": false, "decision": 0, "unsure": false, "saved_at": 1767225600.001}');
INSERT INTO "spots" VALUES(2904616290821876118,'hand:3','{"channel_id": 1456074443980800031, "message_id": 1456074443980800075, "posted_at": 1767225600.000001, "posts": 1, "token": "", "token_at": 0, "target": "", "barred": false, "decision": 0, "unsure": false, "saved_at": 1767225600.000001}');
INSERT INTO "spots" VALUES(2904616290821876118,'hand:1','{"channel_id": 1456074443980800032, "message_id": 1456074443980800077, "posted_at": 1767225600.0001, "posts": 1, "token": "", "token_at": 0, "target": "", "barred": false, "decision": 0, "unsure": false, "saved_at": 1767225600.0001}');
INSERT INTO "spots" VALUES(3043034460426592273,'table:0','{"channel_id": 1456074443980800030, "message_id": 1456074443980800084, "posted_at": 1767225600.0002, "posts": 1, "token": "simcord_interaction_1456074443980800083", "token_at": 1767225600.0002, "target": "@original", "barred": false, "decision": 0, "unsure": false, "saved_at": 1767225600.0012}');
INSERT INTO "spots" VALUES(3043034460426592273,'hand:3','{"channel_id": 1456074443980800031, "message_id": 1456074443980800092, "posted_at": 1767225600.0003, "posts": 1, "token": "", "token_at": 0, "target": "", "barred": false, "decision": 0, "unsure": false, "saved_at": 1767225600.0003}');
INSERT INTO "spots" VALUES(3043034460426592273,'hand:1','{"channel_id": 1456074443980800032, "message_id": 1456074443980800094, "posted_at": 1767225600.0004, "posts": 1, "token": "", "token_at": 0, "target": "", "barred": false, "decision": 0, "unsure": false, "saved_at": 1767225600.0004}');
CREATE TABLE tables (
    id BIGINT PRIMARY KEY,
    version BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    busy_channel_id BIGINT UNIQUE,
    wake_at DOUBLE PRECISION NOT NULL,
    state TEXT NOT NULL
);
INSERT INTO "tables" VALUES(4386145830623140775,0,1456074443980800013,1456074443980800027,1456074443980800027,1767226200.0,'{"place":{"guild_id":1456074443980800013,"channel_id":1456074443980800027,"name":"lobby \u00b7 Test Guild","language":"en","chip_name":"peanuts","parent_id":null},"terms":{"game":"daidi","rules":{},"stake":3,"deals":1,"turn_seconds":120,"level":"normal","hints":true},"host":2,"seats":[{"name":"Erin","player":2,"level":null,"colour":"","away":false,"timeouts":0}],"since":1767225600.0,"phase":"lobby","ending":null,"deal":null,"number":0,"salt":"","seal":"","decision":0,"nudged":false,"scores":[],"follows":null,"invited":[]}');
INSERT INTO "tables" VALUES(116408277909264342,4,1456074443980800013,1456074443980800028,1456074443980800028,1767225615.0,'{"place":{"guild_id":1456074443980800013,"channel_id":1456074443980800028,"name":"daidi \u00b7 Test Guild","language":"en","chip_name":"peanuts","parent_id":null},"terms":{"game":"daidi","rules":{},"stake":2,"deals":1,"turn_seconds":120,"level":"normal","hints":true},"host":3,"seats":[{"name":"Alice","player":3,"level":null,"colour":"","away":false,"timeouts":0},{"name":"Bob","player":1,"level":null,"colour":"","away":false,"timeouts":0}],"since":1767225600.0,"phase":"playing","ending":null,"deal":{"record":{"format":1,"game":"daidi","rules":{},"stake":2,"hands":["3D 5D 9S","4C 6C 8C"],"pile":"","leader":0,"moves":["3D"]},"pending":{}},"number":1,"salt":"25ac4ea73af19d87ffaa94d5f5a4e6b1","seal":"812ebfdc5b1da4d2f16cdb5256dc4baee359fab2d2d43779d34fd7d4b30b1f8a","decision":3,"nudged":false,"scores":[],"follows":null,"invited":[]}');
INSERT INTO "tables" VALUES(2904616290821876118,3,1456074443980800013,1456074443980800029,1456074443980800029,1767225615.0,'{"place":{"guild_id":1456074443980800013,"channel_id":1456074443980800029,"name":"zebra \u00b7 Test Guild","language":"en","chip_name":"peanuts","parent_id":null},"terms":{"game":"zebra","rules":{"shown":"value","unclaimed":"discard","colour_change":"own_card"},"stake":1,"deals":1,"turn_seconds":120,"level":"normal","hints":true},"host":3,"seats":[{"name":"Alice","player":3,"level":null,"colour":"red","away":false,"timeouts":0},{"name":"Bob","player":1,"level":null,"colour":"blue","away":false,"timeouts":0}],"since":1767225600.0,"phase":"playing","ending":null,"deal":{"record":{"format":1,"game":"zebra","rules":{"shown":"value","unclaimed":"discard","colour_change":"own_card"},"specials":["12 double","12 change"],"points":"3W 4W 2B 3B 1W","gambles":"-2 +2 +3 x2 +1","moves":[]},"pending":{"0":"B3"}},"number":1,"salt":"a0ab94a4a109cc11d9ee3ddbbf397eba","seal":"eac80097e0d18aae48b115cb71aaa18930662ef84d7ea8d5033deb84c790078c","decision":1,"nudged":false,"scores":[],"follows":null,"invited":[]}');
INSERT INTO "tables" VALUES(3043034460426592273,4,1456074443980800013,1456074443980800030,1456074443980800030,1767225660.0006,'{"place":{"guild_id":1456074443980800013,"channel_id":1456074443980800030,"name":"match \u00b7 Test Guild","language":"en","chip_name":"peanuts","parent_id":null},"terms":{"game":"daidi","rules":{},"stake":1,"deals":2,"turn_seconds":120,"level":"normal","hints":true},"host":3,"seats":[{"name":"Alice","player":3,"level":null,"colour":"","away":false,"timeouts":0},{"name":"Bob","player":1,"level":null,"colour":"","away":false,"timeouts":0}],"since":1767225600.0006,"phase":"between_deals","ending":null,"deal":{"record":{"format":1,"game":"daidi","rules":{},"stake":1,"hands":["AS","4C 5C"],"pile":"","leader":0,"moves":["AS"]},"pending":{}},"number":1,"salt":"85bb127c85442424cf438b1443c4e40e","seal":"790d2b9762e95a8e697e5e94d4ff4b279e655a6fa155c2621eedd30941baaa33","decision":3,"nudged":false,"scores":[[2,-2]],"follows":null,"invited":[]}');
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
INSERT INTO "totals" VALUES(1456074443980800013,'daidi','2026-01',1,1,0,-2,-2,0,977359,98853,1);
INSERT INTO "totals" VALUES(1456074443980800013,'daidi','2026-01',3,1,1,2,2,0,1022641,98853,1);
INSERT INTO "totals" VALUES(1456074443980800013,'daidi','2026-W01',1,1,0,-2,-2,0,977359,98853,1);
INSERT INTO "totals" VALUES(1456074443980800013,'daidi','2026-W01',3,1,1,2,2,0,1022641,98853,1);
INSERT INTO "totals" VALUES(1456074443980800013,'daidi','all',1,1,0,-2,-2,0,977359,98853,1);
INSERT INTO "totals" VALUES(1456074443980800013,'daidi','all',3,1,1,2,2,0,1022641,98853,1);
INSERT INTO "totals" VALUES(1456074443980800013,'daidi','season-1',1,1,0,-2,-2,0,977359,98853,1);
INSERT INTO "totals" VALUES(1456074443980800013,'daidi','season-1',3,1,1,2,2,0,1022641,98853,1);
CREATE INDEX tables_by_guild ON tables (guild_id);
CREATE INDEX tables_by_channel ON tables (channel_id);
CREATE INDEX sitting_by_table ON sitting (table_id);
CREATE INDEX ledger_by_guild ON ledger (guild_id, id);
CREATE INDEX balances_by_player ON balances (player_id);
CREATE INDEX best_wins ON results (guild_id, player_id, game, score, deal) WHERE won = 1;
COMMIT;
