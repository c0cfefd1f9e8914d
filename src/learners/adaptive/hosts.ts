import { FIRST, type Survey } from "./survey.js";

/** A part must be heard alone at least this often, relative to the whole. */
const LEAST_SHARE = 0.1;

/**
 * Finds the word that a contraction leans on: of the parts that its apostrophes divide, the one most often
 * heard alone. That is "it" in "it's" and "est" in "c'est", with no list for either language.
 */
export class Hosts {
  private readonly ranks = new Map<string, number>();

  constructor(private readonly survey: Survey) {
    for (let word = FIRST; word < survey.size; word++) this.ranks.set(survey.spellings[word], word);
  }

  /** The host's rank, or else `word`, the rank of the spelling itself. */
  of(spelling: string, word: number): number {
    if (!spelling.includes("'")) return word;
    const { tokens } = this.survey;
    // A short tail, like the t of "aren't", is a clitic even if it is also heard as a letter's name.
    const parts = spelling.split("'").filter((part, _, [first]) => part.length >= first.length);
    const host = Math.min(...parts.map((part) => this.ranks.get(part) ?? tokens.length));
    return host < tokens.length && tokens[host] > LEAST_SHARE * tokens[word] ? host : word;
  }
}
