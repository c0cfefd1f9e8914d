import { concatMap, defer, type Observable } from "rxjs";
import { FramelearnError } from "../base/errors.js";
import { listSome } from "../base/text.js";
import type { Child } from "../corpus/child.js";
import { Encoding } from "../corpus/encoding.js";
import { LabelMap } from "../corpus/label-map.js";
import { chooseChildren, readChildren, type Warn } from "../corpus/selection.js";
import type { Session } from "../corpus/session.js";
import { INPUT_SETTINGS } from "../settings/design-settings.js";
import { checkSettings, type Written } from "../settings/setting.js";
import { openInputs } from "./open-inputs.js";

export interface LoadOptions extends Written<typeof INPUT_SETTINGS> {
  /** Told of missing ages, misaligned tags and children left out. By default they go to `console.warn`. */
  readonly onWarning?: Warn;
}

/**
 * Reads the children in zips, folders, transcripts, tables or texts, one at a time. With no inputs it reads the synthetic demo corpus.
 *
 * @example for await (const { name, sessions } of loadChildren("Manchester.zip", { maxAge: "2;06" })) {}
 */
export async function* loadChildren(
  inputs: string | readonly string[] = [],
  { onWarning = console.warn, ...options }: LoadOptions = {},
): AsyncGenerator<Child> {
  const { pool = false, labels, ...selection } = checkSettings(INPUT_SETTINGS, options);
  const corpus = await openInputs([inputs].flat(), onWarning);
  try {
    yield* readChildren(
      chooseChildren(corpus, selection),
      new Encoding(new LabelMap(labels)),
      { each: !pool, pooled: pool },
      onWarning,
    );
  } finally {
    await corpus.close();
  }
}

/**
 * The sessions of one child, or of a pool, in order of age.
 *
 * @example readSessions("Brown.zip", { children: "Eve" }).pipe(countFrames())
 */
export function readSessions(inputs: string | readonly string[] = [], options: LoadOptions = {}): Observable<Session> {
  const onlyChild = async (): Promise<Child> => {
    const children: Child[] = [];
    for await (const child of loadChildren(inputs, options)) children.push(child);
    if (children.length === 1) return children[0];
    throw new FramelearnError(
      `A learner hears one child, and the input has ${listSome(children.map(({ name }) => name))}. Choose one with children, or set pool.`,
    );
  };
  return defer(onlyChild).pipe(concatMap(({ sessions }) => sessions));
}
