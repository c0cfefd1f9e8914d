import type { FrameMemory } from "../frames/frame-memory.js";
import { frequentFrames } from "../frames/promotion.js";
import type { ContextCounts } from "./context-counts.js";
import { contextVectors, placesOf } from "./context-vectors.js";
import { type LinkMeasure, type Links, linkAll, noLinks } from "./links.js";
import { similarityLinks, type Thresholds } from "./similarity.js";

/** Every pair of targets is compared at every step: 12 million at this limit. */
export const MAX_TARGETS = 5000;

export interface LinkRule extends Thresholds {
  readonly targets: number;
  readonly contextWords: number;
  /** The number of frames that link words. */
  readonly top: number;
}

/** The targets that stood in one frequent frame, in ascending order, and the cell of each. */
export interface FrameTargets {
  readonly targets: readonly number[];
  readonly cells: readonly number[];
}

export interface Linking {
  /** Word ids, most frequent first. Everything else names a target by its place here. */
  readonly targets: readonly number[];
  readonly links: Readonly<Record<LinkMeasure, Links>>;
  /** Most frequent first. */
  readonly linkingFrames: readonly FrameTargets[];
}

/** Links the most frequent words by their contexts, and by the frames that they share (Freudenthal et al.). */
export function linkTargets(contexts: ContextCounts, frameMemory: FrameMemory, rule: LinkRule): Linking {
  const frequent = contexts.mostFrequent(Math.max(rule.targets, rule.contextWords));
  const targets = frequent.slice(0, rule.targets);
  const targetOf = placesOf(targets, contexts.frequencies.length);
  const linkingFrames = frequentFrames(frameMemory, { top: rule.top, minTypes: 1, minCount: 0 })
    .sort((a, b) => b.count - a.count)
    .map(({ words, cells }) => {
      const cellOf = new Int32Array(targets.length).fill(-1);
      for (let i = 0; i < words.length; i++) if (targetOf[words[i]] >= 0) cellOf[targetOf[words[i]]] = cells[i];
      const members: number[] = [];
      for (let target = 0; target < cellOf.length; target++) if (cellOf[target] >= 0) members.push(target);
      return { targets: members, cells: members.map((target) => cellOf[target]) };
    });
  const frames = noLinks(targets.length);
  for (const frame of linkingFrames) linkAll(frames, frame.targets, targets.length);
  const vectors = contextVectors(contexts, targets, frequent.slice(0, rule.contextWords));
  return { targets, links: { ...similarityLinks(vectors, rule), frames }, linkingFrames };
}
