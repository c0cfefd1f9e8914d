import { mean } from "../../base/arrays.js";
import { type HeldOutRow, readHeldOutCurve } from "../../store/held-out.js";
import { scoreAxis } from "../charts/axes.js";
import { INK } from "../charts/style.js";
import type { FigureKind } from "../figure.js";
import { momentColumns, overTime, runPanels } from "./over-time.js";

/** Nothing is known before the first step, and a score on a handful of tokens is noise. */
function telling(steps: readonly HeldOutRow[]): HeldOutRow[] {
  const fewest = (mean(steps.map(({ tokens }) => tokens)) ?? 0) / 10;
  return steps.slice(1).filter(({ tokens }) => tokens >= fewest);
}

export const holdout: FigureKind = {
  takes: ["x"],
  draw(subject, view) {
    const shown = runPanels(subject, (run) =>
      telling(run.condition.settings.holdoutCurve ? readHeldOutCurve(subject.database, run.name) : []).map((row) => ({
        ...momentColumns(row, view),
        Accuracy: row.accuracy,
        Completeness: row.completeness,
        "V-measure": row.v_measure,
        Coverage: row.coverage,
      })),
    );
    if (!shown.panels.some(({ rows }) => rows.some((row) => row.Accuracy !== null)))
      return "it needs tagged input that was run with --holdout-curve";
    return overTime(shown, view, {
      series: [
        { title: "Accuracy", colour: INK.dark },
        { title: "Completeness", colour: INK.orange },
        { title: "V-measure", colour: INK.green, dash: [7, 2.5], width: 1.25 },
        { title: "Coverage", colour: INK.black, dash: [1, 3], width: 1 },
      ],
      y: scoreAxis("Held-out score"),
      caption:
        "Scores on new speech: each step's tokens are assigned to categories before the learner hears them, and scored under Expanded labels. Coverage is the share of labelled tokens that it assigns, and the other scores are over those. The first step is left out, and so is any with under a tenth of the mean number of tokens.",
    });
  },
};
