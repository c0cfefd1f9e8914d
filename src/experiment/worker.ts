import { FramelearnError } from "../base/errors.js";
import type { RunRecord } from "../store/rows.js";
import { performTask, type Task } from "./task.js";

/** An error loses its class between threads, so one meant for the user travels as its message. */
export type WorkerReply = { records: RunRecord[] } | { problem: string };

/** `child` is a number that is the same for tasks with the same sessions. */
export interface WorkerTask extends Task {
  readonly child: number;
}

/** Every task brings its own copy of the sessions. Keeping the first keeps the frames that were looked up in it. */
let current: WorkerTask | undefined;

export default async function work(task: WorkerTask): Promise<WorkerReply> {
  if (current?.child !== task.child) current = task;
  try {
    return { records: await performTask({ sessions: current.sessions, runs: task.runs }) };
  } catch (error) {
    if (error instanceof FramelearnError) return { problem: error.message };
    throw error;
  }
}
