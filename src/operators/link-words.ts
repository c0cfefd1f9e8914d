import type { OperatorFunction } from "rxjs";
import { type Linking, linkTargets } from "../learners/contexts/linking.js";
import { type LinkOptions, resolveLinking } from "../settings/context-settings.js";
import type { ContextStep } from "./count-contexts.js";
import { statefulMap } from "./stateful-map.js";
import type { Step } from "./steps.js";

export interface LinkedStep extends Step, Linking {}

/**
 * Links the most frequent words under each of the four measures. It starts afresh at every step.
 *
 * @example contexts$.pipe(linkWords({ targets: 500, minSqrtCosine: 0.8 }))
 */
export function linkWords(options: LinkOptions = {}): OperatorFunction<ContextStep, LinkedStep> {
  const rule = resolveLinking(options);
  return statefulMap("countContexts", () => ({ step, batch, history, contexts, counts }) => ({
    step,
    batch,
    history,
    ...linkTargets(contexts(), counts(), rule),
  }));
}
