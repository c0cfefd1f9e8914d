import { LINK_MEASURES, type LinkMeasure } from "../../learners/contexts/links.js";
import { readLinks } from "../../store/links.js";
import { scoreAxis } from "../charts/axes.js";
import { type Series, withValues } from "../charts/series.js";
import { INK } from "../charts/style.js";
import { type FigureKind, sentences } from "../figure.js";
import { momentColumns, overTime, runPanels, whyNoCurve } from "./over-time.js";
import { hasLinks, WHAT_NOUN_SHARE_IS } from "./scores.js";

const SERIES: Record<LinkMeasure, Series> = {
  cosine: { title: "Cosine", colour: INK.black, dash: [1.5, 1.5], width: 1.25 },
  "sqrt-cosine": { title: "Square-root cosine", colour: INK.dark },
  spearman: { title: "Spearman", colour: INK.green, dash: [5, 2] },
  frames: { title: "Frames", colour: INK.orange },
};

const TITLES = { noun_share: "Noun share", accuracy: "Accuracy", completeness: "Completeness", coverage: "Coverage" };

export const links: FigureKind = {
  takes: ["x", "measure"],
  draw(subject, view) {
    const column = view.measure ?? "noun_share";
    const shown = runPanels(subject, (run) => {
      const steps = LINK_MEASURES.map((measure) =>
        hasLinks(run) ? readLinks(subject.database, run.name, measure) : [],
      );
      return steps[0].map((step, i) => ({
        ...momentColumns(step, view),
        ...Object.fromEntries(LINK_MEASURES.map((measure, m) => [SERIES[measure].title, steps[m][i][column]])),
      }));
    });
    if (shown.panels.length === 0) return "it needs a run with --learner contexts";
    const series = Object.values(SERIES);
    if (
      withValues(
        series,
        shown.panels.flatMap(({ rows }) => rows),
      ).length === 0
    )
      return "no link joins two labelled words";
    return (
      whyNoCurve(shown.panels) ??
      overTime(shown, view, {
        series,
        y: scoreAxis(TITLES[column]),
        caption: sentences(
          `${TITLES[column]} of the context learner's links, under each measure of how alike two words are.`,
          column === "noun_share" && WHAT_NOUN_SHARE_IS,
          "A line has a gap where there is no link to score.",
        ),
      })
    );
  },
};
