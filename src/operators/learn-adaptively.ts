import type { OperatorFunction } from "rxjs";
import { GAP } from "../base/lexicon.js";
import { type Batch, requireOneLexicon } from "../base/speech.js";
import { AdaptiveLearner } from "../learners/adaptive/adaptive-learner.js";
import { classifierOf } from "../learners/adaptive/classifier.js";
import { categoriesOf } from "../learners/adaptive/describe.js";
import { RECIPE, type Recipe } from "../learners/adaptive/recipe.js";
import type { Review } from "../learners/adaptive/review.js";
import { NO_CATEGORY, NO_CELL } from "../learners/categories.js";
import { mergeEvents, promotionEvents } from "../learners/frames/changes.js";
import { statefulMap } from "./stateful-map.js";
import type { HeardBatch, MergedStep } from "./steps.js";

type Known = Pick<MergedStep, "frames" | "categories" | "assign">;

const NOTHING_KNOWN: Known = {
  frames: [],
  categories: [],
  assign: ({ words }) => ({ merged: words.map(() => NO_CATEGORY), frames: null }),
};

/**
 * Learns classes for all the words, from their neighbours and endings. Each batch is one step.
 *
 * @example sessions$.pipe(learnAdaptively(), snapshot())
 */
export function learnAdaptively(): OperatorFunction<Batch, MergedStep> {
  return learnByRecipe(RECIPE);
}

export function learnByRecipe(recipe: Recipe): OperatorFunction<Batch, MergedStep> {
  return statefulMap("batchUtterances", () => {
    const learner = new AdaptiveLearner(recipe);
    const history: HeardBatch[] = [];
    const ids = new Map<string, number>();
    const idOfName = (name: string): number => ids.get(name) ?? ids.set(name, ids.size).size - 1;
    let known = NOTHING_KNOWN;
    return (batch) => {
      requireOneLexicon(history[0]?.batch, batch);
      const step = history.push({ batch, cells: batch.words.map((word) => (word > GAP ? word : NO_CELL)) });
      const review = learner.hear(batch);
      if (!review) return { step, batch, history, ...known, events: [] };
      const before = known;
      known = knownAfter(review, idOfName);
      const events = promotionEvents(before.frames, known.frames, step).concat(
        mergeEvents(before.categories, known.categories, step),
      );
      return { step, batch, history, ...known, events };
    };
  });
}

function knownAfter(review: Review, idOfName: (name: string) => number): Known {
  const categories = categoriesOf(review, idOfName);
  let classify: ReturnType<typeof classifierOf> | undefined;
  return {
    frames: categories.flatMap(({ frames }) => frames),
    categories,
    assign(speech) {
      classify ??= classifierOf(review);
      return { merged: classify(speech), frames: null };
    },
  };
}
