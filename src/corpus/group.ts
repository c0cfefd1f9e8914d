import { listSome } from "../base/text.js";
import type { TargetChild } from "../chat/transcript.js";

/** What stands in the place of a name in files that give none. */
const PLACEHOLDER = /^(chi|child|target|target_child|unknown|na)$/i;

/** Why these target children cannot all be one person, or null if they can. What a file leaves out is no evidence. */
export function whyGroup(targets: readonly (TargetChild | null)[]): string | null {
  const differences = Object.entries({
    names: targets.map((target) => (PLACEHOLDER.test(target?.name ?? "") ? undefined : target?.name)),
    sexes: targets.map((target) => ({ f: "female", m: "male" })[target?.sex?.[0] ?? ""]),
    "birth dates": targets.map((target) => target?.birth?.replace(/^0/, "")),
  }).flatMap(([kind, values]) => {
    const distinct = new Map(values.flatMap((value) => (value ? [[value.toLowerCase(), value]] : [])));
    return distinct.size > 1 ? [`${kind} (${listSome([...distinct.values()], 3)})`] : [];
  });
  return differences.length > 0 ? `the target children have different ${differences.join(" and ")}` : null;
}
