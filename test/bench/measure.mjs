import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const SCRATCH = mkdtempSync(join(tmpdir(), "framelearn-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

const PEAK_FILE = join(SCRATCH, "peak");
const ROUNDS = Number(process.env.ROUNDS ?? 5);

function timed(command, args, options = {}) {
  const started = performance.now();
  const { status, stderr } = spawnSync(command, args, {
    cwd: SCRATCH,
    stdio: ["ignore", "ignore", "pipe"],
    maxBuffer: 2 ** 30,
    ...options,
  });
  if (status !== 0) throw new Error(`${[command, ...args].join(" ")} failed: ${stderr?.toString().slice(-500)}`);
  return (performance.now() - started) / 1000;
}

/** A job is a function that runs one whole process and returns its seconds and peak megabytes. */
export const node =
  (...args) =>
  () => {
    const seconds = timed(process.execPath, ["--require", here("peak-memory.cjs"), ...args], {
      env: { ...process.env, PEAK_FILE },
    });
    return { seconds, megabytes: Number(readFileSync(PEAK_FILE, "utf8")) / 1024 };
  };

const COMMAND = here("../../dist/bin/framelearn.js");

export const framelearn = (...args) => node(COMMAND, ...args);

/** Into a new database each time, or the work would be found done. */
export const afresh =
  (...args) =>
  () => {
    rmSync(join(SCRATCH, "fresh.db"), { force: true });
    return framelearn(...args, "--db", "fresh.db")();
  };

/** Two processes that share nothing, which shows how much a second core is worth on this machine. */
export const twiceAtOnce =
  (...args) =>
  () => {
    const script = 'rm -f first.db second.db; "$@" --db first.db & "$@" --db second.db && wait $!';
    return { seconds: timed("sh", ["-c", script, "sh", process.execPath, COMMAND, ...args]) };
  };

export const liveFeed = (utterances) => node(here("live-feed.mjs"), String(utterances));

/** CLAN ignores file arguments when it is not on a terminal. */
export const cooccur = (folder) => () => ({
  seconds: timed("sh", ["-c", `cat */*.cha | "$COOCCUR" +n3 '-t*CHI' 2>/dev/null`], { cwd: folder }),
});

/** Runs the jobs in turn, several times over so that all meet the same conditions. Gives each one's median time and highest peak. */
export function sideBySide(jobs, rounds = ROUNDS) {
  const samples = Array.from({ length: Math.min(rounds, ROUNDS) }, () => Object.values(jobs).map((job) => job()));
  return Object.fromEntries(
    Object.keys(jobs).map((name, i) => {
      const times = samples.map((round) => round[i].seconds).sort((a, b) => a - b);
      return [
        name,
        { seconds: times[times.length >> 1], megabytes: Math.max(...samples.map((round) => round[i].megabytes ?? 0)) },
      ];
    }),
  );
}

/** Prints one result, with its ratio to a baseline and whether that is within the target. */
export function report(work, { seconds, megabytes }, baseline) {
  const columns = [
    work.padEnd(46),
    `${seconds.toFixed(2)} s`.padStart(9),
    (megabytes ? `${Math.round(megabytes)} MB` : "").padStart(8),
  ];
  if (baseline) {
    const { of, name, atMost } = baseline;
    const ratio = seconds / of.seconds;
    columns.push(
      `${ratio.toFixed(2)} × ${name}`.padEnd(28),
      atMost ? `${ratio <= atMost ? "meets" : "MISSES"} ${Number(atMost.toFixed(2))}` : "",
    );
  }
  console.log(columns.join("  ").trimEnd());
}
