import type { OperatorFunction } from "rxjs";
import { ratio, sum } from "../base/arrays.js";
import { LINK_MEASURES, type LinkMeasure, type Links, linkedTargets, listLinks } from "../learners/contexts/links.js";
import { contextualAccuracy, type LinkScores, linkScores } from "../scoring/link-scores.js";
import { WordClasses } from "../scoring/word-classes.js";
import type { LinkedStep } from "./link-words.js";
import type { Snapshot } from "./snapshot.js";
import { statefulMap } from "./stateful-map.js";

export interface MeasureSnapshot extends LinkScores {
  /** The words that have any link, most frequent first. */
  readonly linkedWords: readonly string[];
  /** The share of words heard that are tokens of those, in utterances of two or more words. */
  readonly coverage: number | null;
  /** Packed. `linkedPairs` lists them. */
  readonly links: Links;
}

/** Plain data that never changes. Counts are of everything heard so far. */
export interface LinkSnapshot extends Pick<Snapshot, "step" | "session" | "ageMonths" | "words"> {
  /** Most frequent first, and the true class of each, if it has one. */
  readonly targets: readonly string[];
  readonly classes: readonly (string | null)[];
  readonly measures: Readonly<Record<LinkMeasure, MeasureSnapshot>>;
  /** The accuracy of `frames`, with each word judged by its class in the frame that links it. */
  readonly contextualAccuracy: number | null;
}

/**
 * Scores each step's links against the tags.
 *
 * @example linked$.pipe(scoreLinks()).subscribe(({ measures }) => console.log(measures.spearman.nounShare))
 */
export function scoreLinks(): OperatorFunction<LinkedStep, LinkSnapshot> {
  return statefulMap("linkWords", () => {
    let wordClasses: WordClasses | undefined;
    let stepsTallied = 0;
    return ({ step, batch, history, targets, links, linkingFrames }) => {
      wordClasses ??= new WordClasses(batch.labelSet);
      const classes = wordClasses;
      for (; stepsTallied < step; stepsTallied++) classes.add(history[stepsTallied].batch, history[stepsTallied].cells);
      const { words, frequencies } = classes.inFrames;
      const { names } = classes.labelling;
      const labels = targets.map((word) => classes.ofWord(word));
      const spellings = targets.map((word) => batch.spellings[word]);
      const measured = (links: Links): MeasureSnapshot => {
        const linked = linkedTargets(links, targets.length);
        return {
          ...linkScores(links, labels, linked, names),
          linkedWords: linked.map((target) => spellings[target]),
          coverage: ratio(sum(linked.map((target) => frequencies[targets[target]])), words),
          links,
        };
      };
      return {
        step,
        session: batch.session,
        ageMonths: batch.ageMonths,
        words,
        targets: spellings,
        classes: labels.map((label) => names[label] || null),
        measures: Object.fromEntries(
          LINK_MEASURES.map((measure) => [measure, measured(links[measure])]),
        ) as LinkSnapshot["measures"],
        contextualAccuracy: contextualAccuracy(linkingFrames, targets.length, classes),
      };
    };
  });
}

/** The pairs of words that a measure links, the more frequent first. */
export function linkedPairs({ targets, measures }: LinkSnapshot, measure: LinkMeasure): [string, string][] {
  return listLinks(measures[measure].links, targets.length).map(([earlier, later]) => [
    targets[earlier],
    targets[later],
  ]);
}
