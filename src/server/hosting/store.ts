import type { Moment } from "../../words/online/attendance.ts";
import { CHAT_LIMITS, type ChatLine } from "../../words/online/chat.ts";
import type { HostedRecord } from "../../words/online/record.ts";
import type { Device, Settings } from "../../words/online/requests.ts";
import type { RecordedMove } from "../../words/rules/game.ts";
import { type OpenDatabase, openDatabase, transact } from "./database.ts";

/** What has become of a game since it was last stored. */
export interface Change {
  readonly id: string;
  readonly record: HostedRecord;
  /** Whether the game has never been stored. */
  readonly isNew: boolean;
  /**
   * How many of the stored turns stay, with `turns` added after them. It is all of them or, after a take-back, none.
   */
  readonly kept: number;
  readonly turns: readonly RecordedMove[];
  /** The new lines of its chat. */
  readonly lines: readonly ChatLine[];
  readonly awaitsBot: boolean;
  /** Milliseconds since 1970. */
  readonly expires: number;
}

export interface StoredDevice extends Device {
  /** The origin of the page that subscribed, if a browser sent the request. */
  readonly site?: string;
}

const QUERIES = {
  record: "SELECT record FROM games WHERE id = ?",
  settings: "SELECT settings FROM settings WHERE game = ?",
  turns: "SELECT turn FROM turns WHERE game = ? ORDER BY number",
  count: "SELECT count(*) FROM games",
  awaiting: "SELECT id FROM games WHERE awaits = ?",
  uptime: "SELECT milliseconds FROM uptime",
  putGame: `INSERT INTO games VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
            SET record = excluded.record, awaits = excluded.awaits, expires = excluded.expires`,
  addSettings: "INSERT INTO settings VALUES (?, ?)",
  dropTurns: "DELETE FROM turns WHERE game = ?",
  addTurn: "INSERT INTO turns VALUES (?, ?, ?)",
  dropExpired: "DELETE FROM games WHERE expires <= ? AND id NOT IN (SELECT value FROM json_each(?)) RETURNING id",
  setUptime: "UPDATE uptime SET milliseconds = ?",
  chat: "SELECT line FROM chat WHERE game = ? ORDER BY number",
  addLine: "INSERT INTO chat VALUES (?, ?, ?)",
  dropLines: "DELETE FROM chat WHERE game = ? AND number <= ?",
  devices: "SELECT device FROM devices WHERE key = ?",
  // A device subscribes again at each visit. If nothing has changed, nothing is written, and no disk is waited for.
  putDevice: `INSERT INTO devices VALUES (?, ?, ?) ON CONFLICT DO UPDATE
              SET device = excluded.device WHERE device != excluded.device`,
  dropDevice: "DELETE FROM devices WHERE key = ? AND endpoint = ?",
  dropOlderDevices: `DELETE FROM devices WHERE rowid IN
                     (SELECT rowid FROM devices WHERE key = ? ORDER BY rowid DESC LIMIT -1 OFFSET CAST(? AS INTEGER))`,
  dropEndpoint: "DELETE FROM devices WHERE endpoint = ?",
  dropUnseatedDevices: `DELETE FROM devices WHERE key NOT IN (SELECT value ->> 'key'
                        FROM games, json_each(iif(json_valid(record), record, '{}'), '$.places')
                        WHERE value ->> 'key' NOT NULL)`,
  pushKeys: "SELECT keys FROM push_keys",
  addPushKeys: "INSERT INTO push_keys VALUES (?)",
};

type Query = keyof typeof QUERIES;
type Value = string | number | null;
type Statement = ReturnType<OpenDatabase["connection"]["prepare"]>;

/** The SQL for the hosted games. Once `write` has returned, its changes outlast a crash or a power cut. */
export class GameStore {
  readonly #database: OpenDatabase;
  readonly #statements = new Map<Query, Statement>();
  readonly #uptimeAtZero: number;

  /** @param data The data folder. */
  constructor(data: string) {
    this.#database = openDatabase(data);
    this.#uptimeAtZero = this.#column<number>("uptime")[0] - performance.now();
  }

