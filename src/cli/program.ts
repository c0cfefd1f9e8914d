import { Command } from "commander";
import { VERSION } from "../base/package.js";
import { compareCommand } from "./commands/compare.js";
import { exportCommand } from "./commands/export.js";
import { inspectCommand } from "./commands/inspect.js";
import { mergeCommand } from "./commands/merge.js";
import { plotCommand } from "./commands/plot.js";
import { provenanceCommand } from "./commands/provenance.js";
import { reportCommand } from "./commands/report.js";
import { runCommand } from "./commands/run.js";
import { showCommand } from "./commands/show.js";
import { simCommand } from "./commands/sim.js";
import { slurmCommand } from "./commands/slurm.js";
import { examples } from "./flags.js";

/** Each command imports what does its work only when it runs, which keeps `--help` quick. */
export function buildProgram(): Command {
  const program = new Command("framelearn")
    .description("Simulate how a child could discover word classes from frequent frames in the speech they hear.")
    .version(VERSION)
    .addHelpText(
      "after",
      examples(
        ["run", "Try it on a synthetic corpus"],
        ["run Brown.zip --child Eve", "Follow one child's categories as she grows"],
        ["compare Brown.zip", "Ask whether the order of the input matters"],
        ["run --help", "See a command's options and examples"],
      ),
    );
  for (const command of [
    runCommand(),
    compareCommand(),
    simCommand(),
    slurmCommand(),
    mergeCommand(),
    inspectCommand(),
    showCommand(),
    plotCommand(),
    reportCommand(),
    exportCommand(),
    provenanceCommand(),
  ])
    program.addCommand(command);
  return program;
}
