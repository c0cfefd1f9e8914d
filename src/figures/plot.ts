import { FramelearnError } from "../base/errors.js";
import {
  type FigureName,
  PLOT_SETTINGS,
  SUBJECT_SETTINGS,
  VIEW_SETTINGS,
  type ViewChoice,
} from "../settings/figure-settings.js";
import { pick } from "../settings/learner-settings.js";
import { asOption, checkSettings, type KeyStyle, type Written } from "../settings/setting.js";
import { listExperiments } from "../store/experiments.js";
import { readResults } from "../store/reading.js";
import { noteOnLabels } from "./captions.js";
import { figuresByMerit, KINDS } from "./catalogue.js";
import { type Figure, sentences } from "./figure.js";
import { requireReplaceable, writeOutput } from "./output-file.js";
import { formatOf } from "./render.js";
import { chooseSubjects, experimentTitle, type Subject } from "./subject.js";

export interface PlotOptions extends Written<typeof PLOT_SETTINGS> {
  readonly db: string;
  /** Its ending gives the format: .svg, .png, .pdf, or .json for the Vega-Lite spec. */
  readonly out: string;
  readonly onWarning?: (message: string) => void;
}

export interface Plotted {
  readonly figure: FigureName;
  readonly caption: string;
  readonly experiment: string;
  /** What else the same results can be drawn as. */
  readonly otherFigures: readonly FigureName[];
  readonly otherExperiments: readonly string[];
}

/** Draws a figure from the most recent experiment that has it, and writes it to a file. */
export async function plot(
  { db, out, onWarning, ...options }: PlotOptions,
  style: KeyStyle = asOption,
): Promise<Plotted> {
  const settings = checkSettings(PLOT_SETTINGS, options, style);
  const view = pick(settings, VIEW_SETTINGS);
  const wanted = figuresTaking(view, settings.figure, style);
  const format = formatOf(out);
  requireReplaceable(out, format.kind, format.start);
  const { spec, ...plotted } = await readResults(db, (database) => {
    const { subject, name, figure } = firstFigure(
      chooseSubjects(database, pick(settings, SUBJECT_SETTINGS)),
      wanted,
      view,
    );
    const others = listExperiments(database).filter(({ id }) => id !== subject.experiment.id);
    if (subject.unfinished) onWarning?.(subject.unfinished);
    return {
      spec: figure.spec,
      caption: sentences(figure.caption, noteOnLabels(subject.variants), subject.unfinished),
      figure: name,
      experiment: experimentTitle(subject.experiment),
      otherFigures: figuresByMerit(subject).filter(
        (other) => other !== name && typeof KINDS[other].draw(subject, {}) !== "string",
      ),
      otherExperiments: others.map(experimentTitle),
    };
  });
  writeOutput(out, [await format.render(spec, { ...settings, onWarning })]);
  return plotted;
}

/** The figures that every choice applies to, so that none is silently ignored. */
function figuresTaking(view: ViewChoice, named: FigureName | undefined, style: KeyStyle): FigureName[] {
  const choices = Object.keys(view) as (keyof ViewChoice)[];
  const names = named ? [named] : (Object.keys(KINDS) as FigureName[]);
  const taking = names.filter((name) => choices.every((key) => KINDS[name].takes.includes(key)));
  if (taking.length > 0) return taking;
  if (!named) throw new FramelearnError(`No figure takes ${choices.map(style).join(" and ")} together.`);
  const { takes } = KINDS[named];
  const unused = choices.filter((key) => !takes.includes(key)).map(style);
  throw new FramelearnError(
    `The ${named} figure does not take ${unused.join(" or ")}. It takes ${takes.map(style).join(", ") || "no such choice"}.`,
  );
}

function firstFigure(
  subjects: Iterable<Subject>,
  wanted: readonly FigureName[],
  view: ViewChoice,
): { subject: Subject; name: FigureName; figure: Figure } {
  let refusal: string | undefined;
  for (const subject of subjects) {
    for (const name of figuresByMerit(subject).filter((each) => wanted.includes(each))) {
      const figure = KINDS[name].draw(subject, view);
      if (typeof figure !== "string") return { subject, name, figure };
      refusal ??= `There is no ${name} figure of experiment ${experimentTitle(subject.experiment)}: ${figure}.`;
    }
  }
  throw new FramelearnError(refusal);
}
