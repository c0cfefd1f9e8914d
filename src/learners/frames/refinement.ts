import { toNineDecimals } from "../../base/arrays.js";
import type { Category, Frame } from "../categories.js";

/** Whether every word of a frame is in the list. An utterance's edge is no word. */
export function isMadeOf({ name }: Frame, words: ReadonlySet<string>): boolean {
  return name.split(" ").every((part) => part === "_" || part === "#" || words.has(part));
}

/** The frames, with only the words that have `least` tokens in all of them together (Mintz 2003, section 4.2). */
export function withoutRareWords(frames: readonly Frame[], least: number): Frame[] {
  const tokens = new Map<number, number>();
  for (const { words, weights } of frames)
    for (let i = 0; i < words.length; i++) tokens.set(words[i], (tokens.get(words[i]) ?? 0) + weights[i]);
  const needed = toNineDecimals(least);
  return frames.map((frame) => {
    const isKept = frame.words.map((word) => toNineDecimals(tokens.get(word) ?? 0) >= needed);
    const kept = (values: readonly number[]): number[] => values.filter((_, i) => isKept[i]);
    return { ...frame, cells: kept(frame.cells), words: kept(frame.words), weights: kept(frame.weights) };
  });
}

/** The categories that keep any word, when a word's tokens are summed over a category's frames. */
export function withoutRareMembers(categories: readonly Category[], least: number): Category[] {
  return categories
    .map((category) => ({ ...category, frames: withoutRareWords(category.frames, least) }))
    .filter(({ frames }) => frames.some(({ words }) => words.length > 0));
}
