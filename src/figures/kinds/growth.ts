import { readScores } from "../../store/runs.js";
import { countAxis } from "../charts/axes.js";
import { INK } from "../charts/style.js";
import type { FigureKind } from "../figure.js";
import { momentColumns, overTime, runPanels, whyNoCurve } from "./over-time.js";

export const UNLABELLED = "no word of the input has a label to score against";

export const growth: FigureKind = {
  takes: ["x"],
  draw(subject, view) {
    const shown = runPanels(subject, (run) => {
      const isLabelled = run.condition.input.labelledWords > 0;
      return readScores(subject.database, run.name).map((row) => ({
        ...momentColumns(row, view),
        Nouns: isLabelled ? row.noun_types : null,
        Verbs: isLabelled ? row.verb_types : null,
      }));
    });
    const reason = whyNoCurve(shown.panels);
    if (reason) return reason;
    if (shown.panels.every(({ rows }) => rows[0].Nouns === null)) return UNLABELLED;
    return overTime(shown, view, {
      series: [
        { title: "Nouns", colour: INK.dark },
        { title: "Verbs", colour: INK.orange, dash: [5, 2] },
      ],
      y: countAxis("Word types categorised"),
      caption: "Noun and verb growth: the number of different nouns and verbs that are in some category.",
    });
  },
};
