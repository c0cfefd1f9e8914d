import { countAxis } from "../charts/axes.js";
import { INK } from "../charts/style.js";
import type { FigureKind } from "../figure.js";
import { momentColumns, overTime, runPanels, whyNoCurve } from "./over-time.js";
import { describeScored, hasLinks, stepScores } from "./scores.js";

export const growth: FigureKind = {
  takes: ["x"],
  draw(subject, view) {
    const [first] = subject.variants[0].runs;
    // Links and words cannot share an axis, so the first variant's learner decides.
    const ofLinks = hasLinks(first);
    const shown = runPanels(subject, (run) =>
      hasLinks(run) !== ofLinks || run.condition.input.labelledWords === 0
        ? []
        : stepScores(subject.database, run, view).map((step) => ({
            ...momentColumns(step, view),
            Nouns: step.noun_types ?? step.noun_pairs,
            Verbs: step.verb_types ?? step.verb_pairs,
          })),
    );
    if (shown.panels.length === 0) return "no word of the input has a label";
    return (
      whyNoCurve(shown.panels) ??
      overTime(shown, view, {
        series: [
          { title: "Nouns", colour: INK.dark },
          { title: "Verbs", colour: INK.orange, dash: [5, 2] },
        ],
        y: countAxis(ofLinks ? "Links in the class" : "Types categorised"),
        caption: ofLinks
          ? `Noun and verb growth: how many of ${describeScored([first], view)} join two nouns, or two verbs.`
          : "Noun and verb growth: the number of different nouns and verbs that are in some category.",
      })
    );
  },
};
