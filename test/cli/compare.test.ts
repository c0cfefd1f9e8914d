import { existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { chat } from "../support/chat.js";
import { workspace } from "../support/workspace.js";

const HEADLINE = "stage = 'merged' AND labels = 'standard' AND unit = 'token'";
const prose = (printed) => printed.replace(/\s+/g, " ");

describe("compare", () => {
  test("always has age order and something to compare it with", () => {
    const { run, refusal, query } = workspace();
    expect(refusal("compare", "--ordering", "age")).toContain("an order to compare age order with");
    expect(run("compare", "--ordering", "reversed")).not.toMatch(/^Mean/m);
    expect(query("SELECT ordering FROM runs ORDER BY 1")).toEqual([{ ordering: "age" }, { ordering: "reversed" }]);
  });

  test("says when the secondary measures have too few shuffles to reach .05", () => {
    const { run } = workspace();
    const printed = (shuffles) =>
      prose(run("compare", "--ordering", "sessions", "--steps", "2", "--shuffles", shuffles));
    expect(printed("239")).toContain("too few shuffles for a corrected p to fall below .05; that needs 240");
    expect(printed("240")).not.toContain("too few");
  });

  test("is the only command that makes many shuffles: run makes the first", () => {
    const { run, query } = workspace();
    run("run", "--ordering", "sessions");
    expect(query("SELECT ordering, replicate FROM runs")).toEqual([{ ordering: "sessions", replicate: 1 }]);
  });

  test("gives identical rows with one worker or two, and others with another seed", () => {
    const { run, query, child } = workspace();
    child("kids/a");
    child("kids/b", { seed: 2 });
    const rows = (workers, seed) => {
      const db = `${workers}-${seed}.db`;
      run("compare", "kids", "--shuffles", "60", "--commit", "--workers", workers, "--seed", seed, "--db", db);
      return ["scores", "measures", "comparisons", "bands", "across_children"].map((view) =>
        query(`SELECT * FROM ${view}`, db)
          .map((row) => JSON.stringify(row))
          .sort(),
      );
    };
    const expected = rows("1", "7");
    expect(expected.map((view) => view.length)).toEqual([2 * 122 * 20 * 8, 2 * 122, 2 * 2 * 7, 2 * 2 * 3 * 20, 2]);
    expect(rows("2", "7")).toEqual(expected);
    const means = (db) =>
      query("SELECT shuffled_mean FROM comparisons WHERE measure = 'accuracy' ORDER BY child, ordering", db);
    rows("2", "8");
    expect(means("2-8.db")).not.toEqual(means("2-7.db"));
  });

  test("stores statistics that can be worked out again from the scores", () => {
    const { run, query } = workspace();
    const printed = run("compare", "--shuffles", "49");
    const statistics = (ordering) =>
      query(
        `SELECT avg(accuracy) AS value FROM scores WHERE ordering = '${ordering}' AND ${HEADLINE} GROUP BY run`,
      ).map(({ value }) => value);
    const [observed] = statistics("age");
    for (const ordering of ["sessions", "utterances"]) {
      const shuffled = statistics(ordering);
      const beyond = Math.min(
        shuffled.filter((value) => value >= observed).length,
        shuffled.filter((value) => value <= observed).length,
      );
      const tests = query(`SELECT * FROM comparisons WHERE ordering = '${ordering}'`);
      expect(tests.find(({ measure }) => measure === "accuracy")).toMatchObject({
        p: Math.min(1, (2 * (beyond + 1)) / 50),
        effect: expect.closeTo(observed - shuffled.reduce((a, b) => a + b) / 49, 9),
        p_holm: null,
      });
      expect(tests.filter(({ p, p_holm }) => p_holm >= p)).toHaveLength(6);
    }
    expect(query("SELECT count(*) AS n FROM scores WHERE replicate > 0 AND age_months IS NOT NULL")).toEqual([
      { n: 0 },
    ]);
    expect(
      query(
        "SELECT max(spread) < 30 AS equal FROM (SELECT max(words) - min(words) AS spread FROM scores GROUP BY step)",
      ),
    ).toEqual([{ equal: 1 }]);
    expect(prose(printed)).toContain(
      "end state is the same in every order by construction, and only its path can differ. --commit, --half-life and --capacity",
    );
  });

  test.each([
    ["higher", (session) => session >= 6],
    ["lower", (session) => session < 6],
  ])("finds a planted effect that makes accuracy %s in age order", (direction, isMixed) => {
    const { run, query, write } = workspace();
    for (let session = 0; session < 12; session++) {
      const lines = Array.from(
        { length: 40 },
        (_, i) => `you/pro ${isMixed(session) && i % 2 ? `n${i % 5}/n` : `v${i % 5}/v`} it/pro`,
      );
      write(`planted/${session}.cha`, chat(`2;${session}.`, lines));
    }
    expect(prose(run("compare", "planted", "--shuffles", "199"))).toMatch(
      new RegExp(`Accuracy is reliably ${direction} in age order: [^(]*199 shuffles of the sessions`),
    );
    const outside = query(
      "SELECT * FROM bands WHERE ordering = 'utterances' AND measure = 'accuracy' AND observed NOT BETWEEN low AND high",
    );
    expect(outside.length).toBeGreaterThan(5);
  });

  test("says when there are too few sessions, shuffles or children to reach .05", () => {
    const { run, child } = workspace();
    child("kids/a", { sessions: 3 });
    child("kids/b", { sessions: 3, seed: 2 });
    const printed = prose(run("compare", "kids", "--shuffles", "19", "--half-life", "500"));
    for (const scarce of ["sessions", "shuffles", "children"]) expect(printed).toContain(`too few ${scarce}`);
    expect(printed).not.toContain("by construction");
  });

  test("says why there is no test when there are no scores", () => {
    const { run, query, write } = workspace();
    for (const month of [1, 2])
      write(`kid/${month}.cha`, chat(`2;0${month}.`, ["you see it", "you get it", "you fix it"]));
    expect(prose(run("compare", "kid", "--shuffles", "5"))).toContain(
      "There is no test against 5 shuffles of the sessions",
    );
    expect(query("SELECT DISTINCT p FROM comparisons WHERE measure = 'accuracy'")).toEqual([{ p: null }]);
  });

  test("does not test across folders that may be one child twice", () => {
    const { run, query, child } = workspace();
    child("study/play/kid");
    child("study/interview/kid", { seed: 2 });
    expect(prose(run("compare", "study", "--shuffles", "5"))).toContain(
      "may be one child twice. Pick one set, as in --child 'interview/*'",
    );
    expect(query("SELECT DISTINCT p FROM across_children")).toEqual([{ p: null }]);
  });

  test("stores only a shuffle's scores, and can rerun it in full from its seed and index", () => {
    const { run, refusal, query } = workspace();
    run("compare", "--shuffles", "9", "--seed", "3");
    const which = "ordering = 'utterances' AND replicate = 7";
    const scores = (db) => query(`SELECT run, step, words, accuracy, completeness FROM scores WHERE ${which}`, db);
    const before = scores();
    expect(refusal("show", "--run", before[0].run)).toContain("--ordering utterances --seed 3 --replicate 7");
    for (const db of ["results.db", "fresh.db"]) {
      run("run", "--ordering", "utterances", "--seed", "3", "--replicate", "7", "--db", db);
      expect(scores(db)).toEqual(before);
      expect(run("show", "--run", before[0].run, "--db", db)).toContain("you _ it");
    }
  });

  test.each(["1", "2"])(
    "on Ctrl-C with %s workers keeps whole shuffles, gives no p, and carries on later",
    async (workers) => {
      const { run, start, query, path } = workspace();
      const flags = ["--ordering", "sessions", "--workers", workers];
      const stored = () =>
        existsSync(path("results.db"))
          ? query("SELECT count(*) AS n FROM sqlite_schema")[0].n && query("SELECT count(*) AS n FROM runs")[0].n
          : 0;
      const command = start("compare", "--shuffles", "500000", ...flags);
      while (stored() < 30) await setTimeout(50);
      command.process.kill("SIGINT");
      expect(await command.ended).toMatchObject({
        status: 130,
        stderr: expect.stringContaining("The runs that finished are in results.db"),
      });
      expect(query("SELECT DISTINCT (SELECT count(*) FROM scores WHERE run = r.run) AS steps FROM runs r")).toEqual([
        { steps: 160 },
      ]);
      expect(query("SELECT * FROM comparisons")).toEqual([]);

      const kept = stored();
      const [{ last }] = query("SELECT max(replicate) AS last FROM runs");
      expect(run("compare", "--shuffles", String(last + 5), ...flags).replaceAll(",", "")).toContain(
        `beside ${kept} that were there already`,
      );
      expect(query("SELECT count(p) AS n FROM comparisons WHERE measure = 'accuracy'")).toEqual([{ n: 1 }]);
    },
  );
});
