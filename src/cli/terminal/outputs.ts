import { resolve } from "node:path";
import { counted, listSome } from "../../base/text.js";
import { PLOT_SETTINGS, SUBJECT_SETTINGS } from "../../settings/figure-settings.js";
import { flagStyle, settingsFromFlags } from "../flags.js";
import { indent, paragraph, print, sections, warn } from "./output.js";

interface OutputFlags {
  readonly db: string;
  readonly out: string;
}

export async function drawFigure({ db, out, ...flags }: OutputFlags): Promise<void> {
  const { plot } = await import("../../figures/plot.js");
  const options = { ...settingsFromFlags(flags, PLOT_SETTINGS), db, out, onWarning: warn };
  const { figure, caption, experiment, otherFigures, otherExperiments } = await plot(options, flagStyle);
  const alternatives = [
    otherFigures.length > 0 && `--figure ${otherFigures.join(", ")}`,
    otherExperiments.length > 0 && `--experiment ${listSome(otherExperiments, 5)}`,
    "--child, --variant or --run, and the choices of score in plot --help",
  ];
  print(
    sections([
      [`Wrote ${out}: the ${figure} figure of experiment ${experiment}.`],
      paragraph(caption),
      ["For another figure:", ...indent(alternatives.filter((line) => line !== false))],
    ]),
  );
}

export async function writeTables({ db, out, view }: OutputFlags & { view?: string[] }): Promise<void> {
  const { exportViews } = await import("../../figures/export.js");
  await exportViews({ db, out, views: view, onFile: ({ path, rows }) => print([`${path}: ${counted(rows, "row")}`]) });
}

export async function writeReport({ db, out, ...flags }: OutputFlags): Promise<void> {
  const { report } = await import("../../figures/report/report.js");
  const { experiments, bytes } = await report({ ...settingsFromFlags(flags, SUBJECT_SETTINGS), db, out }, flagStyle);
  const contents = `${experiments.length === 1 ? "experiment" : "experiments"} ${listSome(experiments, 5)}`;
  print([`Wrote a report of ${contents}, ${(bytes / 1e6).toFixed(1)} MB. Open it in a browser:`, resolve(out)]);
}
