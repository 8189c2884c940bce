-- The games of a server whose schema was at version 2, on 1 January 2027: a game and its rematch.
-- Its tokens and keys were made for this sample, and open nothing else.
PRAGMA user_version = 2;
CREATE TABLE games (
     id TEXT PRIMARY KEY,
     record TEXT NOT NULL,     -- a HostedRecord, as JSON
     awaits TEXT,              -- 'bot' on a bot's turn, 'clock' while a clock runs
     expires INTEGER NOT NULL  -- milliseconds since 1970
   ) STRICT;
CREATE INDEX games_awaiting ON games (awaits) WHERE awaits IS NOT NULL;
CREATE TABLE turns (
     game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
     number INTEGER NOT NULL,
     turn TEXT NOT NULL,       -- a RecordedMove, as JSON
     PRIMARY KEY (game, number)
   ) STRICT, WITHOUT ROWID;
CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;
CREATE TABLE settings (
     game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
     settings TEXT NOT NULL    -- as JSON. They are most of a record and never change, so they are kept apart from it.
   ) STRICT;
CREATE TABLE chat (
     game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
     number INTEGER NOT NULL,
     line TEXT NOT NULL,       -- a ChatLine, as JSON
     PRIMARY KEY (game, number)
   ) STRICT, WITHOUT ROWID;
CREATE TABLE devices (
     key TEXT NOT NULL,        -- the hash of a token, which holds a seat in a game and in its rematches
     endpoint TEXT NOT NULL,
     device TEXT NOT NULL,     -- a StoredDevice, as JSON
     UNIQUE (key, endpoint)
   ) STRICT;
