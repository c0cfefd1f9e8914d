import { readScores, type ScoreRow } from "../../store/runs.js";
import { whyUnscored } from "../captions.js";
import { scoreAxis } from "../charts/axes.js";
import { type Series, withValues } from "../charts/series.js";
import { INK } from "../charts/style.js";
import { type FigureKind, sentences } from "../figure.js";
import { describeKind, momentColumns, overTime, runPanels, scoreKind, whyNoCurve } from "./over-time.js";

type ScoreSeries = Series & { readonly column: keyof ScoreRow };

export const SCORE_SERIES: readonly ScoreSeries[] = [
  { column: "accuracy", title: "Accuracy", colour: INK.dark },
  { column: "chance_accuracy", title: "Chance accuracy", colour: INK.dark, dash: [4, 2], width: 1 },
  { column: "completeness", title: "Completeness", colour: INK.orange },
  { column: "chance_completeness", title: "Chance completeness", colour: INK.orange, dash: [1.5, 1.5], width: 1.25 },
  { column: "type_coverage", title: "Type coverage", colour: INK.pale, fillTo: 0 },
  { column: "token_coverage", title: "Token coverage", colour: INK.shade, fillTo: 0 },
];

export const WHAT_COVERAGE_IS =
  "Token coverage is the share of the words heard that were categorised where they stood, and type coverage the share whose type is in some category.";

export const curves: FigureKind = {
  takes: ["x", "stage", "labels", "unit"],
  draw(subject, view) {
    const kind = scoreKind(view);
    const shown = runPanels(subject, (run) =>
      readScores(subject.database, run.name, kind).map((row) => ({
        ...momentColumns(row, view),
        ...Object.fromEntries(SCORE_SERIES.map(({ title, column }) => [title, row[column]])),
      })),
    );
    const reason = whyNoCurve(shown.panels);
    if (reason) return reason;
    const isScored = shown.panels.some(({ rows }) => withValues([{ title: "Accuracy" }], rows).length > 0);
    const caption = isScored
      ? `Learning curves: accuracy and completeness of ${describeKind(kind)}. Chance is what the same tokens would score if dealt at random into categories of the same sizes.`
      : `Coverage as the input grows. ${whyUnscored(shown.panels[0].run.condition.input)}`;
    return overTime(shown, view, {
      series: SCORE_SERIES,
      y: scoreAxis(isScored ? "Score" : "Share of words heard"),
      caption: sentences(caption, WHAT_COVERAGE_IS),
    });
  },
};
