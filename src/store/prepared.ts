import type Sqlite from "better-sqlite3";
import type { Database } from "./database.js";

const statementsOf = new WeakMap<Database, Map<string, Sqlite.Statement>>();

/** A statement that is compiled once for each connection. Compiling costs far more than looking up one run. */
export function prepared<Parameters extends unknown[] = unknown[], Row = unknown>(
  database: Database,
  sql: string,
): Sqlite.Statement<Parameters, Row> {
  const statements = statementsOf.get(database) ?? new Map<string, Sqlite.Statement>();
  statementsOf.set(database, statements);
  if (!statements.has(sql)) statements.set(sql, database.prepare(sql));
  return statements.get(sql) as Sqlite.Statement<Parameters, Row>;
}
