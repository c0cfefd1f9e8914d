import { ratio, sum } from "../base/arrays.js";
import type { FrameTargets } from "../learners/contexts/linking.js";
import {
  addTarget,
  countBits,
  emptySet,
  type Links,
  noLinks,
  setWidth,
  type TargetSet,
} from "../learners/contexts/links.js";
import { pairsAmong, sumOfPairs } from "./pairs.js";
import type { WordClasses } from "./word-classes.js";

export interface LinkScores {
  /** Links between two words that both have a class. The scores are over these. */
  readonly pairs: number;
  readonly unscoredPairs: number;
  readonly nounPairs: number;
  readonly verbPairs: number;
  /** Same-class links over links. */
  readonly accuracy: number | null;
  /** Noun-noun links over noun-noun and verb-verb links. */
  readonly nounShare: number | null;
  /** The accuracy of links drawn at random among the linked words. */
  readonly chanceAccuracy: number | null;
  /** Same-class links over same-class pairs among the linked words. */
  readonly completeness: number | null;
}

/** The targets of each label. Set 0 holds those that have none. */
function setsByLabel(labels: number, targets: number): TargetSet[] {
  const width = setWidth(targets);
  const all = new Int32Array(labels * width);
  return Array.from({ length: labels }, (_, label) => all.subarray(label * width, (label + 1) * width));
}

/** Scores links, given each target's label, and the targets that have any link. */
export function linkScores(
  links: Links,
  labelOf: readonly number[],
  linked: readonly number[],
  names: readonly string[],
): LinkScores {
  const sets = setsByLabel(names.length, labelOf.length);
  const linkedOfLabel = new Float64Array(names.length);
  const hitsOfLabel = new Float64Array(names.length);
  const [unlabelled] = sets;
  let pairs = 0;
  let all = 0;
  for (const target of linked) {
    const label = labelOf[target];
    addTarget(sets[label], target);
    if (label !== 0) linkedOfLabel[label]++;
    for (let part = 0; part <= target >> 5; part++) {
      const others = links[target * unlabelled.length + part];
      if (others === 0) continue;
      all += countBits(others);
      if (label === 0) continue;
      pairs += countBits(others & ~unlabelled[part]);
      hitsOfLabel[label] += countBits(others & sets[label][part]);
    }
  }
  const [nounPairs, verbPairs] = ["noun", "verb"].map((name) => hitsOfLabel[names.indexOf(name)] ?? 0);
  const sameClass = sumOfPairs(linkedOfLabel);
  return {
    pairs,
    unscoredPairs: all - pairs,
    nounPairs,
    verbPairs,
    accuracy: ratio(sum(hitsOfLabel), pairs),
    nounShare: ratio(nounPairs, nounPairs + verbPairs),
    chanceAccuracy: pairs > 0 ? sameClass / pairsAmong(sum(linkedOfLabel)) : null,
    completeness: pairs > 0 ? ratio(sum(hitsOfLabel), sameClass) : null,
  };
}

/** The accuracy of links by frames, when two words are judged by their classes in the most frequent frame that they share. */
export function contextualAccuracy(
  frames: readonly FrameTargets[],
  targets: number,
  classes: WordClasses,
): number | null {
  const judged = noLinks(targets);
  let pairs = 0;
  let hits = 0;
  for (const frame of frames) {
    const sets = setsByLabel(classes.labelling.names.length, targets);
    const labelled = emptySet(targets);
    for (const [i, target] of frame.targets.entries()) {
      const label = classes.ofCell(frame.cells[i]);
      if (label === 0) continue;
      for (let part = 0, at = target * labelled.length; part <= target >> 5; part++, at++) {
        const fresh = labelled[part] & ~judged[at];
        if (fresh === 0) continue;
        judged[at] |= fresh;
        pairs += countBits(fresh);
        hits += countBits(fresh & sets[label][part]);
      }
      addTarget(labelled, target);
      addTarget(sets[label], target);
    }
  }
  return ratio(hits, pairs);
}
