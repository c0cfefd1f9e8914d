import { INK } from "../charts/style.js";
import { type FigureKind, sentences } from "../figure.js";
import { scoreDots } from "./score-dots.js";
import { describeCoverage, describeScored, endScores, NO_SUCH_SCORE } from "./scores.js";

const MARKS = [
  { title: "Accuracy", shape: "circle", stroke: INK.dark, fill: INK.dark },
  { title: "Completeness", shape: "triangle-up", stroke: INK.orange, fill: INK.orange },
  { title: "Type coverage", shape: "square", stroke: INK.grey, fill: "transparent" },
  { title: "Chance accuracy", shape: "circle", stroke: INK.dark, fill: "transparent" },
  { title: "Chance completeness", shape: "triangle-up", stroke: INK.orange, fill: "transparent" },
  { title: "Token coverage", shape: "diamond", stroke: INK.grey, fill: INK.grey },
  { title: "Noun share", shape: "cross", stroke: INK.green, fill: INK.green },
];

export const final: FigureKind = {
  takes: ["stage", "labels", "unit"],
  draw({ database, variants }, view) {
    const firstRuns = variants.map(({ runs }) => runs[0]);
    const dots = scoreDots(variants, MARKS, "Score at the end", (runs) => endScores(database, runs, view));
    if (!dots) return NO_SUCH_SCORE;
    return {
      spec: dots.spec,
      caption: sentences(
        `Scores at the end of the input, for ${describeScored(firstRuns, view)}.`,
        describeCoverage(firstRuns),
        dots.caption,
      ),
    };
  },
};
