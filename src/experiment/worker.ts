import { FramelearnError } from "../base/errors.js";
import type { RunRecord } from "../store/rows.js";
import { performTask, type Task } from "./task.js";

/** An error loses its class between threads, so one meant for the user travels as its message. */
export type WorkerReply = { records: RunRecord[] } | { problem: string };

export default async function work(task: Task): Promise<WorkerReply> {
  try {
    return { records: await performTask(task) };
  } catch (error) {
    if (error instanceof FramelearnError) return { problem: error.message };
    throw error;
  }
}
