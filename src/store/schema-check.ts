import type Sqlite from "better-sqlite3";
import { TABLES } from "./tables.js";
import { VIEWS } from "./views.js";

/** The first of our tables and views that a database lacks, or has with other columns. It uses up an empty database. */
export function findAltered(database: Sqlite.Database, scratch: Sqlite.Database): string | undefined {
  const expected = describeSchema(scratch.exec(`${TABLES} ${VIEWS}`));
  scratch.close();
  const found = describeSchema(database);
  return [...expected.keys()].find((name) => found.get(name) !== expected.get(name));
}

/** Views go by name alone, since a later release may define one better. */
function describeSchema(database: Sqlite.Database): Map<string, string> {
  const rows = database.prepare<[], [string, string]>(
    `SELECT 'the ' || type || ' ' || name,
            CASE WHEN type = 'table' AND name GLOB '_*' THEN (SELECT group_concat(name) FROM pragma_table_info(s.name)) ELSE '' END
     FROM sqlite_schema s WHERE type IN ('table', 'view')`,
  );
  return new Map(rows.raw().all());
}
