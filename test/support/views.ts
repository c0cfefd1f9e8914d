import Database from "better-sqlite3";

/** Every public view's rows, as sorted lines of JSON, after checking the file's integrity. */
export function readViews(path) {
  const database = new Database(path, { fileMustExist: true });
  try {
    const problems = [...database.pragma("integrity_check"), ...database.pragma("foreign_key_check")];
    if (JSON.stringify(problems) !== '[{"integrity_check":"ok"}]') throw new Error(JSON.stringify(problems));
    const views = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'view' AND name NOT GLOB '_*'");
    const linesOf = (view) =>
      Array.from(database.prepare(`SELECT * FROM ${view}`).iterate(), (row) => JSON.stringify(row));
    return Object.fromEntries(
      views
        .pluck()
        .all()
        .map((view) => [view, linesOf(view).sort()]),
    );
  } finally {
    database.close();
  }
}
