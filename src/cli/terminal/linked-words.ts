import { formatAge } from "../../base/age.js";
import { groupBy } from "../../base/arrays.js";
import { FramelearnError } from "../../base/errors.js";
import { counted, formatCount, formatPercent, formatScore, listSome } from "../../base/text.js";
import { LINK_MEASURES } from "../../learners/contexts/links.js";
import { similarityOf } from "../../settings/context-settings.js";
import type { Database } from "../../store/database.js";
import { type LinkedWord, type LinkRow, readLinkedWords, readLinks } from "../../store/links.js";
import type { StoredRun } from "../../store/runs.js";
import { fill, indent, paragraph, sections, table } from "./output.js";
import { wordFacts } from "./word-history.js";

const WORDS_PER_CLASS = 3;
const LINKS_PER_WORD = 8;

const ONLY_AT_THE_END = "Linked words are stored for the last step only. For an earlier age, run again with --max-age.";

/** What `show` prints for a run of the context learner, at one of its steps. */
export function describeLinks(
  database: Database,
  run: StoredRun,
  step: number,
  { frame, word }: { frame?: string; word?: string },
): string[] {
  if (frame !== undefined)
    throw new FramelearnError("the context learner stores no frames. Use --word, or run the frame learner.");
  const similarity = similarityOf(run.condition.settings);
  const steps = readLinks(database, run.name, similarity);
  const linked = readLinkedWords(database, run);
  if (word !== undefined) return describeWord(database, run, word, linked, steps, step);
  const rows = LINK_MEASURES.map((measure) => readLinks(database, run.name, measure)[step - 1]);
  return sections([
    table(
      ["Measure", "Links", "Unscored", "Words", "Accuracy", "Chance", "Noun share", "Coverage"],
      rows.map(scoreCells),
    ),
    ...(step === steps.length ? describeClasses(linked, similarity) : [paragraph(ONLY_AT_THE_END)]),
  ]);
}

function scoreCells(row: LinkRow): string[] {
  return [
    row.measure,
    ...[row.pairs + row.unscored_pairs, row.unscored_pairs, row.linked_words].map(formatCount),
    ...[row.accuracy, row.chance_accuracy, row.noun_share].map((score) => formatScore(score)),
    formatPercent(row.coverage),
  ];
}

/** The most linked words of each true class. */
function describeClasses(linked: readonly LinkedWord[], similarity: string): string[][] {
  const byLinks = linked.filter(({ others }) => others.length > 0).sort((a, b) => b.others.length - a.others.length);
  return [...groupBy(byLinks, ({ label }) => label ?? "unlabelled")]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([label, words]) => [
      `${label}: ${counted(words.length, "word")} linked by ${similarity}`,
      ...indent(
        words.slice(0, WORDS_PER_CLASS).map(({ word, others }) => `${word}: ${listSome(others, LINKS_PER_WORD)}`),
      ),
    ]);
}

function describeWord(
  database: Database,
  run: StoredRun,
  typed: string,
  linked: readonly LinkedWord[],
  steps: readonly LinkRow[],
  step: number,
): string[] {
  const { word, facts } = wordFacts(database, run, typed);
  const own = linked.find((other) => other.word === word);
  const { measure } = steps[0];
  if (!own || own.firstStep > step) return [facts, `It has had no link by ${measure}.`];
  const { age_months } = steps[own.firstStep - 1];
  const first = `First linked by ${measure} at step ${own.firstStep}${age_months === null ? "" : ` (${formatAge(age_months, { days: true })})`}.`;
  if (step < steps.length) return [facts, first, ...paragraph(ONLY_AT_THE_END)];
  const classOf = new Map(linked.map(({ word, label }) => [word, label]));
  const others = own.others.map((other) =>
    classOf.get(other) === own.label ? other : `${other} (${classOf.get(other) ?? "unlabelled"})`,
  );
  const now = `At the end it has ${counted(others.length, "link")}${own.label ? `, and its class is ${own.label}` : ""}.`;
  return [facts, `${first} ${now}`, ...indent(fill(others, ", "))];
}
