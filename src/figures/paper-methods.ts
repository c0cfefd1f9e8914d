import { counted, formatCount } from "../base/text.js";
import { similarityOf } from "../settings/context-settings.js";
import type { LearnerSettings } from "../settings/learner-settings.js";
import type { WordListSource } from "../settings/refinement-settings.js";
import { readWordList } from "../settings/word-lists.js";

export function describeContexts(settings: LearnerSettings): string[] {
  const { targets = 0, contextWords = 0, top = 0, boundaries, minCosine, minSqrtCosine, minSpearman } = settings;
  return [
    `In utterances of two or more words, each of the ${formatCount(targets)} most frequent words so far had a vector that counted the ${formatCount(contextWords)} most frequent directly before it and directly after it, ${boundaries ? "and the utterance's edge" : "but not the utterance's edge"} (after Redington, Chater & Finch, 1998, as used by Freudenthal et al.).`,
    `Two words were linked at a cosine of ${minCosine}, a cosine of square roots of ${minSqrtCosine} or a Spearman correlation of ${minSpearman}, or when they shared one of the ${counted(top, "most frequent frame")}; ${similarityOf(settings)} was the measure followed.`,
  ];
}

export function describeRefinements({ frameWords, minInFrame, minInCategory, knownNouns }: LearnerSettings): string[] {
  return [
    frameWords && `Only the promoted frames made of ${describeList(frameWords)} were kept.`,
    minInFrame && `Before merging, a word needed ${counted(minInFrame, "token")} in a frame to belong to it.`,
    minInCategory && `After merging, a word needed ${counted(minInCategory, "token")} in a category to belong to it.`,
    knownNouns &&
      `Categories in which ${describeList(knownNouns)} had at least as large a share of the tokens as in all categories together were named noun, and the largest other one verb.`,
  ].filter((sentence) => typeof sentence === "string");
}

function describeList(source: WordListSource): string {
  const { name, words } = readWordList(source);
  return `the ${counted(words.length, "word")} of the list "${name}"`;
}
