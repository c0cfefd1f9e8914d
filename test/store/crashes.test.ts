import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, rmSync, statSync, watch } from "node:fs";
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { readViews } from "../support/views.js";
import { COMMAND, workspace } from "../support/workspace.js";

const KILLS = Number(process.env.KILLS ?? 50);

const { child, write, run, start, path, folder } = workspace();
const SIM = ["sim", "study.toml", "--workers", "1"];
const MERGE = ["merge", "results-1-of-2.db", "results-2-of-2.db"];
const views = {};
const costs = new Map();

beforeAll(() => {
  for (const [i, name] of ["Ada", "Ben"].entries()) child(`Village/${name}`, { seed: i, sessions: 5, utterances: 25 });
  write("study.toml", 'corpora = "Village"\norderings = "sessions"\nshuffles = 5\nsteps = 3\ntop = [4, 8]');
  run("compare", "Village", "--shuffles", "2", "--steps", "2", "--top", "3", "--db", "earlier.db");
  views.earlier = readViews(path("earlier.db"));
  for (const shard of ["1/2", "2/2"]) run(...SIM, "--shard", shard);
  for (const command of [MERGE, SIM]) {
    startAfresh();
    const started = performance.now();
    run(...command);
    costs.set(command, { milliseconds: performance.now() - started, bytes: statSync(path("results.db")).size });
  }
  views.whole = readViews(path("results.db"));
});

function startAfresh() {
  rmSync(path("results.db-journal"), { force: true });
  copyFileSync(path("earlier.db"), path("results.db"));
}

/** Checks that the earlier results are all there, and that each later run is there in every view or in none. */
function expectNothingLost() {
  const found = readViews(path("results.db"));
  const stored = new Set(found.runs.map((row) => JSON.parse(row).run));
  for (const [view, rows] of Object.entries(found)) {
    const [present, final] = [new Set(rows), new Set(views.whole[view])];
    expect(
      views.earlier[view].filter((row) => !present.has(row)),
      view,
    ).toEqual([]);
    expect(
      rows.filter((row) => !final.has(row)),
      view,
    ).toEqual([]);
  }
  for (const view of ["scores", "measures", "categories", "members", "events", "words"])
    expect(found[view], view).toEqual(views.whole[view].filter((row) => stored.has(JSON.parse(row).run)));
  return stored.size;
}

/** Resolves once the command has begun its nth write, which the journal's coming and going gives away. */
function nthWrite(n, signal) {
  let changes = 0;
  return new Promise((resolve) =>
    watch(folder, { signal }, (event, file) => {
      if (event === "rename" && file === "results.db-journal" && ++changes >= 2 * n - 1) resolve();
    }),
  );
}

describe("after kill -9", () => {
  it(
    `at ${KILLS} random moments, nothing is lost, no run is half there, and the same command finishes the work`,
    async () => {
      const moments = fc.sample(
        fc.noBias(fc.record({ share: fc.nat(999), write: fc.integer({ min: 1, max: 3 }), delay: fc.nat(4) })),
        { seed: 9, numRuns: 4 * KILLS },
      );
      const tally = { kills: 0, duringWrites: 0, withSomeRuns: 0 };
      for (const [i, moment] of moments.entries()) {
        if (tally.kills === KILLS) break;
        const command = i % 3 === 2 ? MERGE : SIM;
        startAfresh();
        const watching = new AbortController();
        // Writes are a small part of the time, and the part that matters, so most kills wait for one.
        const due =
          i % 4 === 0
            ? setTimeout((costs.get(command).milliseconds * moment.share) / 1000)
            : nthWrite(moment.write, watching.signal).then(() => moment.delay > 0 && setTimeout(moment.delay));
        const victim = start(...command);
        await Promise.race([due, victim.ended]);
        victim.process.kill("SIGKILL");
        const { signal } = await victim.ended;
        watching.abort();
        if (signal !== "SIGKILL") continue;
        tally.kills++;
        if (existsSync(path("results.db-journal"))) tally.duringWrites++;
        if (i % 10 === 1) run("show", "--runs");
        if (expectNothingLost() > views.earlier.runs.length) tally.withSomeRuns++;
        if (i % 7 > 0) continue;
        run(...command);
        expect(readViews(path("results.db"))).toEqual(views.whole);
      }
      console.info(tally);
      expect(tally.kills).toBe(KILLS);
      expect(Math.min(tally.duringWrites, tally.withSomeRuns)).toBeGreaterThan(0);
    },
    10_000 * KILLS,
  );

  it("of the command that was creating the database, the next one starts it again", async () => {
    for (const file of ["results.db", "results.db-journal"]) rmSync(path(file), { force: true });
    const watching = new AbortController();
    const creating = nthWrite(1, watching.signal);
    const victim = start(...SIM);
    await Promise.race([creating, victim.ended]);
    victim.process.kill("SIGKILL");
    await victim.ended;
    watching.abort();
    run(...SIM);
    expect(readViews(path("results.db")).runs).toEqual(
      views.whole.runs.filter((row) => !views.earlier.runs.includes(row)),
    );
  });
});

/** A small disk of its own, in a private mount namespace, where the system allows one. */
const onSmallDisk = (kilobytes, script, ...args) =>
  spawnSync(
    "unshare",
    [
      "--map-root-user",
      "--mount",
      "sh",
      "-c",
      `mkdir -p disk && mount -t tmpfs -o size=${kilobytes}k disk disk && ${script}`,
      "sh",
      ...args,
    ],
    { cwd: folder, encoding: "utf8" },
  );

const LIMITS = {
  "a full disk": (kilobytes, command) =>
    onSmallDisk(
      kilobytes,
      'cp results.db disk; "$@" --db disk/results.db; status=$?; cp disk/results.db* .; exit $status',
      ...command,
    ),
  "a quota": (kilobytes, command) =>
    spawnSync("bash", ["-c", `ulimit -f ${kilobytes}; exec "$@"`, "bash", ...command], {
      cwd: folder,
      encoding: "utf8",
    }),
};

describe.each(Object.keys(LIMITS))("with %s", (limit) => {
  const isPossible = limit === "a quota" || onSmallDisk(4, "true").status === 0;

  it.skipIf(!isPossible).each([
    ["sim", 0, SIM],
    ["sim", 0.9, SIM],
    ["merge", 0.8, MERGE],
  ])("%s that has %d of the room it needs says so, loses nothing, and finishes later", (_, room, command) => {
    startAfresh();
    const before = statSync(path("results.db")).size;
    const kilobytes = Math.floor((before + room * (costs.get(command).bytes - before)) / 1024);
    const { status, stderr } = LIMITS[limit](kilobytes, [process.execPath, COMMAND, ...command]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^error: .*results\.db: .*full.*\n$/);
    expectNothingLost();
    run(...command);
    expect(readViews(path("results.db"))).toEqual(views.whole);
  });
});
