import { formatAge } from "../base/age.js";
import { groupBy, sum } from "../base/arrays.js";
import { canonicalJson } from "../base/digest.js";
import { counted, formatCount, listAll, listSome } from "../base/text.js";
import type { ChildChoice } from "../corpus/selection.js";
import { testedOrderings } from "../experiment/conclude.js";
import { isShuffled } from "../settings/design-settings.js";
import { LEARNER_SETTINGS, usesSetting } from "../settings/learner-settings.js";
import { asFileKey } from "../settings/setting.js";
import { describeValue, optionsOf } from "../settings/variants.js";
import type { Condition, StoredVariant } from "../store/experiments.js";
import { citeCorpora, referencesIn } from "./citations.js";
import { describeLearner } from "./learner-methods.js";
import { describeLabels, describeScores } from "./scoring-methods.js";
import { primaryStatistic } from "./verdicts.js";

export interface Methods {
  readonly paragraph: string;
  /** What to cite, in full. */
  readonly references: readonly string[];
}

/** A methods paragraph for a paper. It describes the first variant, and then how any others differ from it. */
export function describeMethods(variants: readonly StoredVariant[]): Methods {
  const read = variants.filter(({ conditions }) => conditions.length > 0);
  if (read.length === 0) return { paragraph: "No input has been read yet.", references: [] };
  const [first] = read;
  const conditions = read.flatMap((variant) => variant.conditions);
  const [, ...otherLearners] = Array.from(groupBy(read, ({ learner }) => learner.learner).values(), ([one]) => one);
  const paragraph = [
    ...describeInput(first.conditions),
    ...describeHearing(first.conditions),
    ...describeLearner(first.learner),
    ...describeLabels(first.conditions.map(({ input }) => input)),
    ...scoresOf(first),
    ...describeOrder(first),
    ...describeOthers(read),
    ...otherLearners.flatMap((variant) => [
      `The first variant with the ${variant.learner.learner} learner was as follows.`,
      ...describeLearner(variant.learner),
      ...scoresOf(variant).filter((sentence) => !scoresOf(first).includes(sentence)),
    ]),
    `Simulations were run with ${listAll(distinct(conditions.map(({ version, model }) => `framelearn ${version} (model version ${model})`)))}.`,
  ].join(" ");
  const real = conditions.filter(({ synthetic }) => !synthetic);
  return { paragraph, references: referencesIn(paragraph, distinct(real.flatMap(({ input }) => input.corpora))) };
}

function scoresOf({ conditions, learner }: StoredVariant): string[] {
  return conditions.some(({ input }) => input.labelledWords > 0) ? [describeScores(learner)] : [];
}

function describeInput(conditions: readonly Condition[]): string[] {
  const inputs = conditions.map(({ input }) => input);
  const total = (size: "sessions" | "utterances" | "words"): number => sum(inputs.map((input) => input[size]));
  const members = inputs.flatMap((input) => input.members);
  const names = members.map(({ name }) => name);
  const ages = inputs.flatMap(({ firstAge, lastAge }) => [firstAge, lastAge]).filter((age) => age !== null);
  const size = [
    counted(total("sessions"), "session"),
    ...(ages.length > 0 ? [`from ${exactAge(Math.min(...ages))} to ${exactAge(Math.max(...ages))}`] : []),
  ].join(" ");
  const corpora = distinct(inputs.flatMap((input) => input.corpora));
  const children = names.length === 1 ? names[0] : `${formatCount(names.length)} children (${listSome(names, 30)})`;
  const source = conditions.some(({ synthetic }) => synthetic)
    ? "synthetic speech, generated from a grammar and heard by no real child"
    : `the speech heard by ${children} in ${citeCorpora(corpora)}`;
  const words = inputs.map((input) => input.words);
  return [
    `The input was ${source}: ${size}, with ${counted(total("utterances"), "utterance")} and ${counted(total("words"), "word")}.`,
    ...(members.length > inputs.length ? ["The children's sessions were pooled into one stream by age."] : []),
    ...(inputs.length > 1
      ? [
          `Each child had a learner of its own, and from ${formatCount(Math.min(...words))} to ${counted(Math.max(...words), "word")}.`,
        ]
      : []),
  ];
}

