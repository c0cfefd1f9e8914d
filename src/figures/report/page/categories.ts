import { groupBy } from "../../../base/arrays.js";
import { counted, formatPercent, listSome } from "../../../base/text.js";
import type { CategoryOfFrames, ExplorerRun } from "../explorer-data.js";
import { chip, colourOf, labelName, wordChips } from "./chips.js";
import { definitions, element, lazyDetails } from "./dom.js";
import { type Member, membersAt, tokensOf, totalBy, totalByLabel, totalByWord } from "./members.js";

const WORDS_SHOWN = 24;
const MISTAKES_SHOWN = 8;
const FRAMES_SHOWN = 16;

const KEY =
  "Scores are for tokens, under Standard / Expanded labels, and coverage is of tokens / types. Words have the colour of their true class, which is their Expanded label, and the number is their tokens. A mistake is a token outside its category's commonest class.";

type MembersOfFrame = ReadonlyMap<number, Member[]>;

const opened = new Set<string>();

/** The scores and categories at one moment, the largest category first. */
export function describeMoment(run: ExplorerRun, moment: number): Node[] {
  const { scores, categories } = run.moments[moment];
  const members = membersAt(run.tracks, moment);
  const byFrame = groupBy(members, ({ frame }) => frame);
  const cards = categories
    .map((category) => ({ category, tokens: tokensOf(membersOf(category[0], byFrame)) }))
    .sort((a, b) => b.tokens - a.tokens)
    .map(({ category }) => card(run, category, byFrame));
  const frames = counted(categories.flatMap(([own]) => own).length, run.part);
  const labels = [...run.labels.keys()].sort((a, b) => run.labels[a].localeCompare(run.labels[b]));
  return [
    definitions([["Categories", `${categories.length} (${frames})`], ...scores], "scores"),
    element("p", { className: "note" }, [
      labels.length > 0 ? KEY : "No word here has a tag, so there are no classes or mistakes to show.",
    ]),
    element(
      "ul",
      { className: "chips key" },
      labels.map((label) => chip(run, label, labelName(run, label))),
    ),
    cards.length > 0
      ? element("div", { className: "cards" }, cards)
      : element("p", {}, ["There is no category at this moment."]),
  ];
}

export function membersOf(frames: readonly number[], byFrame: MembersOfFrame): Member[] {
  return frames.flatMap((frame) => byFrame.get(frame) ?? []);
}

/** As in "96% verb", of the labelled tokens. */
export function describeMakeUp(run: ExplorerRun, members: readonly Member[]): string {
  const labelled = totalByLabel(members).filter(({ label }) => label >= 0);
  if (labelled.length === 0) return "No labelled word";
  return `${formatPercent(labelled[0].tokens / tokensOf(labelled))} ${labelName(run, labelled[0].label)}`;
}

function card(run: ExplorerRun, category: CategoryOfFrames, byFrame: MembersOfFrame): HTMLElement {
  const [frames, merges] = category;
  const members = membersOf(frames, byFrame);
  const words = totalByWord(members);
  const labels = totalByLabel(members);
  const commonest = labels.find(({ label }) => label >= 0)?.label;
  const isMistake = ({ label }: Member): boolean => label >= 0 && label !== commonest;
  const mistakes = words.filter(isMistake);
  const names = frames.map((frame) => run.frames[frame]);
  const size = `${counted(new Set(words.map(({ word }) => word)).size, "word")}, ${counted(tokensOf(members), "token")}`;
  const eachFrame = (): Node =>
    element(
      "div",
      {},
      frames.flatMap((frame) => [
        element("p", { className: "frames" }, [run.frames[frame]]),
        wordChips(run, totalByWord(byFrame.get(frame) ?? []), WORDS_SHOWN / 2),
      ]),
    );
  return element("article", { className: "card" }, [
    element("h3", {}, [
      commonest === undefined ? names[0] : describeMakeUp(run, members),
      " ",
      element("small", {}, [size]),
    ]),
    element(
      "div",
      { className: "bar" },
      labels.map((total) => barPart(run, total)),
    ),
    element("p", { className: "frames" }, [
      listSome(
        names.map((name) => name.replaceAll(" ", "\u00a0")),
        FRAMES_SHOWN,
      ),
    ]),
    wordChips(
      run,
      words.filter((word) => !isMistake(word)),
      WORDS_SHOWN,
    ),
    mistakes.length > 0 && element("h4", {}, [`Mistakes: ${counted(tokensOf(mistakes), "token")}`]),
    mistakes.length > 0 && wordChips(run, mistakes, MISTAKES_SHOWN, true),
    frames.length > 1 && lazyDetails(`The words of each ${run.part}`, `frames ${names[0]}`, opened, eachFrame),
    merges.length > 0 &&
      lazyDetails(`The ${counted(merges.length, "merge")} behind it`, `merges ${names[0]}`, opened, () =>
        describeMerges(run, category, byFrame),
      ),
  ]);
}

function barPart(run: ExplorerRun, { label, tokens }: Member): HTMLElement {
  const part = element("span", { title: `${labelName(run, label)}: ${counted(tokens, "token")}` });
  Object.assign(part.style, { flexGrow: tokens, background: colourOf(run, label) });
  return part;
}

/** Replays the merges. Each names two categories by their first frames, and the first name stays. */
function describeMerges(run: ExplorerRun, [, merges]: CategoryOfFrames, byFrame: MembersOfFrame): Node {
  const joined = new Map<number, number[]>();
  const items = merges.map(([frame, other, overlap]) => {
    const sides = [frame, other].map((first) => joined.get(first) ?? [first]);
    joined.set(frame, sides.flat());
    const names = sides
      .map((side) =>
        listSome(
          side.map((one) => run.frames[one]),
          2,
        ),
      )
      .join("  +  ");
    const [left, right] = sides.map((side) => membersOf(side, byFrame));
    const [inLeft, inRight] = [left, right].map((side) => new Set(side.map(({ word }) => word)));
    const both = [...left, ...right].filter(({ word }) => inLeft.has(word) && inRight.has(word));
    const shared = totalBy(totalByWord(both), ({ word }) => word);
    return element("li", {}, [
      element("p", { className: "frames" }, [names]),
      element("p", { className: "note" }, [
        `Merged at an overlap of ${formatPercent(overlap)}. They share ${counted(shared.length, "word")}:`,
      ]),
      wordChips(run, shared, WORDS_SHOWN / 2),
    ]);
  });
  return element("ol", { className: "merges" }, items);
}
