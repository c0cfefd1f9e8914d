import { defer, map, type OperatorFunction } from "rxjs";

/** `map` with a function that is made anew for each subscription, so that subscribers share no state. */
export function statefulMap<In, Out>(create: () => (item: In) => Out): OperatorFunction<In, Out> {
  return (source) => defer(() => source.pipe(map(create())));
}