  /**
   * For how many milliseconds servers have run on these games. The players' clocks go by it, so they
   * stand still while the server is down, and take no notice when the computer's clock is set.
   */
  get uptime(): number {
    return Math.round(this.#uptimeAtZero + performance.now());
  }

  get now(): Moment {
    return { uptime: this.uptime, date: Date.now() };
  }

  get size(): number {
    return this.#column<number>("count")[0];
  }

  recordOf(id: string): HostedRecord | undefined {
    const [record] = this.#parsed<Omit<HostedRecord, "settings">>("record", id);
    return record && { ...record, settings: this.settingsOf(id) as Settings };
  }

  settingsOf(id: string): Settings | undefined {
    return this.#parsed<Settings>("settings", id)[0];
  }

  turnsOf(id: string): RecordedMove[] {
    return this.#parsed("turns", id);
  }

  chatOf(id: string): ChatLine[] {
    return this.#parsed("chat", id);
  }

  devicesOf(key: string): StoredDevice[] {
    return this.#parsed("devices", key);
  }

  /** Has a device told of what happens to the seats of these keys. Each key keeps only its latest `limit` devices. */
  addDevice(keys: readonly string[], device: StoredDevice, limit: number): void {
    transact(this.#database.connection, () => {
      for (const key of keys) {
        this.#run("putDevice", key, device.endpoint, JSON.stringify(device));
        this.#run("dropOlderDevices", key, limit);
      }
    });
  }

  /** Forgets a device for these keys or, if none are named, for all. */
  removeDevice(endpoint: string, keys?: readonly string[]): void {
    transact(this.#database.connection, () => {
      if (keys) for (const key of keys) this.#run("dropDevice", key, endpoint);
      else this.#run("dropEndpoint", endpoint);
    });
  }

  /** The server's keys for Web Push. They are made once, and kept with the games so that a backup has them too. */
  pushKeys<Keys>(make: () => Keys): Keys {
    if (this.#column("pushKeys").length === 0) this.#run("addPushKeys", JSON.stringify(make()));
    return this.#parsed<Keys>("pushKeys")[0];
  }

  /** The games in which it is a bot's turn, or a clock runs. */
  awaiting(what: "bot" | "clock"): string[] {
    return this.#column("awaiting", what);
  }

  /** Stores the uptime and all the changes, or throws and stores nothing. */
  write(changes: readonly Change[]): void {
    transact(this.#database.connection, () => {
      for (const { id, record, isNew, kept, turns, lines, awaitsBot, expires } of changes) {
        const awaits = awaitsBot ? "bot" : record.clocks?.running ? "clock" : null;
        this.#run("putGame", id, JSON.stringify({ ...record, settings: undefined }), awaits, expires);
        if (isNew) this.#run("addSettings", id, JSON.stringify(record.settings));
        if (kept === 0) this.#run("dropTurns", id);
        for (const [index, { move, drawn, phonies }] of turns.entries()) {
          this.#run("addTurn", id, kept + index, JSON.stringify({ move, drawn, phonies }));
        }
        for (const line of lines) {
          this.#run("addLine", id, line.number, JSON.stringify(line));
          this.#run("dropLines", id, line.number - CHAT_LIMITS.linesKept);
        }
      }
      this.#run("setUptime", this.uptime);
    });
  }

  /** Deletes the games whose time is up, except those to spare, and returns their ids. */
  removeExpired(spared: readonly string[]): string[] {
    const ids = this.#column<string>("dropExpired", Date.now(), JSON.stringify(spared));
    if (ids.length > 0) this.#run("dropUnseatedDevices");
    return ids;
  }

  /** Leaves all in the one file, ready to be copied. */
  close(): void {
    try {
      this.#database.connection.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } finally {
      this.#database.close();
    }
  }

  #parsed<Result>(query: Query, ...values: Value[]): Result[] {
    return this.#column<string>(query, ...values).map((json) => JSON.parse(json));
  }

  #column<Result extends Value>(query: Query, ...values: Value[]): Result[] {
    return (this.#statement(query).raw().all(values) as [Result][]).map(([value]) => value);
  }

  #run(query: Query, ...values: Value[]): void {
    this.#statement(query).run(values);
  }

  #statement(query: Query): Statement {
    const statement = this.#statements.get(query) ?? this.#database.connection.prepare(QUERIES[query]);
    this.#statements.set(query, statement);
    return statement;
  }
}
