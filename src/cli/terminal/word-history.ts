import { formatAge } from "../../base/age.js";
import { groupBy, sum } from "../../base/arrays.js";
import { FramelearnError } from "../../base/errors.js";
import { normalizeWord } from "../../base/lexicon.js";
import { counted, formatCount, listSome } from "../../base/text.js";
import type { Database } from "../../store/database.js";
import { heldAt, readCategories, readMembers, readWord, type ScoreRow, type StoredRun } from "../../store/runs.js";
import { table } from "./output.js";

/** When a word was heard and said, and each step at which it joined or left a frame. */
export function describeWord(database: Database, run: StoredRun, steps: readonly ScoreRow[], typed: string): string[] {
  const { word, facts } = wordFacts(database, run, typed);
  const spans = readMembers(database, run).filter((span) => span.word === word);
  const rows: string[][] = [];
  let before: string[] = [];
  for (const { step, age_months } of steps) {
    const held = spans.filter(heldAt(step));
    const frames = [...new Set(held.map(({ frame }) => frame))];
    const changes = [
      ...frames.filter((frame) => !before.includes(frame)).map((frame) => `+ ${frame}`),
      ...before.filter((frame) => !frames.includes(frame)).map((frame) => `- ${frame}`),
    ];
    before = frames;
    if (changes.length === 0) continue;
    const categories = readCategories(database, run, step).filter((category) =>
      category.frames.some((frame) => frames.includes(frame)),
    );
    const tokens = Array.from(
      groupBy(held, ({ label }) => label ?? "unlabelled"),
      ([label, group]) => `${formatCount(sum(group.map((span) => span.tokens)))} ${label}`,
    );
    rows.push([
      String(step),
      formatAge(age_months),
      listSome(changes, 3),
      tokens.join(", "),
      listSome(
        categories.map(({ label }) => label ?? "mixed"),
        4,
      ),
    ]);
  }
  return [
    facts,
    ...(rows.length > 0
      ? table(["Step", "Age", "Joins (+) or leaves (-)", "Its tokens", "Its categories are mostly"], rows, 5)
      : ["It has been in no category."]),
  ];
}

/** The word as it is stored, and a line on when it was heard and said. */
export function wordFacts(database: Database, run: StoredRun, typed: string): { word: string; facts: string } {
  const word = normalizeWord(typed.trim());
  const history = readWord(database, run, word);
  if (!history) throw new FramelearnError(`"${typed}" was never heard.`);
  const age = (months: number | null): string => formatAge(months, { days: true });
  const { frequency, first_heard_months: heard, first_said_months: said } = history;
  const facts = [
    `heard ${counted(frequency, "time")} in all${run.condition.settings.holdout ? ", with the held-out sessions" : ""}`,
  ];
  if (heard !== null)
    facts.push(
      `first at ${age(heard)}`,
      said === null ? "never said by the child" : `first said by the child at ${age(said)}`,
    );
  return { word, facts: `"${word}": ${facts.join(", ")}.` };
}
