import { FramelearnError } from "../base/errors.js";
import { counted, listSome } from "../base/text.js";
import { type Child, type Hearing, hasAges, poolChildren, readChild } from "./child.js";
import { matchesChild, type NamedSource, nameChildren, unknownChild, whyNotDistinct } from "./child-names.js";
import { TranscriptOwners } from "./copies.js";
import type { Corpus } from "./corpus.js";
import type { Encoding } from "./encoding.js";
import { isSpeaker } from "./session.js";

/** A pattern for children's names, with age limits that replace the general ones. */
export interface ChildChoice extends Pick<Hearing, "minAge" | "maxAge"> {
  readonly name: string;
}

export interface Selection extends Hearing {
  readonly children?: readonly ChildChoice[];
}

export interface ChosenChild extends NamedSource {
  readonly hearing: Hearing;
}

export type Warn = (message: string) => void;

export function chooseChildren(corpus: Corpus, { children, minAge, maxAge, ...hearing }: Selection): ChosenChild[] {
  const named = nameChildren(corpus.sources);
  const unknown = children?.find(({ name }) => !named.some(({ source }) => matchesChild(name, source.folders)));
  if (unknown)
    throw unknownChild(
      unknown.name,
      named.map(({ name }) => name),
    );
  return named.flatMap((child) => {
    const choice: Hearing | undefined = children ? choiceFor(child, children) : {};
    return choice
      ? [{ ...child, hearing: { minAge: choice.minAge ?? minAge, maxAge: choice.maxAge ?? maxAge, ...hearing } }]
      : [];
  });
}

/** Of several choices that match a child, one with age limits counts before one without, and a name before a pattern. */
function choiceFor({ name, source }: NamedSource, choices: readonly ChildChoice[]): ChildChoice | undefined {
  const matching = choices.filter((choice) => matchesChild(choice.name, source.folders));
  const limited = matching.filter(({ minAge, maxAge }) => minAge !== undefined || maxAge !== undefined);
  const byName = limited.filter((choice) => !choice.name.includes("*"));
  const [first, ...rivals] = byName.length > 0 ? byName : limited;
  if (rivals.some(({ minAge, maxAge }) => minAge !== first.minAge || maxAge !== first.maxAge))
    throw new FramelearnError(`${name} is given two different age ranges. To run both, give each a variant.`);
  return first ?? matching[0];
}

/**
 * Reads one child at a time, so that memory follows the largest, and then their pool if it is wanted.
 * Children with nothing to learn from are reported and passed over; if that is all of them, it throws.
 */
export async function* readChildren(
  chosen: readonly ChosenChild[],
  encoding: Encoding,
  wanted: { each: boolean; pooled: boolean },
  warn: Warn,
  signal?: AbortSignal,
): AsyncGenerator<Child> {
  const empty: string[] = [];
  const pool: Child[] = [];
  const unmetRoles = new Set(chosen.flatMap(({ hearing }) => hearing.roles ?? []));
  const noted = new Set<string>();
  const owners = new TranscriptOwners();
  for (const choice of chosen) {
    signal?.throwIfAborted();
    const child = await readChild(choice, choice.hearing, encoding);
    for (const note of child.notes) if (noted.size < noted.add(note).size) warn(note);
    const { own, earlier } =
      choice.source.format === "chat" ? owners.claim(child.name, child.sessions) : { own: child.sessions };
    const isCopy = own.length === 0 && earlier !== undefined && whyNotDistinct([earlier, child.name]) !== null;
    if (child.whyEmpty !== null || isCopy) {
      empty.push(`${child.name}: ${child.whyEmpty ?? `its transcripts are copies of those of ${earlier}`}`);
      continue;
    }
    if (earlier !== undefined) {
      const shared = counted(child.sessions.length - own.length, "transcript");
      warn(`${child.name}: it shares ${shared} with ${earlier}${wanted.pooled ? "; the pool has each once" : ""}.`);
    }
    for (const role of unmetRoles) {
      if (child.sessions.some(({ audit }) => audit.speakers.some((speaker) => isSpeaker(role, speaker))))
        unmetRoles.delete(role);
    }
    for (const warning of readingWarnings(child)) warn(`${child.name}: ${warning}`);
    if (wanted.pooled && hasAges(child.sessions)) pool.push({ ...child, sessions: own });
    else if (wanted.pooled) warn(`${child.name}: left out of the pool, which is ordered by age.`);
    if (wanted.each) yield child;
  }
  if (empty.length === chosen.length) throw new FramelearnError(`Nothing to learn from. ${listSome(empty, 3)}.`);
  for (const reason of empty) warn(`Left out ${reason}.`);
  for (const role of unmetRoles) warn(`No speaker has the role or code "${role}".`);
  if (!wanted.pooled) return;
  if (pool.length === 0) throw new FramelearnError("Nothing to pool: a pool is ordered by age, and no child has ages.");
  yield poolChildren(pool);
}

function readingWarnings({ sessions, members, whyGroup }: Child): string[] {
  const warnings = whyGroup === null ? [] : [`this is a group, not one child: ${whyGroup}.`];
  const ageless = sessions.filter(({ ageMonths }) => ageMonths === null).map(({ session }) => session);
  if (ageless.length === sessions.length) {
    if (sessions.length > 1) warnings.push("no session has an age, so they run in file order.");
  } else if (ageless.length > 0) {
    warnings.push(`no age in ${listSome(ageless, 3)}; each is placed after the file named before it, or first.`);
  }
  const childHeard = sessions.find(({ audit }) =>
    audit.speakers.some(({ code, whyUnheard }) => code === "CHI" && whyUnheard === null),
  );
  if (childHeard && members[0].roles === undefined)
    warnings.push(`CHI is heard, because its role in ${childHeard.path} is not a child's. Mend it, or choose --roles.`);
  const misaligned = sessions.filter(({ audit }) => audit.misalignedUtterances > 0);
  if (misaligned.length > 0) {
    const count = misaligned.reduce((total, { audit }) => total + audit.misalignedUtterances, 0);
    const [{ path, audit }] = misaligned;
    warnings.push(
      `tags do not line up in ${counted(count, "utterance")}, heard but not scored (see ${path}:${audit.firstMisalignedLine}).`,
    );
  }
  return warnings;
}
