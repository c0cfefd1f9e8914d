import { AGE_TOLERANCE, formatAge } from "../../base/age.js";
import { FramelearnError } from "../../base/errors.js";
import { counted, formatCount } from "../../base/text.js";
import { describeSettings, runTitle } from "../../figures/captions.js";
import { age, asFlag, checkSettings, whole } from "../../settings/setting.js";
import { type Database, openForReading, using } from "../../store/database.js";
import { readLinks } from "../../store/links.js";
import { readScores, type ScoreRow, type StoredRun } from "../../store/runs.js";
import { settingsFromFlags } from "../flags.js";
import { describeCategories, describeFrame } from "./categories.js";
import { chooseRuns, type RunChoice } from "./choose-runs.js";
import { describeLinks } from "./linked-words.js";
import { indent, print, sections } from "./output.js";
import { listRuns } from "./run-list.js";
import { describeWord } from "./word-history.js";

interface ShowFlags extends RunChoice {
  readonly db: string;
  readonly frame?: string;
  readonly word?: string;
  readonly runs?: boolean;
}

const MOMENT = { age: { ...age, help: "" }, step: { ...whole(1), help: "" } };

export async function show(flags: ShowFlags): Promise<void> {
  const moment = checkSettings(MOMENT, settingsFromFlags(flags, MOMENT), asFlag);
  await using(openForReading(flags.db), (database) => {
    if (flags.runs) return print(listRuns(database));
    const runs = chooseRuns(database, flags, ({ detailed }) => detailed);
    const problems: string[] = [];
    const parts = runs.map((run) => {
      try {
        return describeRun(database, run, moment, flags);
      } catch (error) {
        // One child being too young, or never hearing the word, is no reason to hide the others.
        if (!(error instanceof FramelearnError)) throw error;
        problems.push(`${runTitle(run)}: ${error.message}`);
        return problems.slice(-1);
      }
    });
    if (problems.length === runs.length) throw new FramelearnError(problems[0]);
    print(sections(parts));
  });
}

function describeRun(
  database: Database,
  run: StoredRun,
  moment: { age?: number; step?: number },
  { frame, word }: ShowFlags,
): string[] {
  if (!run.detailed) throw new FramelearnError(whyNoMembers(run));
  if (run.condition.settings.learner === "contexts") {
    const at = stepAt(readLinks(database, run.name, "frames"), moment);
    return [heading(run, at), ...indent(describeLinks(database, run, at.step, { frame, word }))];
  }
  const steps = readScores(database, run.name);
  const at = stepAt(steps, moment);
  const lines =
    word !== undefined
      ? describeWord(database, run, steps.slice(0, at.step), word)
      : frame !== undefined
        ? describeFrame(database, run, at, frame)
        : describeCategories(database, run, at);
  return [heading(run, at), ...indent(lines)];
}

type Moment = Pick<ScoreRow, "step" | "age_months" | "words">;

function heading(run: StoredRun, { step, age_months, words }: Moment): string {
  const age = age_months === null ? "" : ` at ${formatAge(age_months, { days: true })}`;
  return `${runTitle(run)}${age}, step ${formatCount(step)}, ${counted(words, "word")} (run ${run.name}: ${describeSettings(run.condition)})`;
}

function whyNoMembers({ name, ordering, seed, replicate }: StoredRun): string {
  if (seed === null) return `run ${name} stored no categories or words. Run it again without members = false.`;
  return `a shuffle stores only scores. Rerun it in full by giving run the same input and settings, with --ordering ${ordering} --seed ${seed} --replicate ${replicate}.`;
}

function stepAt<Row extends Moment>(steps: readonly Row[], { age, step }: { age?: number; step?: number }): Row {
  if (step !== undefined && step > steps.length)
    throw new FramelearnError(`the run has only ${counted(steps.length, "step")}.`);
  if (age === undefined) return steps[(step ?? steps.length) - 1];
  const ages = steps.map(({ age_months }) => age_months).filter((months) => months !== null);
  if (ages.length === 0 || ages[0] > ages[ages.length - 1])
    throw new FramelearnError("the run is not in order of age. Choose a moment with --step.");
  const reached = steps.findLast(({ age_months }) => age_months !== null && age_months <= age + AGE_TOLERANCE);
  if (!reached)
    throw new FramelearnError(
      `nothing had been heard by ${formatAge(age, { days: true })}; the first step is at ${formatAge(ages[0], { days: true })}.`,
    );
  return reached;
}
