import { sum } from "../base/arrays.js";
import { formatPercent, listAll } from "../base/text.js";
import type { LearnerSettings } from "../settings/learner-settings.js";
import type { InputSummary } from "../store/rows.js";

const TAG_SETS = { mor: "MOR", ud: "Universal Dependencies" };

/** Where the true classes came from. */
export function describeLabels(inputs: readonly InputSummary[]): string[] {
  const [{ labels }] = inputs;
  const share = sum(inputs.map((input) => input.labelledWords)) / sum(inputs.map((input) => input.words));
  if (share === 0) return ["No word had a label to score against, so there was no accuracy or completeness."];
  const tagSets = listAll([...new Set(inputs.flatMap((input) => input.tagSets))].map((name) => TAG_SETS[name]));
  const map = labels === null ? "framelearn's label map" : `the label map ${labels}`;
  const labelled =
    share === 1
      ? "every word had a label"
      : `${share > 0.999 ? "over 99.9%" : formatPercent(share, 1)} of the words had a label, and the rest were heard but not scored`;
  return [
    `True classes came from the transcripts' own ${tagSets && `${tagSets} `}tags through ${map}; ${labelled}.`,
    ...(labels === null
      ? [
          "Standard labels count pronouns as nouns, and auxiliaries and copulas as verbs; Expanded labels keep them apart.",
        ]
      : []),
  ];
}

export function describeScores({ learner }: LearnerSettings): string {
  return learner === "contexts"
    ? "A word's class was its most frequent Expanded label, with proper nouns a class of their own, and accuracy was the share of links that joined words of one class."
    : "Accuracy was the share of pairs within a category that had the same label, and completeness the share of categorised pairs with the same label that were within a category (Mintz, 2003). Unless stated otherwise, scores are for tokens after merging, under Standard labels.";
}
