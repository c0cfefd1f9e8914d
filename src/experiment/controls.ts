import type { Warn } from "../corpus/selection.js";
import type { Shard } from "../store/shards.js";

export interface Progress {
  /** All the experiment's runs. */
  readonly total: number;
  /** Runs that this call has made. */
  readonly made: number;
  /** Runs that were stored already. */
  readonly reused: number;
  /** Runs that are another shard's, that two variants share, or that have nothing to learn from. */
  readonly skipped: number;
}

export interface Controls {
  readonly shard?: Shard;
  /** Stops promptly. Finished runs are kept, and the call rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  readonly onWarning?: Warn;
}
