import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { sum } from "../base/arrays.js";
import { readToml } from "../base/files.js";
import { packagePath } from "../base/package.js";
import type { Random } from "../statistics/random.js";

/** A word with its tag, or something else on the main line, such as a full stop. */
export interface Token {
  readonly text: string;
  readonly tag?: string;
}

interface Alternative {
  readonly firstWeight: number;
  readonly lastWeight: number;
  readonly symbols: readonly string[];
}

interface GrammarFile {
  rules: Record<string, string[]>;
  words: Record<string, { tag: string; list: string }>;
}

/** Makes random sentences from `data/demo-grammar.toml`. */
export class Grammar {
  private readonly alternatives = new Map<string, Alternative[]>();

  constructor() {
    const { rules, words } = readToml(packagePath("data", "demo-grammar.toml")) as unknown as GrammarFile;
    for (const [name, lines] of Object.entries(rules)) this.alternatives.set(name, lines.map(parseAlternative));
    for (const [name, { tag, list }] of Object.entries(words)) {
      const zipfian = list
        .trim()
        .split(/\s+/)
        .map((word, i) => ({ firstWeight: 1 / (i + 1), lastWeight: 1 / (i + 1), symbols: [`${word}/${tag}`] }));
      this.alternatives.set(name, zipfian);
    }
  }

  /** `maturity` runs from 0 in the first session to 1 in the last. */
  expand(symbol: string, maturity: number, random: Random): Token[] {
    const alternatives = this.alternatives.get(symbol);
    if (!alternatives) {
      const [, text = symbol, tag] = /^([\w']+)\/(.+)$/.exec(symbol) ?? [];
      return [{ text, tag }];
    }
    const weights = alternatives.map(
      ({ firstWeight, lastWeight }) => firstWeight + (lastWeight - firstWeight) * maturity,
    );
    let remaining = uniformFloat32(random) * sum(weights);
    let chosen = 0;
    while (chosen < weights.length - 1 && remaining >= weights[chosen]) remaining -= weights[chosen++];
    return alternatives[chosen].symbols.flatMap((part) => this.expand(part, maturity, random));
  }
}

function parseAlternative(line: string): Alternative {
  const [weights, ...symbols] = line.split(" ");
  const [firstWeight, lastWeight] = weights.split(">").map(Number);
  return { firstWeight, lastWeight, symbols };
}
