import { whyUnscored } from "../captions.js";
import { scoreAxis } from "../charts/axes.js";
import { type FigureKind, sentences } from "../figure.js";
import { momentColumns, overTime, runPanels, whyNoCurve } from "./over-time.js";
import { describeCoverage, describeScored, meanScores, scoreSeries, stepScores } from "./scores.js";

export const curves: FigureKind = {
  takes: ["x", "stage", "labels", "unit"],
  draw(subject, view) {
    const shown = runPanels(subject, (run) =>
      stepScores(subject.database, run, view).map((step) => ({ ...momentColumns(step, view), ...meanScores([step]) })),
    );
    const reason = whyNoCurve(shown.panels);
    if (reason) return reason;
    const runs = shown.panels.map(({ run }) => run);
    const isScored = shown.panels.some(({ rows }) => rows.some((row) => row.Accuracy !== null));
    const caption = isScored
      ? `Learning curves: accuracy and completeness of ${describeScored(runs, view)}. Chance is the score expected if the same words were grouped at random.`
      : `Coverage as the input grows. ${whyUnscored(runs[0].condition)}`;
    return overTime(shown, view, {
      series: scoreSeries(shown.panels.flatMap(({ rows }) => rows)),
      y: scoreAxis(isScored ? "Score" : "Share of words heard"),
      caption: sentences(caption, describeCoverage(runs)),
    });
  },
};
