import { type Category, NO_CATEGORY } from "../categories.js";

/**
 * Puts each token in the category of its promoted frame, or else in the one where its word is most
 * frequent, the first on a tie. `frameIds` has the frame that each position stands in, promoted or not.
 */
export function assignByFrames(
  categories: readonly Pick<Category, "frames">[],
  words: Int32Array,
  frameIds: Int32Array,
): Int32Array {
  const ofFrame = new Map<number, number>();
  const ofWord = new Map<number, { category: number; weight: number }>();
  for (const [category, { frames }] of categories.entries()) {
    const totals = new Map<number, number>();
    for (const frame of frames) {
      ofFrame.set(frame.id, category);
      for (const [i, word] of frame.words.entries()) totals.set(word, (totals.get(word) ?? 0) + frame.weights[i]);
    }
    for (const [word, weight] of totals) {
      if (weight > (ofWord.get(word)?.weight ?? 0)) ofWord.set(word, { category, weight });
    }
  }
  return words.map((word, at) => ofFrame.get(frameIds[at]) ?? ofWord.get(word)?.category ?? NO_CATEGORY);
}
