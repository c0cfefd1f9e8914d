#!/usr/bin/env node
import { FramelearnError } from "../base/errors.js";
import { buildProgram } from "./program.js";

// A reader such as `head` may stop listening before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await buildProgram().parseAsync();
} catch (error) {
  if (!(error instanceof FramelearnError)) throw error;
  process.stderr.write(`error: ${error.message}\n`);
  process.exitCode ||= 1;
}
