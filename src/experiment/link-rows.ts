import { defer, last, map, type OperatorFunction, tap } from "rxjs";
import { mean } from "../base/arrays.js";
import { LINK_MEASURES, type LinkMeasure } from "../learners/contexts/links.js";
import { type LinkSnapshot, linkedPairs } from "../operators/score-links.js";
import type { LinkScores } from "../scoring/link-scores.js";
import { type Cell, MEASURES, type Measures, type RunRows } from "../store/rows.js";
import type { RowOptions } from "./snapshot-rows.js";

export interface LinkRowOptions extends RowOptions {
  /** The measure that orderings are compared on, and whose links are kept. */
  readonly similarity: LinkMeasure;
}

/** Reduces the context learner's snapshots to the rows that store a run. */
export function linkRows(options: LinkRowOptions): OperatorFunction<LinkSnapshot, RunRows> {
  return (snapshots) =>
    defer(() => {
      const recorder = new LinkRecorder(options);
      return snapshots.pipe(
        tap((snapshot) => recorder.add(snapshot)),
        last(),
        map((end) => recorder.rows(end)),
      );
    });
}

class LinkRecorder {
  private readonly links: Cell[][] = [];
  private readonly steps: (LinkScores & { step: number; words: number; coverage: number | null })[] = [];
  private readonly firstLinked = new Map<string, number>();

  constructor(private readonly options: LinkRowOptions) {}

  add(snapshot: LinkSnapshot): void {
    const { step, session, ageMonths, words, measures, contextualAccuracy } = snapshot;
    for (const measure of LINK_MEASURES) {
      const scores = measures[measure];
      // biome-ignore format: a line for each line of the table's definition
      this.links.push([
        step, measure, Number(measure === this.options.similarity),
        session, ageMonths, words,
        scores.pairs, scores.unscoredPairs, scores.nounPairs, scores.verbPairs, scores.linkedWords.length,
        scores.accuracy, scores.chanceAccuracy, scores.completeness, scores.coverage,
        measure === "frames" ? contextualAccuracy : null,
      ]);
    }
    const { links: _, linkedWords, ...scores } = measures[this.options.similarity];
    this.steps.push({ ...scores, step, words });
    if (!this.options.members) return;
    for (const word of linkedWords) if (!this.firstLinked.has(word)) this.firstLinked.set(word, step);
  }

  rows(end: LinkSnapshot): RunRows {
    const measures = this.measures();
    return {
      _links: this.links,
      _measures: [MEASURES.map((measure) => measures[measure])],
      _linked_words: this.options.members ? this.linkedWords(end) : [],
    };
  }

  private measures(): Measures {
    const steps = this.steps.map((step, i, all) => ({
      ...step,
      mark: this.options.markOf(step, i === all.length - 1),
    }));
    return {
      accuracy: mean(steps.map(({ accuracy }) => accuracy)),
      completeness: mean(steps.map(({ completeness }) => completeness)),
      coverage: mean(steps.map(({ coverage }) => coverage)),
      frames: null,
      noun_share: mean(steps.map(({ nounShare }) => nounShare)),
      words_to_noun: steps.find(({ nounPairs }) => nounPairs > 0)?.mark ?? null,
      words_to_verb: steps.find(({ verbPairs }) => verbPairs > 0)?.mark ?? null,
      naming: null,
    };
  }

  private linkedWords(end: LinkSnapshot): Cell[][] {
    const partners = new Map(Array.from(this.firstLinked.keys(), (word): [string, string[]] => [word, []]));
    for (const [word, other] of linkedPairs(end, this.options.similarity)) {
      partners.get(word)?.push(other);
      partners.get(other)?.push(word);
    }
    const classOf = new Map(end.targets.map((word, i) => [word, end.classes[i]]));
    return Array.from(this.firstLinked, ([word, step]) => [
      word,
      classOf.get(word) ?? null,
      step,
      JSON.stringify(partners.get(word)),
    ]);
  }
}
