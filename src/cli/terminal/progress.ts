import { createRequire } from "node:module";
import type * as CliProgress from "cli-progress";
import { formatCount } from "../../base/text.js";
import type { Progress } from "../../experiment/controls.js";
import { warn } from "./output.js";

/** Work that ends sooner than this shows no progress at all. */
const SECONDS_BEFORE_BAR = 0.5;
const SECONDS_BEFORE_PLAIN_LINE = 2;
const SECONDS_BETWEEN_PLAIN_LINES = 10;

/** A bar on a terminal, and an occasional plain line in a log. */
export class ProgressDisplay {
  private readonly started = performance.now();
  private secondsUntilShown = process.stderr.isTTY ? SECONDS_BEFORE_BAR : SECONDS_BEFORE_PLAIN_LINE;
  private bar: CliProgress.SingleBar | undefined;

  update({ total, made, reused, skipped }: Progress): void {
    const done = made + reused + skipped;
    const seconds = (performance.now() - this.started) / 1000;
    if (seconds < this.secondsUntilShown || done >= total) return;
    // Runs that were found stored took no time, so they say nothing of the pace.
    const left = made === 0 ? "" : `, about ${formatDuration((seconds * (total - done)) / (made + skipped))} left`;
    const status = `${formatCount(done)} of ${formatCount(total)} runs${left}`;
    if (process.stderr.isTTY) {
      this.bar ??= startBar(total, done, status);
      this.bar.update(done, { status });
    } else {
      process.stderr.write(`${status}\n`);
      this.secondsUntilShown = seconds + SECONDS_BETWEEN_PLAIN_LINES;
    }
  }

  warn(message: string): void {
    this.stop();
    warn(message);
  }

  stop(): void {
    this.bar?.stop();
    this.bar = undefined;
  }
}

function startBar(total: number, done: number, status: string): CliProgress.SingleBar {
  const { SingleBar, Presets }: typeof CliProgress = createRequire(import.meta.url)("cli-progress");
  const options = { format: "{bar} {status}", barsize: 30, clearOnComplete: true, linewrap: null };
  const bar = new SingleBar(options, Presets.shades_classic);
  bar.start(total, done, { status });
  return bar;
}

function formatDuration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
