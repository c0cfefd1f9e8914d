import { formatAge } from "../base/age.js";
import { counted, listSome } from "../base/text.js";
import { type LearnerSettings, resolveLearner } from "../settings/learner-settings.js";
import { asFileKey } from "../settings/setting.js";
import { describeValue, type Variant } from "../settings/variants.js";
import { type Condition, childTitle } from "../store/experiments.js";
import type { StoredRun } from "../store/runs.js";

/** As in "20 sessions, 1;06 to 2;03, 59,093 words". These are the ones learned from; any that are held out follow. */
export function describeSize({ input, learned: { sessions, firstAge, lastAge, words } }: Condition): string {
  const heldOut = input.sessions > sessions ? `; ${counted(input.sessions - sessions, "more session")} held out` : "";
  const ages = firstAge === null ? "no ages" : [...new Set([formatAge(firstAge), formatAge(lastAge)])].join(" to ");
  return `${counted(sessions, "session")}, ${ages}, ${counted(words, "word")}${heldOut}`;
}

/** As in "frames half-life=5000". */
export function describeSettings({ settings, input }: Condition): string {
  return [settings.learner, ...changedSettings(settings, input.labels)].join(" ");
}

/** The child, and the ordering if it is not by age. */
export function runTitle({ condition, ordering, seed, replicate }: StoredRun): string {
  const child = childTitle(condition);
  if (ordering === "age") return child;
  return seed === null
    ? `${child}, sessions reversed`
    : `${child}, ${ordering} shuffled (seed ${seed}, replicate ${replicate})`;
}

const TOO_LITTLE: Record<LearnerSettings["learner"], string> = {
  frames: "no category has two labelled tokens. Give more input or a lower threshold.",
  contexts: "no link joins two labelled words. Give more input or a lower threshold.",
  adaptive: "no category has two labelled tokens. Give more input.",
};

/** Why a run has no accuracy at its end. */
export function whyUnscored({ input: { taggedWords, labelledWords }, settings }: Condition): string {
  if (taggedWords === 0)
    return "There are no scores, because the input has no tags to score against. Learning and coverage do not need them.";
  if (labelledWords === 0)
    return "There are no scores, because the label map has none of this input's tags. See them with inspect, and map them with --labels.";
  return `There are no scores at the end, because ${TOO_LITTLE[settings.learner]}`;
}

/** What a learner's categories are made of. */
export function partName({ learner }: LearnerSettings): "unit" | "frame" {
  return learner === "adaptive" ? "unit" : "frame";
}

/** What "frame" means in the results of a learner that has none; null for any other. */
export function noteOnFrames({ learner }: LearnerSettings): string | null {
  if (learner !== "adaptive") return null;
  return 'The adaptive learner\'s "frames" are the units that it joins into categories: a common word, written `you`, or a group of rarer ones, written `box...` after the first.';
}

/** Standard and Expanded mean something else under the user's own label map, so results must name it. */
export function noteOnLabels(variants: readonly Variant[]): string | null {
  const maps = [...new Set(variants.flatMap(({ labels }) => labels ?? []))];
  if (maps.length === 0) return null;
  const where = variants.every(({ labels }) => labels) ? "The" : "In some variants, the";
  return `${where} labels are those of ${listSome(maps)}, and not framelearn's own.`;
}

/** The settings that are not the defaults, as in "half-life=5000". */
export function changedSettings(settings: LearnerSettings, labels?: string | null): string[] {
  const defaults: Record<string, unknown> = resolveLearner({ learner: settings.learner });
  return Object.entries({ ...settings, labels: labels ?? undefined })
    .filter(([key, value]) => value !== defaults[key])
    .map(([key, value]) => (value === true ? asFileKey(key) : `${asFileKey(key)}=${describeValue(value)}`));
}
