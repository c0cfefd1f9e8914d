import { FramelearnError, loadChildren } from "framelearn";
import { expect } from "vitest";

/** The children in some inputs, and the warnings given in reading them, a line each. */
export async function read(inputs, options = {}) {
  const warnings = [];
  const children = [];
  for await (const child of loadChildren(inputs, { ...options, onWarning: (message) => warnings.push(message) }))
    children.push(child);
  return { children, child: children[0], names: children.map(({ name }) => name), warnings: warnings.join("\n") };
}

/** The message with which these inputs are refused. */
export async function refusalOf(inputs, options = {}) {
  const error = await read(inputs, options).catch((error) => error);
  expect(error).toBeInstanceOf(FramelearnError);
  return error.message;
}

/** Each utterance that a child hears, as "word/class word". */
export function heard({ sessions }) {
  return sessions.flatMap(({ words, classes, spellings, labelSet }) => {
    const utterances = [[]];
    for (const [i, word] of words.entries()) {
      if (word === 0) utterances.push([]);
      else utterances.at(-1).push(spellings[word] + (classes[i] ? `/${labelSet.classes[classes[i]]}` : ""));
    }
    return utterances.slice(0, -1).map((tokens) => tokens.join(" "));
  });
}

export const sessionNames = ({ sessions }) => sessions.map(({ session }) => session);
