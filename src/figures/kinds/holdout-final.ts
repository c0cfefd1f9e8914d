import { readHeldOutMeans } from "../../store/held-out.js";
import { INK } from "../charts/style.js";
import { type FigureKind, sentences } from "../figure.js";
import { scoreDots } from "./score-dots.js";

const MARKS = [
  { column: "accuracy", title: "Accuracy", shape: "circle", stroke: INK.dark, fill: INK.dark },
  { column: "completeness", title: "Completeness", shape: "triangle-up", stroke: INK.orange, fill: INK.orange },
  { column: "v_measure", title: "V-measure", shape: "cross", stroke: INK.green, fill: INK.green },
  { column: "coverage", title: "Coverage", shape: "square", stroke: INK.grey, fill: "transparent" },
] as const;

export const holdoutFinal: FigureKind = {
  takes: [],
  draw({ database, variants }) {
    const dots = scoreDots(variants, MARKS, "Held-out score", (runs) => {
      const meanOf = readHeldOutMeans(database, runs);
      if (!meanOf || meanOf("accuracy") === null) return null;
      return Object.fromEntries(MARKS.map(({ column, title }) => [title, meanOf(column)]));
    });
    if (!dots) return "it needs tagged input that was run with --holdout";
    return {
      spec: dots.spec,
      caption: sentences(
        "Scores on the held-out sessions, which the learner never heard, under Expanded labels. Coverage is the share of labelled tokens that it assigns, and the other scores are over those.",
        dots.caption,
      ),
    };
  },
};
