import {
  copyFileSync,
  existsSync,
  linkSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { setTimeout } from "node:timers/promises";
import Database from "better-sqlite3";
import { beforeAll, describe, expect, it } from "vitest";
import { readViews } from "../support/views.js";
import { workspace } from "../support/workspace.js";

const { child, write, run, refusal, start, path } = workspace();

const WRITERS = [
  ["run", "Ada"],
  ["merge", "ours.db"],
];
const READERS = [
  ["show"],
  ["provenance"],
  ["plot", "--out", "figure.svg"],
  ["report", "--out", "report.html"],
  ["export", "--out", "tables"],
];

/** Each file's bytes and time of change, so that a stray journal or a rewrite shows. */
const contentsOf = (folder) =>
  readdirSync(path(folder)).map((file) => [
    file,
    statSync(path(folder, file)).mtimeMs,
    readFileSync(path(folder, file), "base64"),
  ]);

beforeAll(() => {
  child("Ada", { utterances: 40 });
  run("compare", "Ada", "--shuffles", "3", "--db", "ours.db");
});

describe("a file that is not ours to use is refused and left untouched:", () => {
  const makers = {
    "a transcript": (file) => copyFileSync(path("Ada", readdirSync(path("Ada"))[0]), file),
    "a file of one byte": (file) => writeFileSync(file, "\n"),
    "another program's database, with changes still in its log": (file) => {
      const database = new Database(path("live.db"));
      database.exec("PRAGMA journal_mode = wal; CREATE TABLE notes (text); INSERT INTO notes VALUES ('mine')");
      for (const suffix of ["", "-wal"]) copyFileSync(path(`live.db${suffix}`), `${file}${suffix}`);
      database.close();
    },
    "ours, with a table's columns changed": (file) => {
      copyFileSync(path("ours.db"), file);
      new Database(file).exec("ALTER TABLE _plans ADD COLUMN mine").close();
    },
    "a newer format": (file) => {
      copyFileSync(path("ours.db"), file);
      new Database(file).exec("PRAGMA user_version = 999").close();
    },
  };

  const messages = {
    "ours, with a table's columns changed": /the table _plans is missing or has been changed/,
    "a newer format": /format 999.*Upgrade/,
  };

  it.each(Object.keys(makers))("%s", (kind) => {
    const file = write(`${kind}/file.db`, "");
    makers[kind](file);
    const before = contentsOf(kind);
    const commands = [...[...WRITERS, READERS[0]].map((command) => [...command, "--db", file]), ["merge", file]];
    for (const command of commands) expect(refusal(...command)).toMatch(messages[kind] ?? /not a framelearn database/);
    expect(contentsOf(kind)).toEqual(before);
    expect(existsSync(path("results.db"))).toBe(false);
  });
});

describe("--db", () => {
  it("cannot name an input, by any path", () => {
    copyFileSync(path("ours.db"), write("inputs/shard.db", ""));
    write("inputs/study.toml", "top = 5");
    symlinkSync(path("inputs/shard.db"), path("soft.db"));
    linkSync(path("inputs/shard.db"), path("hard.db"));
    const before = contentsOf("inputs");
    for (const db of ["./inputs/../inputs/shard.db", "soft.db", "hard.db"])
      expect(refusal("merge", "ours.db", "inputs/shard.db", "--db", db)).toContain("inputs/shard.db is an input");
    for (const command of ["sim", "slurm"])
      expect(refusal(command, "inputs/study.toml", "--db", "inputs/study.toml")).toContain("left untouched");
    expect(contentsOf("inputs")).toEqual(before);
  });

  it.each([
    ["", "cannot be the name"],
    [":memory:", "cannot be the name"],
    ["Ada", "this is a folder"],
    ["nowhere/results.db", "the folder nowhere does not exist"],
    ["ours.db/results.db", "the folder ours.db does not exist"],
  ])("cannot be %j", (db, message) => {
    expect(refusal("run", "Ada", "--db", db)).toContain(message);
  });

  it("is refused without waiting for standard input", async () => {
    const { status, stderr } = await start("run", "-", "--db", "nowhere/results.db").ended;
    expect([status, stderr]).toEqual([1, expect.stringContaining("the folder nowhere does not exist")]);
  });

  it("may have tables and views of the user's own", () => {
    copyFileSync(path("ours.db"), path("mine.db"));
    new Database(path("mine.db")).exec("CREATE TABLE _notes (text); CREATE VIEW mine AS SELECT * FROM gone").close();
    expect(run("show", "--db", "mine.db")).toContain("Ada");
  });
});

describe("a command that only reads", () => {
  it.each(READERS.map((command) => [command[0], command]))(
    "%s neither creates a database nor changes one",
    (_, command) => {
      expect(refusal(...command, "--db", "absent.db")).toContain("no such database");
      expect(existsSync(path("absent.db"))).toBe(false);
      copyFileSync(path("ours.db"), write("read/results.db", ""));
      const before = contentsOf("read");
      run(...command, "--db", "read/results.db");
      expect(contentsOf("read")).toEqual(before);
    },
  );
});

describe("several commands that write to one database", () => {
  it("all succeed, from its creation on, and leave what they would one at a time", async () => {
    write("study.toml", 'corpora = "Ada"\norderings = "utterances"\nshuffles = 30\ntop = [5, 6]');
    const commands = [["sim", "study.toml"], ["sim", "study.toml"], ...WRITERS];
    const endings = await Promise.all(commands.map((command) => start(...command, "--db", "together.db").ended));
    for (const { status, stderr } of endings) expect(status, stderr).toBe(0);
    for (const command of commands) run(...command, "--db", "in-turn.db");
    expect(readViews(path("together.db"))).toEqual(readViews(path("in-turn.db")));
  });

  it("wait for another program's lock", async () => {
    run("run", "Ada", "--top", "2", "--db", "locked.db");
    const holder = new Database(path("locked.db")).exec("BEGIN IMMEDIATE");
    const waiting = WRITERS.map((command) => start(...command, "--db", "locked.db").ended);
    expect(await Promise.race([...waiting, setTimeout(1500, "still waiting")])).toBe("still waiting");
    holder.exec("COMMIT").close();
    for (const { status, stderr } of await Promise.all(waiting)) expect(status, stderr).toBe(0);
  });
});
