import { type Database, openForReading, using } from "./database.js";

/** Reads in one transaction, which shows one state of the results while a run adds more, and locks the file only once. */
export async function readResults<Result>(path: string, work: (database: Database) => Result): Promise<Result> {
  return using(openForReading(path), (database) => database.transaction(work)(database));
}
