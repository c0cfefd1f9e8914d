import { formatCount } from "../../../base/text.js";
import type { ExplorerRun } from "../explorer-data.js";
import { element } from "./dom.js";
import type { Member } from "./members.js";

/** Pale enough for black text. Nouns and verbs have the hues that they have in the figures. */
const COLOURS = new Map([
  ["noun", "#a9d3f0"],
  ["verb", "#fbc978"],
  ["pronoun", "#d9ecf9"],
  ["auxiliary", "#fde9c0"],
  ["copula", "#f5ef9a"],
  ["adjective", "#9edcc4"],
  ["adverb", "#d5e8b0"],
  ["preposition", "#e9bcd6"],
  ["determiner", "#c9c2ee"],
  ["wh", "#f6b39c"],
  ["negation", "#c8c8c8"],
  ["conjunction", "#d9c3a5"],
  ["interjection", "#b5e8ec"],
]);
const SPARE_COLOURS = [...COLOURS.values()].slice(2).reverse();

export function labelName({ labels }: ExplorerRun, label: number): string {
  return labels[label] ?? "no label";
}

export function colourOf({ labels }: ExplorerRun, label: number): string {
  return label < 0 ? "transparent" : (COLOURS.get(labels[label]) ?? SPARE_COLOURS[label % SPARE_COLOURS.length]);
}

export function chip(run: ExplorerRun, label: number, text: string, detail?: string): HTMLElement {
  const made = element("li", { className: "chip", title: labelName(run, label) }, [
    element("bdi", {}, [text]),
    detail && element("small", {}, [` ${detail}`]),
  ]);
  made.style.background = colourOf(run, label);
  return made;
}

/** The first words, and a button for the rest. With `named`, colour is not the only sign of a word's class. */
export function wordChips(
  run: ExplorerRun,
  members: readonly Member[],
  most: number,
  named: boolean = false,
): HTMLElement {
  const chipOf = ({ word, label, tokens }: Member): HTMLElement => {
    const details = [tokens > 0 && formatCount(tokens), named && run.labels[label]].filter(Boolean);
    const made = chip(run, label, run.words[word][0], details.join(" "));
    made.dataset.word = run.words[word][0];
    return made;
  };
  const list = element("ul", { className: "chips", tabIndex: -1 }, members.slice(0, most).map(chipOf));
  if (members.length <= most) return list;
  const more = element("li", {}, [element("button", {}, [`${formatCount(members.length - most)} more`])]);
  more.addEventListener("click", () => {
    more.remove();
    for (const member of members.slice(most)) list.append(chipOf(member));
    list.focus({ preventScroll: true });
  });
  list.append(more);
  return list;
}
