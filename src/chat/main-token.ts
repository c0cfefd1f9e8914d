import { GAP_SPELLING, normalizeWord } from "../base/lexicon.js";

/** What a run of characters between spaces and brackets on a main line amounts to. */
export interface MainToken {
  /** Usually one word; none for a filler or a pause; several where a comma was typed with no space. */
  readonly words: string[];
  /** Punctuation and pauses are not what a following code applies to. Words and fillers are. */
  readonly takesCodes: boolean;
  readonly inParentheses: boolean;
}

const SEPARATORS = /\(\.+\)|\(\d[\d:]*\.\d*\)|[\s,;„‡“”‹›〔〕«»¿¡。，、？！]/u;
const STUTTER = /↫[^↫]*↫/gu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: CHAT underlines with U+0001 and U+0002.
const PROSODY = /[⌈⌉⌊⌋]\d?|[:^ˈˌ\u0001\u0002→↗↘⇗⇘≈≋≡∞↑↓↻≠∙∾⁑⤆⤇Ἡ⁇§⁎°∆∇∬∮▁▔◉☺♋Ϋ]/gu;
const LINKER_OR_TERMINATOR = /^[+"]+|(?<![+"/.?!…])[+"/.?!…]+$/g;
/** Soft hyphens and zero-width spaces come with text that is pasted from elsewhere. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060]/g;
const UNSPOKEN = /^[&0]/;
const UNINTELLIGIBLE = /^(xxx?|yyy?|www)$/;

export function readMainToken(text: string): MainToken {
  const words: string[] = [];
  let takesCodes = false;
  let inParentheses = false;
  for (const piece of text.replace(INVISIBLE, "").normalize("NFC").split(SEPARATORS)) {
    const bare = piece.replace(STUTTER, "").replace(PROSODY, "").replace(LINKER_OR_TERMINATOR, "");
    const word = normalizeWord(bare.split(/[@$]/)[0].replace(/[()]/g, ""));
    if (UNSPOKEN.test(bare)) {
      takesCodes = true;
    } else if (/[\p{L}\p{N}]/u.test(word) && !bare.startsWith("#")) {
      words.push(UNINTELLIGIBLE.test(word) ? GAP_SPELLING : word);
      takesCodes = true;
      inParentheses = /^\([^()]*\)$/.test(bare);
    }
  }
  return { words, takesCodes, inParentheses };
}
