import type { Category, Frame, LearningEvent } from "../categories.js";

export function promotionEvents(before: readonly Frame[], now: readonly Frame[], step: number): LearningEvent[] {
  const lacking = (
    frames: readonly Frame[],
    others: readonly Frame[],
    kind: "promoted" | "demoted",
  ): LearningEvent[] => {
    const ids = new Set(others.map(({ id }) => id));
    return frames.filter(({ id }) => !ids.has(id)).map(({ name }) => ({ kind, step, frame: name }));
  };
  return [...lacking(before, now, "demoted"), ...lacking(now, before, "promoted")];
}

/**
 * Merging starts afresh at every step, so most merges repeat the last step's. One is an event only
 * if no frame on one side shared a category with a frame on the other before.
 */
export function mergeEvents(before: readonly Category[], now: readonly Category[], step: number): LearningEvent[] {
  const originsOf = new Map<string, number[]>();
  for (const [origin, { frames }] of before.entries()) for (const { name } of frames) originsOf.set(name, [origin]);
  const events: LearningEvent[] = [];
  for (const { merges } of now) {
    for (const merge of merges) {
      const origins = originsOf.get(merge.frame) ?? [];
      const added = (originsOf.get(merge.other) ?? []).filter((origin) => !origins.includes(origin));
      if (added.length === (originsOf.get(merge.other)?.length ?? 0)) events.push({ kind: "merged", step, ...merge });
      if (added.length > 0) originsOf.set(merge.frame, origins.concat(added));
    }
  }
  return events;
}
