import { formatAge } from "../base/age.js";
import { canonicalJson } from "../base/digest.js";
import { FramelearnError } from "../base/errors.js";
import { formatCount } from "../base/text.js";
import type { Selection } from "../corpus/selection.js";
import { INPUT_SETTINGS, isShuffled, ORDER_SETTINGS, ORDERINGS, type Ordering } from "./design-settings.js";
import { LEARNER_SETTINGS, type LearnerSettings, pick, resolveLearner, usesSetting } from "./learner-settings.js";
import { asFileKey, asOption, checkSettings, type KeyStyle, type Written } from "./setting.js";
import { withWordLists } from "./word-lists.js";

export const ALL_SETTINGS = { ...INPUT_SETTINGS, ...LEARNER_SETTINGS, ...ORDER_SETTINGS };
export type Options = Written<typeof ALL_SETTINGS>;

/** Settings in which any value may be a list of alternatives. Lists multiply. */
export type Grid = { [Key in keyof Options]?: Options[Key] | readonly Options[Key][] } & { name?: string };

/** One point of a grid, with every default filled in. */
export interface Variant {
  /** The name of the grid that it belongs to, if that has one. */
  readonly group?: string;
  /** That name and the values that set it apart, as in "memory half-life=5000". Empty if it is the only one. */
  readonly label: string;
  readonly selection: Selection;
  readonly labels?: string;
  readonly pool: boolean;
  readonly learner: LearnerSettings;
  readonly orderings: readonly Ordering[];
  readonly shuffles: number;
  readonly seed: number;
  readonly replicate?: number;
  readonly members: boolean;
}

const MAX_VARIANTS = 100_000;
const COMPARISON_STEPS = 20;

/** For these, one list is one value, and only a list of lists offers alternatives. */
const LIST_VALUED = new Set(["children", "roles", "orderings"]);

/** Every distinct combination of the grids' values. */
export function expandGrids(grids: readonly Grid[], style: KeyStyle = asOption): Variant[] {
  const axes = grids.map(({ name: _, ...settings }) =>
    Object.entries(settings)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => ({ key, values: alternatives(key, value, style) })),
  );
  const size = axes.reduce(
    (total, grid) => total + grid.reduce((product, { values }) => product * values.length, 1),
    0,
  );
  if (size > MAX_VARIANTS) {
    throw new FramelearnError(
      `The lists multiply into ${formatCount(size)} combinations, and the limit is ${formatCount(MAX_VARIANTS)}. Split the experiment.`,
    );
  }
  const distinct = new Map<string, Variant>();
  for (const [i, grid] of axes.entries()) {
    const group = grids[i].name ?? (grids.length > 1 ? `variant ${i + 1}` : undefined);
    const varied = grid.filter(({ values }) => values.length > 1).map(({ key }) => key);
    const points = grid.reduce<Record<string, unknown>[]>(
      (so, { key, values }) => so.flatMap((point) => values.map((value) => ({ ...point, [key]: value }))),
      [{}],
    );
    for (const point of points) {
      const variant = resolveVariant(point, group, varied, style);
      const identity = canonicalJson({ ...variant, label: "" });
      if (!distinct.has(identity)) distinct.set(identity, variant);
    }
  }
  const variants = [...distinct.values()];
  requireAllUsed(
    axes.flat().map(({ key }) => key),
    variants,
    style,
  );
  return variants;
}

export function alternatives(key: string, value: unknown, style: KeyStyle): unknown[] {
  if (!Array.isArray(value) || (LIST_VALUED.has(key) && !value.some(Array.isArray))) return [value];
  if (value.length === 0) throw new FramelearnError(`${style(key)} is an empty list.`);
  return value;
}

function resolveVariant(
  point: Record<string, unknown>,
  group: string | undefined,
  varied: readonly string[],
  style: KeyStyle,
): Variant {
  const given = checkSettings(ALL_SETTINGS, point, style);
  const {
    children,
    minAge,
    maxAge,
    roles,
    ageUnit,
    labels,
    pool = false,
    shuffles = 999,
    seed = 1,
    replicate,
    members = true,
  } = given;
  if (minAge !== undefined && maxAge !== undefined && minAge > maxAge) {
    throw new FramelearnError(
      `${style("minAge")} (${formatAge(minAge, { days: true })}) is above ${style("maxAge")} (${formatAge(maxAge, { days: true })}).`,
    );
  }
  const chosen = given.orderings ?? ["age"];
  const shuffled = chosen.some(isShuffled);
  if (!shuffled && replicate !== undefined)
    throw new FramelearnError(`${style("replicate")} needs a shuffled ordering: sessions or utterances.`);
  // Shuffles are tested against age order, so it runs with them.
  const orderings = ORDERINGS.filter(
    (ordering) => chosen.includes(ordering) || (ordering === "age" && shuffled && replicate === undefined),
  );
  const stepsByDefault =
    orderings.some((ordering) => ordering !== "age") && given.stepWords === undefined
      ? { steps: COMPARISON_STEPS }
      : {};
  const learner = withWordLists(resolveLearner({ ...stepsByDefault, ...pick(given, LEARNER_SETTINGS) }, style));
  const differences = varied
    .filter((key) => !(key in LEARNER_SETTINGS) || usesSetting(learner.learner, key))
    .map((key) => `${asFileKey(key)}=${describeValue(point[key])}`);
  const label = [...(group ? [group] : []), ...differences].join(" ");
  return {
    group,
    label,
    selection: { children, minAge, maxAge, roles, ageUnit },
    labels,
    pool,
    learner,
    orderings,
    shuffles,
    seed,
    replicate,
    members,
  };
}

/** The settings that give this variant again, with its defaults spelled out. */
export function optionsOf(variant: Variant): Record<string, unknown> {
  const { selection, labels, pool, learner, orderings, shuffles, seed, replicate, members } = variant;
  const shuffling = orderings.some(isShuffled) && (replicate === undefined ? { shuffles, seed } : { seed, replicate });
  const options: Record<string, unknown> = { ...selection, labels, pool, ...learner, orderings, ...shuffling, members };
  return Object.fromEntries(
    Object.keys(ALL_SETTINGS).flatMap((key) => (options[key] === undefined ? [] : [[key, options[key]]])),
  );
}

export function describeValue(value: unknown): string {
  if (Array.isArray(value)) return value.map(describeValue).join("+");
  if (typeof value !== "object" || value === null) return String(value);
  return describeValue("words" in value && "name" in value ? value.name : Object.values(value));
}

function requireAllUsed(keys: readonly string[], variants: readonly Variant[], style: KeyStyle): void {
  const learners = [...new Set(variants.map(({ learner }) => learner.learner))];
  const unused = keys.find((key) => key in LEARNER_SETTINGS && !learners.some((learner) => usesSetting(learner, key)));
  if (unused) throw new FramelearnError(`${style(unused)} does not apply to the ${learners.join(" or ")} learner.`);
  if (keys.includes("shuffles") && !keys.includes("orderings"))
    throw new FramelearnError(
      `${style("shuffles")} needs something to shuffle. Set ${style("orderings")} to "sessions", "utterances" or both.`,
    );
}