function describeHearing(conditions: readonly Condition[]): string[] {
  const members = conditions.flatMap(({ input }) => input.members);
  const [{ roles, ageUnit }] = members;
  const ranges = members.map(describeRange);
  const limits =
    distinct(ranges).length === 1
      ? ranges[0]
      : listAll(ranges.flatMap((range, i) => (range ? [`${range} for ${members[i].name}`] : [])));
  const heard = distinct(conditions.flatMap(({ input }) => input.rolesHeard)).sort();
  const speakers = roles ? `only ${listAll(roles)}` : "every person but children";
  return [
    ...(ageUnit ? [`Ages in tables were read as ${ageUnit}.`] : []),
    ...(limits ? [`Sessions were limited to ages ${limits}, inclusive.`] : []),
    `The learner heard ${speakers}${heard.length > 0 ? ` (roles: ${heard.join(", ")})` : ""}, and saw no tags.`,
  ];
}

function describeOrder(variant: StoredVariant): string[] {
  const { orderings, shuffles, seed, replicate, conditions } = variant;
  const tested = testedOrderings(variant);
  const shuffled = (ordering: string): string =>
    ordering === "sessions" ? "the sessions (those of equal age moving as one)" : "the utterances";
  const unaged = conditions.every(({ input }) => input.firstAge === null);
  const orders = orderings.map((ordering) => {
    if (!isShuffled(ordering))
      return `in ${ordering === "age" ? "" : "reverse "}order of ${unaged ? "file name" : "age"}`;
    const which = replicate === undefined ? counted(shuffles, "shuffle") : `shuffle ${replicate}`;
    return `in ${which} of ${shuffled(ordering)}`;
  });
  const heard = `The input was heard ${listAll(orders)}${orderings.some(isShuffled) ? `, with seed ${seed}` : ""}.`;
  if (tested.length === 0) return [heard];
  return [
    heard,
    `The primary statistic was ${primaryStatistic(variant.learner)}, averaged over steps.`,
    "Its two-sided p was 2(b + 1) / (n + 1), at most 1, where b is the number of the n shuffles in the smaller tail; secondary measures had Holm's correction, and bands were global rank envelopes.",
    ...(conditions.length > 1 ? ["Across children, each child's effect counted once in a sign-flip test."] : []),
  ];
}

function describeOthers(variants: readonly StoredVariant[]): string[] {
  if (variants.length === 1) return [];
  const options = variants.map(optionsOf);
  const differences = distinct(options.flatMap(Object.keys)).flatMap((key) => {
    // A setting that one learner lacks is no difference of its own.
    const relevant = options.filter(
      (_, i) => !(key in LEARNER_SETTINGS) || usesSetting(variants[i].learner.learner, key),
    );
    const values = [...new Map(relevant.map((one) => [canonicalJson(one[key] ?? null), one[key]])).values()];
    const shown = values.map((value) => describeOption(key, value));
    return values.length > 1 ? [`${asFileKey(key)} (${listSome(shown)})`] : [];
  });
  const how = differences.length > 0 ? `, which differed in ${listAll(differences)}` : "";
  return [`This was the first of ${counted(variants.length, "variant")}${how}.`];
}

function describeOption(key: string, value: unknown): string {
  if (key === "children")
    return (
      (value as ChildChoice[] | undefined)
        ?.map((child) => `${child.name} ${describeRange(child)}`.trim())
        .join(" + ") ?? "all"
    );
  if (value === undefined) return "not set";
  return key.endsWith("Age") ? exactAge(Number(value)) : describeValue(value);
}

function describeRange({ minAge, maxAge }: Pick<ChildChoice, "minAge" | "maxAge">): string {
  return [
    ...(minAge === undefined ? [] : [`from ${exactAge(minAge)}`]),
    ...(maxAge === undefined ? [] : [`up to ${exactAge(maxAge)}`]),
  ].join(" ");
}

function exactAge(months: number): string {
  return formatAge(months, { days: true });
}

function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}
