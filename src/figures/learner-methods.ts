import { counted, formatCount } from "../base/text.js";
import { LEARNER_SETTINGS, type LearnerSettings } from "../settings/learner-settings.js";
import { asFileKey, type SettingTable } from "../settings/setting.js";
import { describeValue } from "../settings/variants.js";
import { describeContexts, describeRefinements } from "./paper-methods.js";

const SHAPES = {
  around: "two words of an utterance with one word between them (Mintz, 2003)",
  before: "the one word before a filler, as a control for the frames of Mintz (2003)",
  after: "the one word after a filler, as a control for the frames of Mintz (2003)",
  "two-before": "the two words before a filler, as a control for the frames of Mintz (2003)",
  "two-after": "the two words after a filler, as a control for the frames of Mintz (2003)",
};

const OVERLAPS = {
  smaller: "the filler types shared, as a share of the smaller set",
  larger: "the filler types shared, as a share of the larger set",
  union: "the filler types shared, as a share of their union",
  weighted: "the sum over fillers of the square root of the product of their shares of each set's tokens",
};

const LINKAGES = {
  mean: "averaged over all pairs of their frames",
  any: "for the closest pair of their frames",
  pooled: "with each category's fillers pooled",
};

/** Sentences for every setting of a learner. One that the prose never reads is given with its help text. */
export function describeLearner(settings: LearnerSettings): string[] {
  const unread = new Set(Object.keys(settings));
  const watched = new Proxy(settings, {
    get: (target, key: keyof LearnerSettings) => {
      unread.delete(key);
      return target[key];
    },
  });
  const sentences = [...describeLearning(watched), describeSteps(watched), ...describeHoldout(watched)];
  const others = Object.entries(settings)
    .filter(([key]) => unread.has(key))
    .map(([key, value]) => {
      const help = (LEARNER_SETTINGS as SettingTable)[key]?.help.replace(/ \(default.*/, "");
      return `${asFileKey(key)} = ${describeValue(value)}${help ? ` (${help})` : ""}`;
    });
  return others.length > 0 ? [...sentences, `Other settings were ${others.join("; ")}.`] : sentences;
}

function describeLearning(settings: LearnerSettings): string[] {
  switch (settings.learner as string) {
    case "frames":
      return [...describeFrames(settings), ...describeRefinements(settings)];
    case "contexts":
      return describeContexts(settings);
    case "adaptive":
      return [
        "Classes were learned by framelearn's adaptive learner, which has no settings: it counts each word between its neighbours, and whenever the input has grown by a fixed share, groups the words afresh by their neighbours and endings.",
      ];
    default:
      return [`The learner was "${settings.learner}".`];
  }
}

function describeFrames(settings: LearnerSettings): string[] {
  const { shape = "around", boundaries, overlap = 0, overlapOf = "smaller", linkage = "mean" } = settings;
  return [
    `A frame was ${SHAPES[shape]}; an utterance's edge ${boundaries ? "could" : "could not"} stand for a word.`,
    describePromotion(settings),
    `The two categories that overlapped most were merged while their overlap was at least ${exactPercent(overlap)}, overlap being ${OVERLAPS[overlapOf]}, ${LINKAGES[linkage]}.`,
    ...describeMemory(settings),
  ];
}

function describePromotion({ share = 0, top, count, minTypes = 1, minCount = 0 }: LearnerSettings): string {
  const rule =
    top !== undefined
      ? `was among the ${formatCount(top)} most frequent so far`
      : count !== undefined
        ? `had been heard ${counted(count, "time")}`
        : `had at least ${exactPercent(share)} of the frame tokens heard so far`;
  const tokens = minCount > 0 ? ` and ${counted(minCount, "token")}` : "";
  return `A frame became a category of its fillers when it ${rule}, with at least ${counted(minTypes, "filler type")}${tokens}.`;
}

function describeMemory({ commit, halfLife, capacity }: LearnerSettings): string[] {
  const limits = [
    ...(halfLife === undefined
      ? []
      : [`Every count halved over ${counted(halfLife, "word")} heard, and was dropped below half a token.`]),
    ...(capacity === undefined
      ? []
      : [`Only ${counted(capacity, "frame")} could be held, a newcomer displacing the weakest.`]),
  ];
  return [
    commit
      ? "Promotion was checked at every frame token, and no promotion or merge was ever undone."
      : "Promotion and merging were worked out afresh at every step.",
    ...(limits.length > 0 ? limits : ["No count was forgotten."]),
  ];
}

function describeSteps({ steps, stepWords }: LearnerSettings): string {
  if (steps === 1) return "The learner was examined once, at the end.";
  if (steps !== undefined) return `The learner was examined at ${counted(steps, "step")} of equal words heard.`;
  return `The learner was examined at a step after every ${stepWords === undefined ? "session" : counted(stepWords, "word")}.`;
}

function describeHoldout({ holdout, holdoutCurve }: LearnerSettings): string[] {
  const scores = "for coverage, accuracy, completeness and V-measure under Expanded labels";
  return [
    ...(holdout === undefined
      ? []
      : [
          `The last ${exactPercent(holdout)} of the sessions (rounded up) were held out: the frozen learner assigned their labelled tokens to its categories, and was scored ${scores}.`,
        ]),
    ...(holdoutCurve ? [`Each step's speech was also scored before it was learned, ${scores}.`] : []),
  ];
}

function exactPercent(share: number): string {
  return `${Number((share * 100).toPrecision(12))}%`;
}
