import { type LinkRule, MAX_TARGETS } from "../learners/contexts/linking.js";
import { LINK_MEASURES, type LinkMeasure } from "../learners/contexts/links.js";
import { MAX_MERGED_FRAMES } from "../learners/frames/merging.js";
import { checkSettings, choice, type KeyStyle, orOff, share, toggle, type Written, whole } from "./setting.js";

export const CONTEXT_COUNT_SETTINGS = {
  boundaries: { ...toggle, help: "let the edge of an utterance be a context item" },
};

const VECTOR_SETTINGS = {
  targets: { ...whole(2, MAX_TARGETS), help: "contexts: link the N most frequent words (default: 1000)" },
  contextWords: { ...whole(1, MAX_TARGETS), help: "contexts: the N most frequent words are context (default: 150)" },
  minCosine: { ...share("0.95"), help: "contexts: link words at this cosine (default: 0.95)" },
  minSqrtCosine: { ...share("0.7"), help: "contexts: link words at this cosine of square roots (default: 0.7)" },
  minSpearman: { ...share("0.5"), help: "contexts: link words at this rank correlation (default: 0.5)" },
};

export const LINK_SETTINGS = {
  ...VECTOR_SETTINGS,
  top: { ...orOff(whole(1, MAX_MERGED_FRAMES)), help: "link words that share one of the N most frequent frames" },
};

/** Those that the frame learner does not share. */
export const CONTEXTS_ONLY_SETTINGS = {
  ...VECTOR_SETTINGS,
  // Every run scores all four measures, and this one is followed in detail.
  similarity: {
    ...choice(LINK_MEASURES),
    help: `contexts: the measure that compare tests and show lists: ${LINK_MEASURES.join(", ")} (default: sqrt-cosine)`,
  },
};

export const CONTEXT_SETTINGS = { ...CONTEXT_COUNT_SETTINGS, ...LINK_SETTINGS, ...CONTEXTS_ONLY_SETTINGS };

export type ContextCountOptions = Written<typeof CONTEXT_COUNT_SETTINGS>;
export type LinkOptions = Written<typeof LINK_SETTINGS>;

/** As published by Freudenthal et al. */
const LINK_DEFAULTS: LinkRule = {
  targets: 1000,
  contextWords: 150,
  minCosine: 0.95,
  minSqrtCosine: 0.7,
  minSpearman: 0.5,
  top: 45,
};

/** The default is the measure that they found best. */
export function similarityOf({ similarity }: { similarity?: LinkMeasure }): LinkMeasure {
  return similarity ?? "sqrt-cosine";
}

export function resolveLinking(options: LinkOptions): LinkRule {
  return { ...LINK_DEFAULTS, ...checkSettings(LINK_SETTINGS, options) };
}

export function resolveContexts(
  options: Written<typeof CONTEXT_SETTINGS>,
  style: KeyStyle,
): LinkRule & { boundaries: boolean; similarity: LinkMeasure } {
  const given = checkSettings(CONTEXT_SETTINGS, options, style);
  return { boundaries: false, similarity: similarityOf(given), ...LINK_DEFAULTS, ...given };
}
