import { groupBy, sample } from "../../base/arrays.js";
import { counted, formatPercent, formatScore } from "../../base/text.js";
import type { Database } from "../../store/database.js";
import { readLinkedWords } from "../../store/links.js";
import { type MemberSpan, readCategories, readMembers, readVocabulary, type StoredRun } from "../../store/runs.js";
import { noteOnFrames, partName, runTitle } from "../captions.js";
import { sentences } from "../figure.js";
import { MOST_INTERACTIVE_STEPS } from "../kinds/over-time.js";
import { type StepScores, stepScores } from "../kinds/scores.js";
import type { ExplorerRun, Moment } from "./explorer-data.js";

const FEWEST_MOMENTS = 12;

/** Numbers each new name in turn. */
class Names {
  private readonly ids = new Map<string, number>();

  readonly idOf = (name: string | null): number => {
    if (name === null) return -1;
    if (!this.ids.has(name)) this.ids.set(name, this.ids.size);
    return this.ids.get(name) ?? -1;
  };

  list(): string[] {
    return [...this.ids.keys()];
  }
}

/** Words and counts only: no utterance, and no file's name. A run with more than `mostCounts` counts gets fewer moments. */
export function explorerRun(database: Database, run: StoredRun, mostCounts: number): ExplorerRun {
  const [frames, words, labels] = [new Names(), new Names(), new Names()];
  const vocabulary = readVocabulary(database, run);
  for (const [word] of vocabulary) words.idOf(word);
  const all = stepScores(database, run, {});
  const expanded = stepScores(database, run, { labels: "expanded" });
  const spans = readMembers(database, run);
  const affordable = Math.max(FEWEST_MOMENTS, Math.floor((all.length * mostCounts) / spans.length));
  const steps = sample(all, Math.min(affordable, MOST_INTERACTIVE_STEPS));
  const { learner } = run.condition.settings;
  const moments = steps.map(
    (row): Moment => ({
      step: row.step,
      age: row.age_months,
      words: row.words,
      scores: describeScores(row, expanded[row.step - 1]),
      categories: readCategories(database, run, row.step).map((category) => [
        category.frames.map(frames.idOf),
        // The adaptive learner joins units by their contexts, so there are no shared words to show.
        (learner === "frames" ? category.merges : []).map(({ frame, other, overlap }) => [
          frames.idOf(frame),
          frames.idOf(other),
          overlap,
        ]),
      ]),
    }),
  );
  const momentsBefore = countMomentsBefore(steps, all.length);
  const members = groupBy(spans, ({ frame, word, label }) =>
    [frames.idOf(frame), words.idOf(word), labels.idOf(label)].join(),
  );
  const tracks = Array.from(members, ([key, spans]) => [
    ...key.split(",").map(Number),
    ...changesOf(spans, momentsBefore),
  ]);
  const links = readLinkedWords(database, run).map(
    ({ word, label, firstStep, others }) =>
      [words.idOf(word), labels.idOf(label), firstStep, others.map(words.idOf)] as const,
  );
  return {
    title: runTitle(run),
    learner,
    part: partName(run.condition.settings),
    note: sentences(
      noteOnFrames(run.condition.settings)?.replaceAll("`", '"'),
      steps.length < all.length && `The slider stops at ${steps.length} of the run's ${counted(all.length, "step")}.`,
    ),
    labels: labels.list(),
    frames: frames.list(),
    words: vocabulary,
    moments,
    tracks: tracks.filter((track) => track.length > 3),
    links,
  };
}

/** For each step and the one after the last, how many of the shown steps come before it. */
function countMomentsBefore(shown: readonly StepScores[], steps: number): number[] {
  let passed = 0;
  return Array.from({ length: steps + 2 }, (_, step) => {
    while (passed < shown.length && shown[passed].step < step) passed++;
    return passed;
  });
}

/** Pairs of a moment and the tokens from then on, which are 0 once the word has left. */
function changesOf(spans: readonly MemberSpan[], momentsBefore: readonly number[]): number[] {
  const tokensFrom = new Map<number, number>();
  for (const { tokens, firstStep, lastStep } of spans) {
    const [first, after] = [momentsBefore[firstStep], momentsBefore[lastStep + 1]];
    if (first < after) tokensFrom.set(first, tokens).set(after, 0);
  }
  tokensFrom.delete(momentsBefore[momentsBefore.length - 1]);
  return [...tokensFrom].sort(([a], [b]) => a - b).flat();
}

function describeScores(standard: StepScores, expanded: StepScores | undefined): Moment["scores"] {
  const pair = (key: "accuracy" | "chance_accuracy" | "completeness"): string =>
    [standard, expanded].map((row) => formatScore(row?.[key] ?? null)).join(" / ");
  return [
    ["Accuracy", pair("accuracy")],
    ["Chance accuracy", pair("chance_accuracy")],
    ["Completeness", pair("completeness")],
    [
      "Coverage",
      `${formatPercent(standard.token_coverage ?? null)} / ${formatPercent(standard.type_coverage ?? null)}`,
    ],
  ];
}
