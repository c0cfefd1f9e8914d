import { formatAge } from "../../../base/age.js";
import { groupBy } from "../../../base/arrays.js";
import { normalizeWord } from "../../../base/lexicon.js";
import { counted, formatCount, listSome } from "../../../base/text.js";
import type { ExplorerRun, Moment } from "../explorer-data.js";
import { describeMakeUp, membersOf } from "./categories.js";
import { labelName, wordChips } from "./chips.js";
import { element } from "./dom.js";
import { membersAt, totalByLabel } from "./members.js";

export function momentName({ step, age, words }: Moment): string {
  return `${age === null ? "" : `${formatAge(age, { days: true })}, `}step ${formatCount(step)}, ${counted(words, "word")}`;
}

/** The most frequent words that start with what was typed. */
export function suggestions(run: ExplorerRun, typed: string): string[] {
  const start = normalizeWord(typed.trim());
  const matching = run.words.filter(([word]) => start !== "" && word.startsWith(start));
  return matching
    .sort((a, b) => b[1] - a[1])
    .slice(0, 8)
    .map(([word]) => word);
}

/** When a word was heard and said, and what the learner made of it. `goTo` moves the slider. */
export function describeWord(run: ExplorerRun, typed: string, goTo: (moment: number) => void): Node[] {
  const spelling = normalizeWord(typed.trim());
  if (spelling === "") return [];
  const word = run.words.findIndex(([each]) => each === spelling);
  if (word < 0) return [element("p", {}, [`${run.title} never heard “${spelling}”.`])];
  const [, frequency, heard, said] = run.words[word];
  const facts = [`Heard ${counted(frequency, "time")} in all`];
  if (heard !== null) {
    const saying =
      said === null ? "never said by the child" : `first said by the child at ${formatAge(said, { days: true })}`;
    facts.push(`first at ${formatAge(heard, { days: true })}`, saying);
  }
  return [
    element("h3", {}, [`The history of “${spelling}”`]),
    element("p", {}, [`${facts.join(", ")}.`]),
    ...(run.learner === "contexts" ? describeLinks(run, word) : [describeChanges(run, word, goTo)]),
  ];
}

/** A line for each moment at which the word joined or left a frame. */
function describeChanges(run: ExplorerRun, word: number, goTo: (moment: number) => void): Node {
  const tracks = run.tracks.filter((track) => track[1] === word);
  let before: number[] = [];
  const changes = run.moments.flatMap((moment, i) => {
    const own = membersAt(tracks, i);
    const frames = [...new Set(own.map(({ frame }) => frame))];
    const moves = [moved(run, "Joins", frames, before), moved(run, "Leaves", before, frames)].join("");
    before = frames;
    if (moves === "") return [];
    const homes = moment.categories.map(([all]) => all).filter((all) => all.some((frame) => frames.includes(frame)));
    const inHomes = new Set(homes.flat());
    const byFrame = groupBy(
      membersAt(
        run.tracks.filter(([frame]) => inHomes.has(frame)),
        i,
      ),
      ({ frame }) => frame,
    );
    const tokens = totalByLabel(own).map(({ label, tokens }) => `${formatCount(tokens)} ${labelName(run, label)}`);
    const makeUps = homes.map((all) => describeMakeUp(run, membersOf(all, byFrame)));
    const state = `In ${homes.length > 0 ? counted(homes.length, "category", "categories") : "no category"}`;
    const details =
      homes.length > 0 && run.labels.length > 0 ? ` (${listSome(makeUps, 4)}). Its tokens: ${tokens.join(", ")}` : "";
    const button = element("button", { onclick: () => goTo(i) }, [momentName(moment)]);
    return [
      element("li", {}, [
        button,
        element("span", {}, [moves, element("span", { className: "note" }, [`${state}${details}.`])]),
      ]),
    ];
  });
  return changes.length > 0
    ? element("ol", { className: "changes" }, changes)
    : element("p", {}, ["It is in no category at any of the slider's moments."]);
}

function moved(run: ExplorerRun, verb: string, frames: readonly number[], except: readonly number[]): string {
  const names = frames.filter((frame) => !except.includes(frame)).map((frame) => `“${run.frames[frame]}”`);
  return names.length > 0 ? `${verb} ${listSome(names, 6)}. ` : "";
}

function describeLinks(run: ExplorerRun, word: number): Node[] {
  const linkOf = new Map(run.links.map((link) => [link[0], link]));
  const [, , firstStep, others] = linkOf.get(word) ?? [];
  if (firstStep === undefined || others === undefined)
    return [element("p", {}, ["It was never linked to another word."])];
  const first = run.moments.find(({ step }) => step >= firstStep) ?? run.moments[0];
  const members = others.map((other) => ({ frame: 0, word: other, label: linkOf.get(other)?.[1] ?? -1, tokens: 0 }));
  return [
    element("p", {}, [`First linked by ${momentName(first)}. At the end it has ${counted(others.length, "link")}.`]),
    wordChips(run, members, 60, true),
  ];
}