CREATE INDEX devices_by_endpoint ON devices (endpoint);
CREATE TABLE push_keys (keys TEXT NOT NULL) STRICT;
INSERT INTO games VALUES ('6pxkavUlamqSxtLV', '{"places":[{"name":"Ada","key":"wrFRx_G3dy0oqS5CMLzblyIlyVEM8BbQfksXL0ZxG0E"},{"name":"Żaneta","key":"ddcrRMv9ucLndluw7ubaI5rVwxWDflSXu9nH3nnsylc"}],"host":0,"aids":[null,{"hints":true,"lookup":true,"headStart":50}],"seatRevision":2,"dealt":"WHEOIGEIOTPIEE","revision":2,"takeBacks":0,"clocks":null,"proposals":{"count":1,"open":null,"refused":[]},"rematch":"WAZKkVlBf_7zKFdk","attendance":{"turnSince":1798761600000,"proposalSince":1798761600000,"absences":[]},"mutes":[],"tally":{"games":0,"wins":[]},"standing":{"phase":"over","scores":[0,50],"mover":0}}', NULL, 1801353600000);
INSERT INTO games VALUES ('WAZKkVlBf_7zKFdk', '{"places":[{"name":"Żaneta","key":"ddcrRMv9ucLndluw7ubaI5rVwxWDflSXu9nH3nnsylc"},{"name":"Ada","key":"wrFRx_G3dy0oqS5CMLzblyIlyVEM8BbQfksXL0ZxG0E"}],"host":1,"aids":[{"hints":true,"lookup":true,"headStart":50},null],"seatRevision":1,"dealt":"EAEXNPIRAYVATE","revision":2,"takeBacks":0,"clocks":null,"proposals":{"count":0,"open":null,"refused":[]},"rematch":null,"attendance":{"turnSince":1798761600000,"proposalSince":0,"absences":[]},"mutes":[{"by":0,"seat":1}],"tally":{"games":1,"wins":[1,0]},"standing":{"phase":"playing","scores":[54,0],"mover":1}}', NULL, 1801353600000);
INSERT INTO turns VALUES ('6pxkavUlamqSxtLV', 0, '{"move":{"kind":"resign","seat":0},"drawn":"","phonies":[]}');
INSERT INTO turns VALUES ('WAZKkVlBf_7zKFdk', 0, '{"move":{"kind":"play","tiles":[{"row":7,"column":7,"letter":"A"},{"row":7,"column":8,"letter":"E"}]},"drawn":"RD","phonies":[]}');
INSERT INTO uptime VALUES (960);
INSERT INTO settings VALUES ('6pxkavUlamqSxtLV', '{"rules":{"layout":{"name":"standard","rows":["T..d...T...d..T",".D...t...t...D.","..D...d.d...D..","d..D...d...D..d","....D.....D....",".t...t...t...t.","..d...d.d...d..","T..d...D...d..T","..d...d.d...d..",".t...t...t...t.","....D.....D....","d..D...d...D..d","..D...d.d...D..",".D...t...t...D.","T..d...T...d..T"],"start":[7,7]},"tiles":{"name":"en","kinds":[["A",9,1],["B",2,3],["C",2,3],["D",4,2],["E",12,1],["F",2,4],["G",3,2],["H",2,4],["I",9,1],["J",1,8],["K",1,5],["L",4,1],["M",2,3],["N",6,1],["O",8,1],["P",2,3],["Q",1,10],["R",6,1],["S",4,1],["T",6,1],["U",4,1],["V",2,4],["W",2,4],["X",1,8],["Y",2,4],["Z",1,10],["?",2,0]]},"letterValues":true,"chosenExchange":true,"premiums":true,"finiteBag":true,"blanks":true,"saving":true,"undo":true,"checkWords":false,"bingoBonus":50,"challenge":"void","goingOut":"transfer","stall":"scoreless","exchangeLimit":null},"lexicon":"en","minutes":null,"days":3}');
INSERT INTO settings VALUES ('WAZKkVlBf_7zKFdk', '{"rules":{"layout":{"name":"standard","rows":["T..d...T...d..T",".D...t...t...D.","..D...d.d...D..","d..D...d...D..d","....D.....D....",".t...t...t...t.","..d...d.d...d..","T..d...D...d..T","..d...d.d...d..",".t...t...t...t.","....D.....D....","d..D...d...D..d","..D...d.d...D..",".D...t...t...D.","T..d...T...d..T"],"start":[7,7]},"tiles":{"name":"en","kinds":[["A",9,1],["B",2,3],["C",2,3],["D",4,2],["E",12,1],["F",2,4],["G",3,2],["H",2,4],["I",9,1],["J",1,8],["K",1,5],["L",4,1],["M",2,3],["N",6,1],["O",8,1],["P",2,3],["Q",1,10],["R",6,1],["S",4,1],["T",6,1],["U",4,1],["V",2,4],["W",2,4],["X",1,8],["Y",2,4],["Z",1,10],["?",2,0]]},"letterValues":true,"chosenExchange":true,"premiums":true,"finiteBag":true,"blanks":true,"saving":true,"undo":true,"checkWords":false,"bingoBonus":50,"challenge":"void","goingOut":"transfer","stall":"scoreless","exchangeLimit":null},"lexicon":"en","minutes":null,"days":3}');
INSERT INTO chat VALUES ('WAZKkVlBf_7zKFdk', 1, '{"number":1,"seat":0,"nonce":"a","date":1798761600000,"text":"Twój ruch!"}');
INSERT INTO devices VALUES ('ddcrRMv9ucLndluw7ubaI5rVwxWDflSXu9nH3nnsylc', 'http://127.0.0.1:40141/push', '{"endpoint":"http://127.0.0.1:40141/push","keys":{"p256dh":"BOmxm7wgwoUZO2HFN-c5pfjB2MXIlFVtLKSSwdTKhEvEgIhubLU_C8TgWXJiiq7agkJD4LUTVPEsvZEAPS8k4DQ","auth":"Wh6Z-qZiKuQvNgY7fiPVMA"},"language":"pl","silent":true}');
INSERT INTO push_keys VALUES ('{"publicKey":"BJD7YNsZHYkDHc-3YdGo8PzTILvrNwiH264uEjQIohCNB7ePF22NInc0Zog6LaX3g0OPVTzpzOwlAiE4xz_JJeM","privateKey":"YNi7W40VExqOk8YIl0RWCRHZwRUgyF3l2ExBQGg0WlY"}');
