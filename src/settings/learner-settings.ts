import { FramelearnError } from "../base/errors.js";
import { FRAME_SHAPES } from "../learners/frames/frame-shape.js";
import { LINKAGES, MAX_MERGED_FRAMES } from "../learners/frames/merging.js";
import { OVERLAP_MEASURES } from "../learners/frames/overlap.js";
import { CONTEXT_SETTINGS, CONTEXTS_ONLY_SETTINGS, resolveContexts } from "./context-settings.js";
import { HOLDOUT_SETTINGS } from "./holdout-settings.js";
import { NAME_SETTINGS, RESTRICT_SETTINGS } from "./refinement-settings.js";
import {
  asOption,
  type Checked,
  checkSettings,
  choice,
  type KeyStyle,
  orOff,
  share,
  toggle,
  type Written,
  whole,
} from "./setting.js";

export const COUNT_SETTINGS = {
  shape: { ...choice(FRAME_SHAPES), help: `the words that make a frame: ${FRAME_SHAPES.join(", ")} (default: around)` },
  boundaries: { ...toggle, help: "let the edge of an utterance be part of a frame, or a context item" },
  halfLife: { ...orOff(whole(1)), help: "every count halves over N words heard" },
  capacity: { ...orOff(whole(1)), help: "hold only N frames; a newcomer displaces the weakest" },
};

export const PROMOTE_SETTINGS = {
  share: {
    ...orOff(share("0.0013 or 0.13%")),
    help: "promote frames with this share of all frame tokens (default: 0.13%)",
  },
  top: {
    ...orOff(whole(1, MAX_MERGED_FRAMES)),
    help: "promote the N most frequent frames instead (contexts: link by them; default: 45)",
  },
  count: { ...orOff(whole(1)), help: "promote frames heard N times instead" },
  minTypes: { ...whole(1), help: "different fillers that a frame needs (default: 3, or 1 with --top)" },
  minCount: { ...whole(0), help: "tokens that a frame needs as well as its share (default: 10 with --commit, else 0)" },
  commit: { ...toggle, help: "never undo a promotion or a merge" },
};

export const MERGE_SETTINGS = {
  overlap: { ...share("0.2 or 20%"), help: "merge categories that overlap this much (default: 20%)" },
  overlapOf: {
    ...choice(OVERLAP_MEASURES),
    help: `what overlap is a share of: ${OVERLAP_MEASURES.join(", ")} (default: smaller)`,
  },
  linkage: { ...choice(LINKAGES), help: `overlap between categories: ${LINKAGES.join(", ")} (default: mean)` },
  minInCategory: { ...orOff(whole(1)), help: "tokens that a word needs in a category, after merging" },
};

export const STEP_SETTINGS = {
  stepWords: { ...orOff(whole(1)), help: "take a step every N words instead of every session" },
  steps: { ...orOff(whole(1, 10_000)), help: "take N steps of equal numbers of words; 1 gives only the final state" },
};

const PROMOTION_RULES = ["share", "top", "count"];
const STEP_RULES = ["stepWords", "steps"];

/** The settings that cannot go with this one, because they do its job another way. */
export function rivalsOf(key: string): string[] {
  return ([PROMOTION_RULES, STEP_RULES].find((rules) => rules.includes(key)) ?? []).filter((rule) => rule !== key);
}

/** The settings that each learner reads, besides the steps. */
const SETTINGS_OF_LEARNER = {
  frames: {
    ...COUNT_SETTINGS,
    ...PROMOTE_SETTINGS,
    ...RESTRICT_SETTINGS,
    ...MERGE_SETTINGS,
    ...NAME_SETTINGS,
    ...HOLDOUT_SETTINGS,
  },
  contexts: CONTEXT_SETTINGS,
  adaptive: HOLDOUT_SETTINGS,
};

export type LearnerName = keyof typeof SETTINGS_OF_LEARNER;
const LEARNERS = Object.keys(SETTINGS_OF_LEARNER) as LearnerName[];

export const LEARNER_SETTINGS = {
  learner: { ...choice(LEARNERS), help: `the learner: ${LEARNERS.join(", ")} (default: frames)` },
  ...STEP_SETTINGS,
  ...SETTINGS_OF_LEARNER.frames,
  ...CONTEXTS_ONLY_SETTINGS,
};

