import { type Checked, choice, several, text, type Written, whole } from "./setting.js";

export const FIGURES = {
  curves: "learning curves, with chance and coverage",
  order: "age order over the band of the shuffles, with p",
  effects: "the effect of age order for each child or variant",
  path: "accuracy against completeness as the child grows",
  growth: "the nouns and verbs that are in a category",
  timeline: "frames being promoted, merged and demoted",
  sweep: "a heat map or lines over a grid of settings",
  final: "the scores at the end, for each child or variant",
  links: "the context learner's noun share, under each similarity",
  published: "obtained against published scores",
  holdout: "curves of scores on speech that had not yet been heard",
  "holdout-final": "the scores on held-out sessions, for each child or variant",
};
export type FigureName = keyof typeof FIGURES;

/** Which results are shown. */
export const SUBJECT_SETTINGS = {
  experiment: { ...text("NAME", "an experiment's name or number"), help: "one command's results, by name or number" },
  variant: {
    ...text("LABEL", "a variant's label"),
    help: "only the variants that have these words, as in overlap=20%",
  },
  children: { ...several(text("NAME", "a child's name")), help: "only these children; * matches anything" },
  run: { ...text("RUN", "a run's name"), help: "only the run with this name" },
};

/** What a figure shows of them. Each figure takes some of these. */
export const VIEW_SETTINGS = {
  x: { ...choice(["age", "words"]), help: "the x axis: age, words (default: age, where there are ages)" },
  stage: { ...choice(["merged", "frames"]), help: "after or before merging: merged, frames (default: merged)" },
  labels: { ...choice(["standard", "expanded"]), help: "the labels scored: standard, expanded (default: standard)" },
  unit: { ...choice(["token", "type"]), help: "what is counted: token, type (default: token)" },
  measure: {
    ...choice(["accuracy", "completeness", "coverage"]),
    help: "what order and links draw: accuracy, completeness, coverage",
  },
  ordering: { ...choice(["sessions", "utterances"]), help: "the kind of shuffle: sessions, utterances" },
};

export const DRAWING_SETTINGS = {
  figure: {
    ...choice(Object.keys(FIGURES) as FigureName[]),
    help: "one of the figures below (default: the best for the latest results)",
  },
  dpi: { ...whole(72, 1200), help: "the resolution of a PNG (default: 300)" },
  font: { ...text("FILE", "the path of a font"), help: "a .ttf or .otf font, for scripts that the built-in one lacks" },
};

export const PLOT_SETTINGS = { ...DRAWING_SETTINGS, ...SUBJECT_SETTINGS, ...VIEW_SETTINGS };

export const EXPORT_SETTINGS = {
  view: { ...several(text("VIEW", "a view's name")), help: "only these views (default: all)" },
};

export type SubjectOptions = Written<typeof SUBJECT_SETTINGS>;
export type SubjectChoice = Checked<typeof SUBJECT_SETTINGS>;
export type ViewChoice = Checked<typeof VIEW_SETTINGS>;
