import { identity, type MonoTypeOperatorFunction } from "rxjs";
import type { Frame } from "../learners/categories.js";
import { promotionEvents } from "../learners/frames/changes.js";
import { isMadeOf, withoutRareWords } from "../learners/frames/refinement.js";
import { RESTRICT_SETTINGS } from "../settings/refinement-settings.js";
import { checkSettings, type Written } from "../settings/setting.js";
import { readWordList } from "../settings/word-lists.js";
import { statefulMap } from "./stateful-map.js";
import type { PromotedStep } from "./steps.js";

export type RestrictOptions = Written<typeof RESTRICT_SETTINGS>;

/**
 * Keeps the promoted frames that are made of listed words, and in each the words that are frequent enough there.
 *
 * @example promoted$.pipe(restrictFrames({ frameWords: "closed-class", minInFrame: 2 }), mergeCategories())
 */
export function restrictFrames(options: RestrictOptions = {}): MonoTypeOperatorFunction<PromotedStep> {
  const { frameWords, minInFrame } = checkSettings(RESTRICT_SETTINGS, options);
  if (frameWords === undefined && minInFrame === undefined) return identity;
  const listed = frameWords && new Set(readWordList(frameWords).words);
  const restrict = (frames: readonly Frame[]): readonly Frame[] => {
    const kept = listed ? frames.filter((frame) => isMadeOf(frame, listed)) : frames;
    return minInFrame === undefined ? kept : kept.flatMap((frame) => withoutRareWords([frame], minInFrame));
  };
  return statefulMap("promoteFrames", () => {
    let before: readonly Frame[] = [];
    let commitments: (readonly Frame[])[] = [];
    let commitmentsSeen = 0;
    return (promoted) => {
      // A frame with no word left is no category, unless it was committed to.
      const frames = restrict(promoted.frames).filter(({ words }) => promoted.commitments || words.length > 0);
      const events = promotionEvents(before, frames, promoted.step);
      before = frames;
      if (!promoted.commitments) return { ...promoted, frames, events };
      for (const framesThen of promoted.commitments.slice(commitmentsSeen).map(restrict)) {
        // Merging goes on at each promotion, and that of a frame which is not kept is none.
        if (framesThen.length > (commitments.at(-1)?.length ?? 0)) commitments = [...commitments, framesThen];
      }
      commitmentsSeen = promoted.commitments.length;
      return { ...promoted, frames, events, commitments };
    };
  });
}