export type CountOptions = Written<typeof COUNT_SETTINGS>;
export type PromoteOptions = Written<typeof PROMOTE_SETTINGS>;
export type MergeOptions = Written<typeof MERGE_SETTINGS>;
export type LearnerOptions = Written<typeof LEARNER_SETTINGS>;

/** Every choice that shapes a run, with defaults filled in and nothing that its learner ignores. */
export type LearnerSettings = Checked<typeof LEARNER_SETTINGS> & { learner: LearnerName };

type WithDefaults<Settings, Key extends keyof Settings> = Settings & Required<Pick<Settings, Key>>;
export type CountSettings = WithDefaults<Checked<typeof COUNT_SETTINGS>, "shape" | "boundaries">;
export type PromoteSettings = WithDefaults<Checked<typeof PROMOTE_SETTINGS>, "minTypes" | "minCount" | "commit">;
export type MergeSettings = WithDefaults<Checked<typeof MERGE_SETTINGS>, "overlap" | "overlapOf" | "linkage">;

export function resolveCounting(options: CountOptions, style?: KeyStyle): CountSettings {
  return { shape: "around", boundaries: false, ...checkSettings(COUNT_SETTINGS, options, style) };
}

export function resolvePromotion(options: PromoteOptions, style: KeyStyle = asOption): PromoteSettings {
  const given = checkSettings(PROMOTE_SETTINGS, options, style);
  requireAtMostOne(given, PROMOTION_RULES, style);
  if (given.commit && given.top !== undefined) {
    throw new FramelearnError(
      `${style("commit")} cannot go with ${style("top")}: the top frames change, and a commitment cannot.`,
    );
  }
  const byShare = given.top === undefined && given.count === undefined;
  return {
    ...(byShare ? { share: 0.0013 } : {}),
    minTypes: given.top === undefined ? 3 : 1,
    minCount: given.commit && byShare ? 10 : 0,
    commit: false,
    ...given,
  };
}

export function resolveMerging(options: MergeOptions, style?: KeyStyle): MergeSettings {
  return { overlap: 0.2, overlapOf: "smaller", linkage: "mean", ...checkSettings(MERGE_SETTINGS, options, style) };
}

export function resolveLearner(options: LearnerOptions, style: KeyStyle = asOption): LearnerSettings {
  const given = checkSettings(LEARNER_SETTINGS, options, style);
  requireAtMostOne(given, STEP_RULES, style);
  const learner = given.learner ?? "frames";
  const common = { learner, ...pick(given, STEP_SETTINGS) };
  const { holdoutCurve, ...heldOut } = pick(given, HOLDOUT_SETTINGS);
  const scoring = holdoutCurve ? { ...heldOut, holdoutCurve } : heldOut;
  switch (learner) {
    case "frames":
      return {
        ...common,
        ...resolveCounting(pick(given, COUNT_SETTINGS), style),
        ...resolvePromotion(pick(given, PROMOTE_SETTINGS), style),
        ...resolveMerging(pick(given, MERGE_SETTINGS), style),
        ...pick(given, { ...RESTRICT_SETTINGS, ...NAME_SETTINGS }),
        ...scoring,
      };
    case "contexts":
      return { ...common, ...resolveContexts(pick(given, CONTEXT_SETTINGS), style) };
    case "adaptive":
      return { ...common, ...scoring };
  }
}

export function usesSetting(learner: LearnerName, key: string): boolean {
  return key === "learner" || key in STEP_SETTINGS || key in SETTINGS_OF_LEARNER[learner];
}

/** The settings that belong to one table. */
export function pick<Settings extends object, Table extends object>(
  settings: Settings,
  table: Table,
): Pick<Settings, keyof Table & keyof Settings> {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => Object.hasOwn(table, key))) as Pick<
    Settings,
    keyof Table & keyof Settings
  >;
}

function requireAtMostOne(given: object, keys: readonly string[], style: KeyStyle): void {
  const present = keys.filter((key) => key in given);
  if (present.length > 1)
    throw new FramelearnError(`${present.map(style).join(" and ")} cannot go together. Choose one.`);
}
