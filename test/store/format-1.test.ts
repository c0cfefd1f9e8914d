import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readViews } from "../support/views.js";
import { ROOT, workspace } from "../support/workspace.js";

/** Made by the first release from format-1.toml. Once that is out, the file is never made again. */
const RELEASED = join(ROOT, "test/store/format-1.db");

function withCopy() {
  const space = workspace();
  for (const name of ["released.db", "results.db"]) copyFileSync(RELEASED, space.path(name));
  return space;
}

describe("a database of format 1", () => {
  it("can be shown, reported, exported and traced", () => {
    const { run, path, query } = withCopy();
    const [{ frame }] = query("SELECT frame FROM categories JOIN experiments USING (run) WHERE variant = 'order'");
    expect(run("show", "--frame", frame, "--step", "1")).toMatch(/synthetic/);
    expect(run("provenance")).toContain('name = "format 1"');
    run("report", "--out", "report.html");
    expect(readFileSync(path("report.html"), "utf8")).toContain(frame);
    run("export", "--out", "tables");
    const [{ rows }] = query("SELECT count(*) AS rows FROM scores", "released.db");
    expect(readFileSync(path("tables/scores.csv"), "utf8").trimEnd().split("\n")).toHaveLength(rows + 1);
  });

  it("takes new runs, and keeps every row and column of every view", () => {
    const { run, path, query } = withCopy();
    expect(run("run", "--top", "7", "--steps", "1")).toContain("Stored 1 run");
    for (const [view, released] of Object.entries(readViews(path("released.db")))) {
      const columns = query(`PRAGMA table_info(${view})`, "released.db").map(({ name }) => `"${name}"`);
      const now = new Set(query(`SELECT ${columns} FROM ${view}`).map((row) => JSON.stringify(row)));
      expect(
        released.filter((row) => !now.has(row)),
        view,
      ).toEqual([]);
    }
  });

  it("has the tables of a new database, unless the format's number has been raised", () => {
    const { run, query } = withCopy();
    run("run", "--steps", "1", "--db", "new.db");
    const [released, current] = ["released.db", "new.db"].map((db) => ({
      format: query("PRAGMA user_version", db)[0].user_version,
      tables: query("SELECT sql FROM sqlite_schema WHERE type != 'view' ORDER BY name", db),
    }));
    expect(released.format).toBe(1);
    if (current.format === 1) expect(current.tables).toEqual(released.tables);
  });
});
