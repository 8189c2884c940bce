// Opens the SQLite database of the hosted games, and brings its schema up to date.
import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type Database from "libsql";
import { ServerError } from "../errors.ts";

type SqliteConnection = Database.Database;

/** Each takes the schema one version further. Add to the end; never change one that has been released. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE games (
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
   INSERT INTO uptime VALUES (0);`,
  // A turn is taken to have begun at its game's last change, which was 30 days before the game expires.
  `UPDATE games SET record = json_set(record,
     '$.aids', json((SELECT json_group_array(NULL) FROM json_each(record, '$.places'))),
     '$.seatRevision', 0,
     '$.attendance', json_object('turnSince', changed, 'proposalSince', changed, 'absences', json_array()),
     '$.mutes', json_array(),
     '$.tally', json_object('games', 0, 'wins', json_array()))
   FROM (SELECT id AS game, min(expires - 30 * 86400000, unixepoch() * 1000) AS changed FROM games)
   WHERE id = game AND json_valid(record);
   CREATE TABLE settings (
     game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
     settings TEXT NOT NULL    -- as JSON. They are most of a record and never change, so they are kept apart from it.
   ) STRICT;
   INSERT INTO settings SELECT id, record -> 'settings' FROM games
   WHERE json_valid(record) AND record -> 'settings' NOT NULL;
   UPDATE games SET record = json_remove(record, '$.settings') WHERE json_valid(record);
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
   CREATE TABLE push_keys (keys TEXT NOT NULL) STRICT;`,
];

/** A server that starts or stops and a backup can each lock the other out for a moment. */
export const WAIT_FOR_LOCKS = "PRAGMA busy_timeout = 5000";

/**
 * FULL has each commit wait for the disk, so that it outlasts a power cut. On macOS, that takes `fullfsync` too.
 * The cache of 16 MB holds the pages that a few thousand games in progress write to.
 */
const SETTINGS = `${WAIT_FOR_LOCKS}; PRAGMA cache_size = -16000;
  PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON`;

export interface OpenDatabase {
  readonly connection: SqliteConnection;
  close(): void;
}

export function databaseIn(data: string): string {
  return join(data, "hosting", "games.db");
}

/** Opens an SQLite file. The library is native code that some systems lack, so it is loaded only here. */
export function connect(file: string): SqliteConnection {
  const require = createRequire(import.meta.url);
  let Sqlite: typeof Database;
  try {
    Sqlite = require("libsql");
  } catch (error) {
    const { code, name } = error as NodeJS.ErrnoException;
    throw new ServerError("no-sqlite", { platform: `${process.platform}-${process.arch}`, reason: code ?? name });
  }
  return new Sqlite(file);
}

/** Throws unless the games in a data folder can be written, by this process alone. */
export function openDatabase(data: string, migrations = MIGRATIONS): OpenDatabase {
  const file = databaseIn(data);
  const folder = dirname(file);
  const opened: SqliteConnection[] = [];
  const open = (path: string, setUp: string): SqliteConnection => {
    const connection = connect(path);
    opened.unshift(connection);
    connection.exec(setUp);
    return connection;
  };
  const close = (): void => {
    for (const connection of opened) connection.close();
  };

  try {
    // The racks are in it, so other users of the computer are kept out.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // The system frees this lock however the process ends. On a file of its own, it lets a backup read the games.
    open(join(folder, "lock"), "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    const connection = open(file, SETTINGS);
    migrate(connection, migrations, file);
    return { connection, close };
  } catch (error) {
    close();
    throw error instanceof ServerError ? error : openingFault(error as NodeJS.ErrnoException, data, file);
  }
}

/** Does all of some work or none of it. The library's own wrapper would hide a full disk behind a failed rollback. */
export function transact(connection: SqliteConnection, work: () => void): void {
  connection.exec("BEGIN IMMEDIATE");
  try {
    work();
    connection.exec("COMMIT");
  } finally {
    if (connection.inTransaction) connection.exec("ROLLBACK");
  }
}

/** It writes even when there is nothing to do, which shows at the start whether it can. */
function migrate(connection: SqliteConnection, migrations: readonly string[], file: string): void {
  const [version] = connection.prepare("PRAGMA user_version").raw().get() as [number];
  if (version > migrations.length) throw new ServerError("data-newer", { database: file });
  transact(connection, () => {
    for (const migration of migrations.slice(version)) connection.exec(migration);
    connection.exec(`PRAGMA user_version = ${migrations.length}`);
  });
}

function openingFault({ code }: NodeJS.ErrnoException, folder: string, database: string): ServerError {
  if (code === "SQLITE_BUSY") return new ServerError("data-busy", { folder });
  if (code === "SQLITE_NOTADB" || code === "SQLITE_CORRUPT") return new ServerError("data-damaged", { database });
  // The library gives no code when it cannot open a file.
  return new ServerError("data-unwritable", { folder, reason: code || "SQLITE_CANTOPEN" });
}
