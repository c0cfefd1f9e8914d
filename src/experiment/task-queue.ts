import type { RunRecord } from "../store/rows.js";
import type { Executor } from "./executors.js";
import type { Task } from "./task.js";

/** Keeps an executor busy, and makes the producer wait when it is, so that memory stays flat. */
export class TaskQueue {
  private underWay = 0;
  private failure: { error: unknown } | undefined;
  private wake: () => void = () => {};

  constructor(
    private readonly executor: Executor,
    private readonly onRecords: (records: RunRecord[]) => void,
    private readonly signal?: AbortSignal,
  ) {
    signal?.addEventListener("abort", () => this.wake(), { once: true });
  }

  async submit(task: Task): Promise<void> {
    await this.untilFewerThan(this.executor.width);
    this.underWay++;
    this.executor
      .perform(task)
      .then((records) => this.failure ?? this.onRecords(records))
      .catch((error: unknown) => this.stop(error))
      .finally(() => {
        this.underWay--;
        this.wake();
      });
  }

  finish(): Promise<void> {
    return this.untilFewerThan(1);
  }

  /** Does something between tasks, whose failure is then raised like a task's. */
  attempt(action: () => void): void {
    try {
      if (!this.failure) action();
    } catch (error) {
      this.stop(error);
      this.wake();
    }
  }

  /** Results that arrive after this are dropped. */
  stop(error?: unknown): void {
    this.failure ??= { error };
  }

  private async untilFewerThan(tasks: number): Promise<void> {
    for (;;) {
      this.signal?.throwIfAborted();
      if (this.failure) throw this.failure.error;
      if (this.underWay < tasks) return;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }
}
