import { sample } from "../../base/arrays.js";
import { counted, formatScore } from "../../base/text.js";
import { comparisonKey, testedOrderings } from "../../experiment/conclude.js";
import { readTests } from "../../store/comparisons.js";
import { childTitle } from "../../store/experiments.js";
import { readHeldOutMeans } from "../../store/held-out.js";
import { describeSize, runTitle, whyUnscored } from "../captions.js";
import { MOST_LINES } from "../charts/dot-plot.js";
import { withValues } from "../charts/series.js";
import { sentences } from "../figure.js";
import { childrenOrVariants, describeChildren } from "../kinds/children.js";
import { comparedVariants, groupTest } from "../kinds/order.js";
import { describeScored, endScores, SCORE_SERIES } from "../kinds/scores.js";
import type { Subject, SubjectVariant } from "../subject.js";
import { endStateNote, groupVerdict, verdict, whatIsCompared } from "../verdicts.js";
import { disclosure, type Html, html, table } from "./html.js";

/** More verdicts than this are folded away. */
const MOST_IN_VIEW = 12;

/** What was run, and how it ended, in a sentence or two. */
export function overview({ database, variants }: Subject): Html {
  const [{ runs, label }] = variants;
  if (variants.length > 1)
    return html`<p>${describeChildren(variants)}, under ${counted(variants.length, "variant")} of the settings.</p>`;
  const end = endScores(database, runs, {}) ?? {};
  const score = (title: string): string => formatScore(end[title] ?? null);
  const [{ condition }] = runs;
  return html`<p>${sentences(
    runs.length === 1 ? `${runTitle(runs[0])}: ${describeSize(condition)}.` : `${describeChildren(variants)}.`,
    label && `Variant: ${label}.`,
    (end.Accuracy ?? null) === null
      ? whyUnscored(condition)
      : `At the end, for ${describeScored(runs, {})}, ${runs.length > 1 ? "mean " : ""}accuracy is ${score("Accuracy")} where chance gives ${score("Chance accuracy")}, completeness is ${score("Completeness")}, and type coverage is ${score("Type coverage")}.`,
  )}</p>`;
}

export function verdicts(subject: Subject): Html | null {
  const compared = comparedVariants(subject, {});
  if (typeof compared === "string") return null;
  const variants = compared.slice(0, MOST_LINES);
  const across = variants.flatMap((variant) => acrossChildren(subject, variant));
  const each = variants.flatMap((variant) => eachChild(subject, variant)).slice(0, 4 * MOST_LINES);
  const list = (items: readonly Html[]): Html => html`<ul class="verdicts">${items}</ul>`;
  const fold = (items: readonly Html[], summary: string): Html | false =>
    items.length > 0 && (items.length > MOST_IN_VIEW ? disclosure(summary, list(items)) : list(items));
  const notes = new Set(variants.map(({ learner }) => endStateNote(learner)));
  return html`<h3>Does the order matter?</h3>
${fold(across, "The verdict across children for each variant")}${fold(each, "The verdict for each child")}
<p class="note">${sentences(
    whatIsCompared(variants.map(({ learner }) => learner)),
    notes.size === 1 && [...notes][0],
    (compared.length > variants.length || each.length === 4 * MOST_LINES) &&
      "Only the first verdicts are listed; the comparisons view has them all.",
  )}</p>`;
}

function acrossChildren(subject: Subject, variant: SubjectVariant): Html[] {
  return testedOrderings(variant)
    .flatMap((ordering) => groupTest(subject, variant, ordering) ?? [])
    .map((test) => html`<li>${variant.label && html`<b>${variant.label}.</b> `}${groupVerdict(test)}</li>`);
}

function eachChild({ database }: Subject, variant: SubjectVariant): Html[] {
  return variant.conditions.flatMap((condition) =>
    testedOrderings(variant).map((ordering) => {
      const test = readTests(database, comparisonKey(variant, condition, ordering)).find(
        ({ measure }) => measure === "accuracy",
      );
      const name = [childTitle(condition), variant.label].filter(Boolean).join(", ");
      return html`<li><b>${name}.</b> ${verdict(condition, ordering, variant.shuffles, test)}</li>`;
    }),
  );
}

/** The scores at the end, and on held-out sessions, for each child or else each variant. */
export function scoreTables({ database, variants }: Subject): Html {
  const byChild = variants.length === 1;
  const all = childrenOrVariants(variants);
  const groups = sample(all, MOST_LINES);
  const ends = groups.map(({ runs }) => endScores(database, runs, {}) ?? {});
  const titles = withValues(SCORE_SERIES, ends).map(({ title }) => title);
  const scope = sentences(
    !byChild && "Means over children.",
    groups.length < all.length && `${groups.length} of ${counted(all.length, "row")}.`,
  );
  const heldOut = groups.flatMap(({ name, runs }) => {
    const meanOf = readHeldOutMeans(database, runs);
    const columns = ["coverage", "accuracy", "completeness", "f", "v_measure"] as const;
    return meanOf ? [[name, ...columns.map((column) => formatScore(meanOf(column)))]] : [];
  });
  const first = byChild ? "Child" : "Variant";
  return disclosure("Table: the scores at the end", [
    table(
      sentences(
        `Scores of ${describeScored(
          groups.map(({ runs }) => runs[0]),
          {},
        )}.`,
        scope,
      ),
      [first, ...titles],
      groups.map(({ name }, i) => [name, ...titles.map((title) => formatScore(ends[i][title] ?? null))]),
    ),
    heldOut.length > 0 &&
      table(
        sentences("Scores on the held-out sessions, under Expanded labels.", scope),
        [first, "Coverage", "Accuracy", "Completeness", "F", "V-measure"],
        heldOut,
      ),
  ]);
}
