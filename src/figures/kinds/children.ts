import { formatCount } from "../../base/text.js";
import { childTitle } from "../../store/experiments.js";
import type { StoredRun } from "../../store/runs.js";
import { runTitle } from "../captions.js";
import { describeRange } from "../figure.js";
import type { SubjectVariant } from "../subject.js";

/** The child's name, or how many children each variant has. It says so if any is synthetic. */
export function describeChildren(variants: readonly SubjectVariant[]): string {
  const conditions = variants.flatMap(({ runs }) => runs.map(({ condition }) => condition));
  if (conditions.every(({ child }) => child === conditions[0].child)) return childTitle(conditions[0]);
  const counts = describeRange(
    variants.map(({ runs }) => runs.length),
    formatCount,
  );
  const text = counts === "1" ? "One child in each variant" : `${counts} children`;
  return conditions.some(({ synthetic }) => synthetic) ? `${text} (synthetic)` : text;
}

/** What is listed side by side: the children of one variant, or else the variants. */
export function childrenOrVariants(
  variants: readonly SubjectVariant[],
): { name: string; runs: readonly StoredRun[] }[] {
  return variants.length === 1
    ? variants[0].runs.map((run) => ({ name: runTitle(run), runs: [run] }))
    : variants.map(({ label, runs }) => ({ name: label, runs }));
}

export function describeMeans(variants: readonly SubjectVariant[]): string | false {
  return variants.some(({ runs }) => runs.length > 1) && "Each value is a mean over the children that have one.";
}
