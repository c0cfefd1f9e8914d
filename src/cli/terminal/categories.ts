import { groupBy, sum } from "../../base/arrays.js";
import { FramelearnError } from "../../base/errors.js";
import { normalizeWord } from "../../base/lexicon.js";
import { compareCodePoints, counted, formatCount, formatPercent, formatScore, listSome } from "../../base/text.js";
import { partName } from "../../figures/captions.js";
import type { Database } from "../../store/database.js";
import {
  heldAt,
  type MemberSpan,
  readCategories,
  readMembers,
  type ScoreRow,
  type StoredRun,
} from "../../store/runs.js";
import { fill, indent, sections } from "./output.js";

const WORDS_SHOWN = 15;

export function describeCategories(database: Database, run: StoredRun, at: ScoreRow): string[] {
  const byFrame = groupBy(readMembers(database, run).filter(heldAt(at.step)), ({ frame }) => frame);
  const categories = readCategories(database, run, at.step)
    .map((category) => ({ ...category, members: category.frames.flatMap((frame) => byFrame.get(frame) ?? []) }))
    .sort((a, b) => tokensOf(b.members) - tokensOf(a.members));
  const scores = `accuracy ${formatScore(at.accuracy)}, completeness ${formatScore(at.completeness)}, coverage ${formatPercent(at.token_coverage)} / ${formatPercent(at.type_coverage)}`;
  return sections([
    [
      `${counted(at.frames, partName(run.condition.settings))} in ${counted(at.categories, "category", "categories")}: ${scores}`,
    ],
    ...categories.map(({ label, named, frames, members }) => {
      const words = listWords(members, label);
      const shown = words.length > WORDS_SHOWN ? [...words.slice(0, WORDS_SHOWN), "..."] : words;
      return [
        `${describeMakeUp(members)}${named ? `; named ${named}` : ""}`,
        ...indent([...fill(frames, " | "), ...fill(shown, ", ")]),
      ];
    }),
  ]);
}

/** A frame's words with their counts, as in Table 2 of Mintz (2003). */
export function describeFrame(database: Database, run: StoredRun, at: ScoreRow, wanted: string): string[] {
  const all = readMembers(database, run);
  const spans = all.filter(({ frame }) => frameKey(frame) === frameKey(wanted));
  const members = spans.filter(heldAt(at.step));
  const part = partName(run.condition.settings);
  const [never, notNow] = part === "unit" ? ["formed", "a unit"] : ["promoted", "promoted"];
  if (spans.length === 0) {
    const others = [...new Set(all.filter(heldAt(at.step)).map(({ frame }) => frame))];
    throw new FramelearnError(
      `the ${part} "${wanted}" was never ${never}.${others.length > 0 ? ` These were: ${listSome(others, 8)}.` : ""}`,
    );
  }
  if (members.length === 0) {
    const steps = spans.flatMap(({ firstStep, lastStep }) => [firstStep, lastStep]).sort((a, b) => a - b);
    throw new FramelearnError(
      `"${spans[0].frame}" is not ${notNow} at step ${at.step}. It was first at step ${steps[0]} and last at step ${steps.at(-1)}; choose one with --step.`,
    );
  }
  const [[commonest]] = labelShares(members);
  return [`${members[0].frame}: ${describeMakeUp(members)}`, ...indent(fill(listWords(members, commonest), ", "))];
}

/** So that `you_it`, `you __ it` and `you _ it` all name one frame. */
function frameKey(frame: string): string {
  return normalizeWord(frame.trim()).replace(/[\s_]+/g, (gap) => (gap.includes("_") ? "_" : " "));
}

function tokensOf(members: readonly MemberSpan[]): number {
  return sum(members.map(({ tokens }) => tokens));
}

function labelShares(members: readonly MemberSpan[]): [label: string | null, share: number][] {
  const total = tokensOf(members);
  return Array.from(
    groupBy(members, ({ label }) => label),
    ([label, group]): [string | null, number] => [label, tokensOf(group) / total],
  ).sort((a, b) => b[1] - a[1]);
}

function describeMakeUp(members: readonly MemberSpan[]): string {
  const shares = labelShares(members)
    .filter(([, share]) => share >= 0.005)
    .slice(0, 4);
  const size = `${counted(new Set(members.map(({ word }) => word)).size, "word")}, ${counted(tokensOf(members), "token")}`;
  return [size, ...shares.map(([label, share]) => `${formatPercent(share)} ${label ?? "unlabelled"}`)].join(", ");
}

/** Most frequent first. A word's label is given only where it is not the expected one. */
function listWords(members: readonly MemberSpan[], expected: string | null): string[] {
  return Array.from(groupBy(members, ({ word, label }) => `${word} ${label}`).values(), (group) => ({
    ...group[0],
    tokens: tokensOf(group),
  }))
    .sort((a, b) => b.tokens - a.tokens || compareCodePoints(a.word, b.word))
    .map(
      ({ word, label, tokens }) =>
        `${word} (${formatCount(tokens)}${label === expected ? "" : ` ${label ?? "unlabelled"}`})`,
    );
}
