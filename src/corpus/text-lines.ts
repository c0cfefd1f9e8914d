import { errorAt } from "../base/errors.js";
import { notUtf8 } from "../base/files.js";
import { LINE_TOO_LONG, MAX_LINE_LENGTH, whyTokenRefused } from "../chat/limits.js";
import { readMainToken } from "../chat/main-token.js";

/** What one run of characters between spaces amounts to. */
export interface TextToken {
  /** Usually one word; none for punctuation. */
  readonly words: readonly string[];
  readonly tag: string | null;
  /** Whether CHAT's rules took letters or digits away, as they do from `b@t`. */
  readonly shortened: boolean;
}

const CHAT_LINE = /^(@(UTF8|Begin)\s*$|@(Participants|ID):|\*[A-Z0-9]{3,7}:\s|%mor:)/;
/** An apostrophe is part of a word, so single quotes go only where they plainly enclose something. */
const QUOTATION = /(?<!\S)(?:'([^\n]{0,300}?[.,;?!])'|‘([^‘]{0,300}?)’)(?![\p{L}\p{N}])/gu;
const DASHES = /[—–]|(?<=\p{L})--(?=\p{L})/gu;
const OUTER_MARKS = /^[[{*‘]+|(?<![\]}*])[\]}*]+(?=[.,;?!"”)]{0,5}$)/gu;
const TAG = /^([\p{L}\d][^.,;?!"”)]*)[.,;?!"”)]*$/u;
/** A fraction or a date. */
const NUMBER = /^\P{L}*$/u;
const TABLE_HEADER = /^(?=.*(^|[,;\t"])gloss($|[,;\t"]))(?=.*(speaker_|transcript_id|part_of_speech))/i;

/** Cuts UTF-8 that arrives in pieces into lines of `word` or `word/TAG`, and gives each line's tokens to `hear`. */
export class TextLines<Token> {
  private readonly decoder = new TextDecoder("utf-8", { fatal: true });
  private readonly known = new Map<string, Token>();
  private unfinished = "";
  private afterCarriageReturn = false;
  private line = 1;

  constructor(
    private readonly path: string,
    private readonly encode: (token: TextToken, text: string) => Token,
    private readonly hear: (tokens: Token[]) => void,
  ) {}

  add(bytes: Uint8Array): void {
    const text = this.decode(bytes);
    const lines = (this.unfinished + (this.afterCarriageReturn ? text.replace(/^\n/, "") : text)).split(/\r\n?|\n/);
    this.afterCarriageReturn = text.endsWith("\r");
    this.unfinished = lines.pop() ?? "";
    for (const line of lines) this.readLine(line);
    this.requireShort(this.unfinished);
  }

  end(): void {
    this.readLine(this.unfinished + this.decode());
  }

  private decode(bytes?: Uint8Array): string {
    if (bytes?.includes(0)) throw notUtf8(this.path);
    try {
      return this.decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw notUtf8(this.path);
    }
  }

  private readLine(line: string): void {
    this.requireShort(line);
    if (CHAT_LINE.test(line)) this.refuse("this is CHAT, not plain text. Give it as a file whose name ends in .cha");
    if (this.line === 1 && TABLE_HEADER.test(line))
      this.refuse("this is a table, not plain text. Give it as a file whose name ends in .csv or .tsv");
    const texts = line.replace(QUOTATION, "$1$2").replace(DASHES, " ").match(/\S+/g);
    if (texts) this.hear(texts.map((text) => this.known.get(text) ?? this.learn(text)));
    this.line++;
  }

  private learn(text: string): Token {
    const problem = whyTokenRefused(text.length, this.known.size);
    if (problem) this.refuse(problem);
    const token = this.encode(readTextToken(text), text);
    this.known.set(text, token);
    return token;
  }

  private requireShort(line: string): void {
    if (line.length > MAX_LINE_LENGTH) this.refuse(`${LINE_TOO_LONG}. Put one utterance on each line`);
  }

  private refuse(problem: string): never {
    throw errorAt(this.path, this.line, problem);
  }
}

function readTextToken(written: string): TextToken {
  const text = written.replace(OUTER_MARKS, "");
  const slash = text.lastIndexOf("/");
  const [, tag = null] = (slash > 0 && !NUMBER.test(text) && TAG.exec(text.slice(slash + 1))) || [];
  const word = tag === null ? text : text.slice(0, slash);
  // In CHAT a leading 0 marks a word that was not said, but an artificial language may well number its words.
  const words = /^\d+$/.test(word) ? [word] : readMainToken(word).words;
  const letters = (spelling: string): number => spelling.normalize("NFC").match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  return { words, tag, shortened: letters(words.join("")) < letters(word) };
}
