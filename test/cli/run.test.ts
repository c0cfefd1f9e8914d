import { existsSync } from "node:fs";
import { readSessions, snapshot } from "framelearn";
import { describe, expect, test } from "vitest";
import { chat } from "../support/chat.js";
import { childes, describeWithChildes } from "../support/childes.js";
import { collect, frameLearner } from "../support/pipes.js";
import { workspace } from "../support/workspace.js";

const HEADLINE = "stage = 'merged' AND labels = 'standard' AND unit = 'token'";

describe("run", () => {
  test("with no input learns from the demo corpus, and calls it synthetic", () => {
    const { run, query } = workspace();
    const printed = run("run");
    expect(printed).toMatch(/^synthetic: 19 sessions, 1;06 to 3;00/);
    expect(printed).toMatch(/accuracy +[▁-█]{19}\n/);
    expect(query("SELECT DISTINCT child, synthetic FROM scores")).toEqual([{ child: "synthetic", synthetic: 1 }]);
  });

  test("stores exactly what the library's pipe gives", async () => {
    const { run, query } = workspace();
    run("run", "--top", "30", "--boundaries", "--overlap", "30%");
    const steps = await collect(
      readSessions().pipe(
        frameLearner({ count: { boundaries: true }, promote: { top: 30 }, merge: { overlap: 0.3 } }),
        snapshot(),
      ),
    );
    const rows = query("SELECT * FROM scores");
    expect(rows).toHaveLength(steps.length * 8);
    for (const row of rows) {
      const { ageMonths, words, scores } = steps[row.step - 1];
      const { tokenCoverage, typeCoverage, nounTypes, verbTypes, ...stage } = scores[row.stage];
      const { accuracy, completeness, chanceAccuracy, chanceCompleteness } = stage[row.labels][row.unit];
      expect(row).toMatchObject({
        learner: "frames",
        ordering: "age",
        replicate: 0,
        age_months: ageMonths,
        words,
        accuracy,
        completeness,
      });
      expect(row).toMatchObject({
        chance_accuracy: chanceAccuracy,
        chance_completeness: chanceCompleteness,
        token_coverage: tokenCoverage,
        type_coverage: typeCoverage,
        noun_types: nounTypes,
        verb_types: verbTypes,
      });
    }
    expect(query("SELECT step, kind, frame FROM events")).toEqual(
      steps.flatMap(({ events }) => events.map(({ step, kind, frame }) => ({ step, kind, frame }))),
    );
    for (const { step, categories } of steps) {
      const members = categories.flatMap(({ name, frames }) =>
        frames.flatMap((frame) =>
          frame.members.map(({ word, label, tokens }) => [name, frame.name, word, label, tokens].join("|")),
        ),
      );
      const stored = query(
        `SELECT concat_ws('|', category, m.frame, word, m.label, tokens) AS member FROM categories c JOIN members m USING (run, frame)
         WHERE step = ${step} AND step BETWEEN first_step AND last_step`,
      );
      expect(stored.map(({ member }) => member).sort()).toEqual(members.sort());
    }
  });

  test("does not duplicate an identical run, and keeps an old one beside a new one", () => {
    const { run, query, child, write } = workspace();
    child("kid");
    run("run", "kid");
    const first = query("SELECT * FROM scores");
    expect(run("run", "kid", "--share", "0.13%")).toContain("already in results.db");
    expect(query("SELECT * FROM scores")).toEqual(first);

    run("run", "kid", "--top", "20");
    write("kid/010600.cha", chat("1;06.00", ["you/pro see/v it/pro"]));
    run("run", "kid");
    expect(query("SELECT * FROM runs")).toHaveLength(3);
    expect(query(`SELECT * FROM scores WHERE run = '${first[0].run}'`)).toEqual(first);
  });

  test("stores each run's settings, version and input hashes", () => {
    const { run, query, child } = workspace();
    run("run", child("kid"), "--half-life", "5000");
    expect(query("SELECT * FROM runs")).toMatchObject([
      { half_life: 5000, share: 0.0013, top: null, version: run("--version").trim() },
    ]);
    const files = query("SELECT file, sha256 FROM runs JOIN files USING (input_hash) ORDER BY position");
    expect(files).toHaveLength(6);
    expect(files[0]).toEqual({ file: "010600.cha", sha256: expect.stringMatching(/^[\da-f]{64}$/) });
  });

  test("steps by a number of words", () => {
    const { run, query } = workspace();
    run("run", "--step-words", "5000");
    expect(
      query(`SELECT words FROM scores WHERE ${HEADLINE} ORDER BY step`).map(({ words }) => Math.floor(words / 100)),
    ).toEqual([50, 100, 150, 200, expect.any(Number)]);
  });

  test("says why when there is nothing to score", () => {
    const { run, write } = workspace();
    expect(run("run", write("kid/a.cha", chat("2;00.", ["hello/co there/adv"])))).toMatch(
      /no scores at the end, because no category/,
    );
  });

  test.each([
    [["--top", "lots"], /--top must be a whole number from 1 to 5000, not "lots"/],
    [["--overlap", "20"], /--overlap must be a share from 0 to 1 or a percentage/],
    [["--max-age", "2;14"], /--max-age must be an age such as "2;06"/],
    [["--min-age", "3;00", "--max-age", "2;00"], /--min-age \(3;00.00\) is above --max-age/],
    [["--learner", "oracle"], /--learner must be one of frames/],
    [["--top", "45", "--share", "0.01"], /--share and --top cannot go together/],
    [["--workers", "0"], /--workers must be a whole number/],
    [["--replicate", "3"], /--replicate needs a shuffled ordering/],
    [["--treshold", "3"], /unknown option '--treshold'/],
    [["--child", "Eve"], /No child is named "Eve".*synthetic/],
    [["--max-age", "1;00"], /no session is in the age range up to 1;00.00 \(there are 1;06.00 to 3;00.00\)/],
    [["--roles", "Mothr"], /nobody with the role or code "Mothr" says a word .*Mother/],
    [["nowhere.zip"], /nowhere.zip: no such file or folder/],
  ])("refuses %j and leaves no database", (flags, message) => {
    const { refusal, path } = workspace();
    expect(refusal("run", ...flags)).toMatch(message);
    expect(existsSync(path("results.db"))).toBe(false);
  });
});

test("every command's help has examples", () => {
  const { run } = workspace();
  const commands = [
    ...run("--help")
      .split("Commands:")[1]
      .matchAll(/^ {2}([a-z]+) \[options\]/gm),
  ].map(([, name]) => name);
  expect(commands).toEqual(expect.arrayContaining(["run", "compare", "inspect", "show"]));
  for (const command of commands)
    expect(run(command, "--help")).toMatch(new RegExp(`Examples:[\\s\\S]*framelearn ${command}`));
});

describeWithChildes("run on Manchester", () => {
  test("follows all 12 children, alike on one thread or two", () => {
    const { run, query } = workspace();
    for (const workers of ["1", "2"])
      run("run", childes("2025", "Manchester.zip"), "--workers", workers, "--db", `${workers}.db`);
    const rows = (db) => query("SELECT * FROM scores ORDER BY run, step, stage, labels, unit", db);
    expect(new Set(rows("1.db").map(({ child }) => child)).size).toBe(12);
    expect(rows("2.db")).toEqual(rows("1.db"));
  });
});
