import { createRequire } from "node:module";
import type * as CliProgress from "cli-progress";
import type { Progress } from "../../experiment/scheduler.js";
import { warn } from "./output.js";

/** Work that ends sooner than this shows no progress at all. */
const QUIET_MILLISECONDS = 1000;
const MILLISECONDS_BETWEEN_PLAIN_LINES = 10_000;

/** A bar on a terminal, and an occasional plain line in a log. */
export class ProgressDisplay {
  private readonly started = performance.now();
  private bar: CliProgress.SingleBar | undefined;

  update({ total, made, reused, skipped }: Progress): void {
    const done = made + reused + skipped;
    if (this.bar) this.bar.update(done);
    else if (done < total && performance.now() - this.started > QUIET_MILLISECONDS) this.start(total, done);
  }

  warn(message: string): void {
    this.stop();
    warn(message);
  }

  stop(): void {
    this.bar?.stop();
    this.bar = undefined;
  }

  private start(total: number, done: number): void {
    const { SingleBar, Presets }: typeof CliProgress = createRequire(import.meta.url)("cli-progress");
    const counts = "{value} of {total} runs, {duration_formatted}";
    const options: CliProgress.Options = {
      format: process.stderr.isTTY ? `{bar} ${counts}, about {eta_formatted} left` : counts,
      clearOnComplete: process.stderr.isTTY,
      noTTYOutput: true,
      notTTYSchedule: MILLISECONDS_BETWEEN_PLAIN_LINES,
      etaBuffer: 200,
      linewrap: null,
    };
    this.bar = new SingleBar(options, Presets.shades_classic);
    this.bar.start(total, done);
  }
}
