import { defer, map, type OperatorFunction } from "rxjs";
import { FramelearnError } from "../base/errors.js";

/** A field that each source gives its items. */
const FIELD_FROM = {
  batchUtterances: "spellings",
  countFrames: "counts",
  promoteFrames: "frames",
  mergeCategories: "categories",
  countContexts: "contexts",
  linkWords: "links",
};

/**
 * `map` with a function that is made anew for each subscription, so that subscribers share no state.
 * `after` is the operator that must have come before, which is named to a program that has no type checker.
 */
export function statefulMap<In, Out>(
  after: keyof typeof FIELD_FROM,
  create: () => (item: In) => Out,
): OperatorFunction<In, Out> {
  const checked =
    (project: (item: In) => Out) =>
    (item: In): Out => {
      if (FIELD_FROM[after] in Object(item)) return project(item);
      throw new FramelearnError(`The pipe lacks ${after}(), or has it after an operator that needs what it emits.`);
    };
  return (source) => defer(() => source.pipe(map(checked(create()))));
}
