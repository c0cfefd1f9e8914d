import { accessSync, closeSync, constants, existsSync, openSync, readSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import type Sqlite from "better-sqlite3";
import { FramelearnError, messageOf } from "../base/errors.js";
import { atPath } from "../base/files.js";
import { findAltered } from "./schema-check.js";
import { TABLES } from "./tables.js";
import { VIEWS } from "./views.js";

export type Database = Sqlite.Database;

export const FORMAT_VERSION = 1;
/** "FRML", which marks the file as ours. */
const APPLICATION_ID = 0x46524d4c;
const APPLICATION_ID_OFFSET = 68;
/** How long to wait for another command that is using the same database. */
const BUSY_MILLISECONDS = 600_000;

/** Opens a results database, creating it if there is none. It keeps SQLite's rollback journal, as WAL is unsafe on network disks. */
export function openForWriting(path: string): Database {
  requireWritable(path);
  return open(path, (database) => {
    if (!isBlank(database)) return;
    // Checked again under the lock, since another command may be creating it too.
    database.transaction(() => isBlank(database) && create(database)).immediate();
  });
}

/** Refuses a path that results cannot go to, without creating anything. */
export function requireWritable(path: string): void {
  // SQLite would take the first two for a database that vanishes, and its driver trims a name.
  if (path === "" || path === ":memory:" || path !== path.trim())
    throw new FramelearnError(`"${path}" cannot be the name of a database. Name a file with --db.`);
  if (!existsSync(`${dirname(path)}/`))
    throw new FramelearnError(`${path}: the folder ${dirname(path)} does not exist.`);
  if (existsSync(path)) requireOurMark(path);
}

/** Refuses now whatever `openForWriting` would refuse later, and makes no new file. */
export function tryWriting(path: string): void {
  requireWritable(path);
  atPath(path, () => accessSync(dirname(path), constants.W_OK));
  if (existsSync(path)) openForWriting(path).close();
}

/** Opens an existing results database, and cannot change it. */
export function openForReading(path: string): Database {
  if (!existsSync(path))
    throw new FramelearnError(
      `${path}: there is no such database. Make one with "framelearn run", or name one with --db.`,
    );
  requireOurMark(path);
  // Not opened read-only, because then SQLite could not roll back a write that was killed.
  return open(path, (database) => {
    database.pragma("query_only = true");
    if (isBlank(database)) throw new FramelearnError(`${path}: it holds no results yet.`);
  });
}

/** Runs some work on a database, closes it, and explains SQLite's failures. */
export async function using<Result>(
  database: Database,
  work: (database: Database) => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work(database);
  } catch (error) {
    throw explainFailure(error, database.name);
  } finally {
    database.close();
  }
}

function open(path: string, prepare: (database: Database) => void): Database {
  const database = connect(path);
  try {
    prepare(database);
    requireOurFormat(database, path);
    return database;
  } catch (error) {
    database.close();
    throw explainFailure(error, path);
  }
}

/** Looks before SQLite does, which would tidy another program's journal, and takes a file of one byte for an empty one. */
function requireOurMark(path: string): void {
  const file = statSync(path);
  if (file.isDirectory()) throw new FramelearnError(`${path}: this is a folder, not a database.`);
  if (!file.isFile()) throw notOurs(path);
  const header = Buffer.alloc(APPLICATION_ID_OFFSET + 4);
  const descriptor = atPath(path, () => openSync(path, "r"));
  const length = readSync(descriptor, header);
  closeSync(descriptor);
  if (length > 0 && header.readUInt32BE(APPLICATION_ID_OFFSET) !== APPLICATION_ID) throw notOurs(path);
}

function connect(path: string): Database {
  try {
    const Connection: typeof Sqlite = createRequire(import.meta.url)("better-sqlite3");
    return new Connection(path, { timeout: BUSY_MILLISECONDS });
  } catch (error) {
    if (sqliteCode(error)) throw explainFailure(error, path);
    throw new FramelearnError(
      `SQLite could not be loaded (${messageOf(error).split("\n")[0]}). Build it with: npm install-scripts approve better-sqlite3; npm rebuild better-sqlite3`,
    );
  }
}

function isBlank(database: Database): boolean {
  return (
    database.pragma("application_id", { simple: true }) === 0 &&
    database.pragma("schema_version", { simple: true }) === 0
  );
}

function create(database: Database): void {
  database.exec(
    `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT_VERSION}; ${TABLES} ${VIEWS}`,
  );
}

function requireOurFormat(database: Database, path: string): void {
  const format = Number(database.pragma("user_version", { simple: true }));
  if (format > FORMAT_VERSION) {
    throw new FramelearnError(
      `${path}: it has format ${format}, and this framelearn reads up to format ${FORMAT_VERSION}. Upgrade framelearn.`,
    );
  }
  const altered = findAltered(database, connect(":memory:"));
  if (altered !== undefined)
    throw new FramelearnError(
      `${path}: ${altered} is missing or has been changed, so this is not a database of format ${FORMAT_VERSION}. It was left untouched. Name another file with --db.`,
    );
}

function notOurs(path: string): FramelearnError {
  return new FramelearnError(
    `${path}: this is not a framelearn database, and it was left untouched. Name another file with --db.`,
  );
}

function sqliteCode(error: unknown): string | undefined {
  return /^SQLITE_([A-Z]+)/.exec(String((error as { code?: unknown } | undefined)?.code))?.[1];
}

const EXPLANATIONS: Record<string, string> = {
  FULL: "the disk is full. What was stored before is whole; free some room and run the command again.",
  IOERR:
    "it could not be written or read, perhaps because the disk or your quota is full. What was stored before is whole.",
  BUSY: "another program has kept it locked for ten minutes.",
  CORRUPT: "the database is damaged or cut short.",
  READONLY: "it cannot be written to.",
  CANTOPEN: "it cannot be opened. Check the permissions of the file and its folder.",
};

/** SQLite's failures as messages for the user. Any other error is returned as it is. */
export function explainFailure(error: unknown, path: string): unknown {
  const code = sqliteCode(error) ?? "";
  if (code === "NOTADB") return notOurs(path);
  return code in EXPLANATIONS ? new FramelearnError(`${path}: ${EXPLANATIONS[code]}`) : error;
}
