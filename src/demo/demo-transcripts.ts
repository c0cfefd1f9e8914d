import { formatAge } from "../base/age.js";
import { RandomStreams } from "../statistics/random.js";
import { Grammar, type Token } from "./grammar.js";

export interface DemoOptions {
  readonly seed?: number;
  /** One a month, from the age of 1;06. */
  readonly sessions?: number;
  /** Adult utterances in each session. */
  readonly utterances?: number;
}

const FIRST_AGE = 18;
const ADULT_TURNS_PER_CHILD_TURN = 4;

/** One synthetic child's sessions, as tagged CHAT. The same options always give the same text. */
export function demoTranscripts({
  seed = 1,
  sessions = 19,
  utterances = 250,
}: DemoOptions = {}): { name: string; text: string }[] {
  const grammar = new Grammar();
  const streams = new RandomStreams(seed);
  return Array.from({ length: sessions }, (_, session) => {
    const random = streams.stream(session + 1);
    const maturity = session / Math.max(1, sessions - 1);
    const age = formatAge(FIRST_AGE + session, { days: true });
    const lines = headers(age);
    for (let turn = 1; turn <= utterances; turn++) {
      lines.push(...utterance("MOT", grammar.expand("ADULT", maturity, random)));
      if (turn % ADULT_TURNS_PER_CHILD_TURN === 0)
        lines.push(...utterance("CHI", grammar.expand("CHILD", maturity, random)));
    }
    return { name: `${age.replace(/\D/g, "").padStart(6, "0")}.cha`, text: `${lines.join("\n")}\n@End\n` };
  });
}

function headers(age: string): string[] {
  return [
    "@UTF8",
    "@Begin",
    "@Languages:\teng",
    "@Participants:\tCHI Target_Child, MOT Mother",
    `@ID:\teng|synthetic|CHI|${age}||||Target_Child|||`,
    "@ID:\teng|synthetic|MOT|||||Mother|||",
    "@Comment:\tSynthetic speech made by framelearn from a grammar. No child heard it.",
  ];
}

function utterance(speaker: string, tokens: readonly Token[]): string[] {
  const items = tokens.filter(({ tag }) => tag).map(({ text, tag }) => `${tag}|${text}`);
  const main = `*${speaker}:\t${tokens.map(({ text }) => text).join(" ")}`;
  return items.length > 0 ? [main, `%mor:\t${items.join(" ")} ${tokens.at(-1)?.text}`] : [main];
}
