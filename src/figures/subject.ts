import { sum } from "../base/arrays.js";
import { FramelearnError } from "../base/errors.js";
import { counted, formatCount, listSome } from "../base/text.js";
import { matchesChild, unknownChild } from "../corpus/child-names.js";
import type { SubjectChoice } from "../settings/figure-settings.js";
import type { Database } from "../store/database.js";
import {
  type ListedExperiment,
  listChildren,
  listExperiments,
  readExperiment,
  type StoredExperiment,
  type StoredVariant,
} from "../store/experiments.js";
import { mainRuns } from "../store/main-runs.js";
import { readRun, type StoredRun } from "../store/runs.js";
import { changedSettings } from "./captions.js";

/** The part of one experiment that a figure, or a section of the report, is about. */
export interface Subject {
  readonly database: Database;
  readonly experiment: StoredExperiment;
  /** The chosen variants, each with only the chosen children. */
  readonly variants: readonly SubjectVariant[];
  /** A sentence on the chosen runs that are not stored yet, if there are any. */
  readonly unfinished: string | null;
}

export interface SubjectVariant extends StoredVariant {
  /** One finished run for each child. A subject has no variant without one. */
  readonly runs: readonly StoredRun[];
}

/** What each experiment has of the chosen results, the most recent first. It fails if none has anything. */
export function* chooseSubjects(database: Database, choice: SubjectChoice): Generator<Subject> {
  const named = choice.run === undefined ? undefined : readRun(database, choice.run);
  requireKnownChildren(database, choice.children);
  const passedOver: StoredExperiment[] = [];
  const digests = chooseExperiments(database, choice.experiment);
  for (const digest of digests) {
    const experiment = readExperiment(database, digest);
    const chosen = chooseVariants(experiment.variants, choice.variant).map((variant) =>
      narrow(database, variant, choice, named),
    );
    const variants = chosen.filter(({ runs }) => runs.length > 0);
    if (variants.length > 0) yield { database, experiment, variants, unfinished: describeUnfinished(chosen) };
    else passedOver.push(experiment);
  }
  if (passedOver.length === digests.length) throw whyNothing(database, passedOver, choice);
}

/** As in "2 (run Brown, commit)". Its number never changes, and tells apart two commands that read the same. */
export function experimentTitle({ id, name, variants }: ListedExperiment): string {
  if (variants.length > 1) return `${id} (${name})`;
  const { steps: _, ...settings } = variants[0].learner;
  const unusual = [
    ...(settings.learner === "frames" ? [] : [settings.learner]),
    ...(variants[0].pool ? ["pooled"] : []),
    ...changedSettings(settings, variants[0].labels),
  ];
  return `${id} (${[name, ...unusual].join(", ")})`;
}

function chooseExperiments(database: Database, which: string | undefined): string[] {
  const all = listExperiments(database);
  const wanted = which?.trim().toLowerCase();
  const chosen = all.filter(
    ({ id, name }) => wanted === undefined || [String(id), name.toLowerCase()].includes(wanted),
  );
  if (chosen.length === 0 && all.length > 0)
    throw new FramelearnError(
      `There is no experiment "${which}". Give the number or name of one: ${listSome(all.map(experimentTitle))}.`,
    );
  return chosen.map(({ digest }) => digest);
}

/** The variant with just this label, or else those whose labels have all of its words. */
function chooseVariants(variants: readonly StoredVariant[], wanted: string | undefined): readonly StoredVariant[] {
  if (wanted === undefined) return variants;
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const exact = variants.filter(({ label }) => label === wanted);
  const words = wordsOf(wanted);
  return exact.length > 0
    ? exact
    : variants.filter(({ label }) => words.every((word) => wordsOf(label).includes(word)));
}

function narrow(database: Database, variant: StoredVariant, choice: SubjectChoice, named?: StoredRun): SubjectVariant {
  const isChosen = (child: string): boolean =>
    choice.children?.some((pattern) => matchesChild(pattern, child.split("/"))) ?? true;
  const conditions = variant.conditions.filter(
    ({ id, child }) => isChosen(child) && id === (named?.condition.id ?? id),
  );
  const runs = named ? conditions.map(() => named) : mainRuns(database, { ...variant, conditions });
  return { ...variant, conditions, runs, unread: named ? [] : variant.unread.filter(isChosen) };
}

function describeUnfinished(variants: readonly SubjectVariant[]): string | null {
  const planned = sum(variants.map(({ conditions, unread }) => conditions.length + unread.length));
  const stored = sum(variants.map(({ runs }) => runs.length));
  if (stored === planned) return null;
  return `The experiment is unfinished: the database has ${formatCount(stored)} of its ${counted(planned, "trajectory", "trajectories")}.`;
}

function requireKnownChildren(database: Database, patterns: readonly string[] = []): void {
  const names = listChildren(database);
  const unknown = patterns.find((pattern) => !names.some((name) => matchesChild(pattern, name.split("/"))));
  if (unknown !== undefined && names.length > 0) throw unknownChild(unknown, names);
}

function whyNothing(database: Database, experiments: readonly StoredExperiment[], choice: SubjectChoice): Error {
  const variants = experiments.flatMap((experiment) => experiment.variants);
  const labels = [...new Set(variants.map(({ label }) => label))].filter(Boolean);
  if (choice.variant !== undefined && chooseVariants(variants, choice.variant).length === 0) {
    const there = labels.length > 0 ? `There are: ${listSome(labels.map((label) => `"${label}"`))}` : "There are none";
    return new FramelearnError(`No variant matches "${choice.variant}". ${there}.`);
  }
  const narrowed = Object.values(choice).some((value) => value !== undefined);
  return new FramelearnError(
    `${database.name}: it holds no finished run ${narrowed ? "that fits those choices" : "yet"}.`,
  );
}
