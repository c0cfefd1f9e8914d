import { AGE_TOLERANCE, formatAge } from "../base/age.js";
import { FramelearnError } from "../base/errors.js";
import { compareCodePoints, counted, listSome } from "../base/text.js";
import { type NamedSource, whyNotDistinct } from "./child-names.js";
import { copiesAmong } from "./copies.js";
import type { Encoding } from "./encoding.js";
import { whyGroup } from "./group.js";
import { type Session, toSession, whyNotChosen } from "./session.js";
import type { LeftOut, ReadingOptions } from "./source.js";
import type { AgeUnit } from "./table-ages.js";

export const POOLED = "pooled";

/** Which part of a child's transcripts is heard. Ages are in months, and both ends are included. */
export interface Hearing {
  readonly minAge?: number;
  readonly maxAge?: number;
  readonly roles?: readonly string[];
  /** Of the ages in tables. */
  readonly ageUnit?: AgeUnit;
}

/** Everything that one learner hears, in order of age. */
export interface Child {
  readonly name: string;
  readonly corpora: readonly string[];
  readonly synthetic: boolean;
  /** The children whose sessions these are, and what was chosen of each: one, unless pooled. */
  readonly members: readonly (Hearing & { readonly name: string })[];
  readonly sessions: readonly Session[];
  readonly leftOut: readonly LeftOut[];
  /** Choices made in reading, which the user should be able to check. */
  readonly notes: readonly string[];
  /** Why the folder holds several children's sessions; null if nothing says that it does. */
  readonly whyGroup: string | null;
  /** Why there is nothing to learn from; null if there is something. */
  readonly whyEmpty: string | null;
}

export async function readChild({ name, source }: NamedSource, hearing: Hearing, encoding: Encoding): Promise<Child> {
  const read: Session[] = [];
  const notes: string[] = [];
  const options: ReadingOptions = {
    ageUnit: hearing.ageUnit,
    needsTags: (speaker) => whyNotChosen(speaker, hearing.roles) === null,
    note: (message) => notes.push(message),
  };
  let orderAge: number | null = null;
  for await (const recording of source.recordings(encoding, options)) {
    orderAge = recording.transcript.ageMonths ?? orderAge;
    read.push(toSession(recording, orderAge, encoding, hearing.roles));
  }
  const copies = source.format === "chat" ? copiesAmong(read) : new Set<Session>();
  if (copies.size > 0) {
    const paths = listSome(
      Array.from(copies, ({ path }) => path),
      3,
    );
    notes.push(`${name}: left out ${counted(copies.size, "transcript")} given twice (${paths}).`);
  }
  // The sort is stable, so sessions of one age keep their source's order of names.
  const all = read.filter((session) => !copies.has(session)).sort(byAge);
  const filtered = hearing.minAge !== undefined || hearing.maxAge !== undefined;
  const inRange = (session: Session): boolean => !filtered || (hasAges(all) && isInRange(session, hearing));
  const sessions = all.filter(inRange);
  return {
    name,
    corpora: source.corpora,
    synthetic: source.synthetic,
    members: [{ name, ...hearing }],
    sessions,
    leftOut: all
      .filter((session) => !inRange(session))
      .map(({ path, session }) => ({
        what: source.format === "table" ? `${path}/${session}` : path,
        why: "outside the age range",
      })),
    notes,
    whyGroup: whyGroup(sessions.map(({ target }) => target)),
    whyEmpty: whyEmpty(all, sessions, hearing),
  };
}

/** One stream of several children's sessions, by age. */
export function poolChildren(children: readonly Child[]): Child {
  const ambiguity = whyNotDistinct(children.map(({ name }) => name));
  if (ambiguity) throw new FramelearnError(`Cannot pool: ${ambiguity}`);
  return {
    name: POOLED,
    corpora: [...new Set(children.flatMap(({ corpora }) => corpora))],
    synthetic: children.some(({ synthetic }) => synthetic),
    members: children.flatMap(({ members }) => members),
    sessions: children
      .flatMap(({ name, sessions }) => sessions.map((session) => ({ name, session })))
      .sort((a, b) => byAge(a.session, b.session) || compareCodePoints(a.session.session, b.session.session))
      .map(({ name, session }) => ({ ...session, session: `${name}/${session.session}` })),
    leftOut: children.flatMap(({ leftOut }) => leftOut),
    notes: [],
    whyGroup: null,
    whyEmpty: null,
  };
}

export function hasAges(sessions: readonly Session[]): boolean {
  return sessions.some(({ ageMonths }) => ageMonths !== null);
}

/** As in "1;06.00 to 2;03.00", for sessions in order of age. */
export function describeAges(sessions: readonly Session[]): string {
  const ages = sessions.map(({ ageMonths }) => ageMonths).filter((age) => age !== null);
  if (ages.length === 0) return "no ages";
  return [...new Set([ages[0], ages[ages.length - 1]])].map((age) => formatAge(age, { days: true })).join(" to ");
}

function byAge(a: Session, b: Session): number {
  return (a.orderAge ?? -1) - (b.orderAge ?? -1);
}

/** A session with no age to borrow goes first, so it counts as younger than any limit. */
function isInRange({ orderAge }: Session, { minAge = -Infinity, maxAge = Infinity }: Hearing): boolean {
  const age = orderAge ?? -Infinity;
  return age >= minAge - AGE_TOLERANCE && age <= maxAge + AGE_TOLERANCE;
}

/** Shows how the limits were read, since 2.5 is months and a shell cuts an unquoted 2;06 down to 2. */
function describeRange({ minAge, maxAge }: Hearing): string {
  const end = (word: string, age?: number): string[] =>
    age === undefined ? [] : [word, formatAge(age, { days: true })];
  return [...end("from", minAge), ...end("up to", maxAge)].join(" ");
}

function whyEmpty(all: readonly Session[], inRange: readonly Session[], hearing: Hearing): string | null {
  if (inRange.some(({ wordCount }) => wordCount > 0)) return null;
  if (all.length > 0 && inRange.length === 0) {
    return hasAges(all)
      ? `no session is in the age range ${describeRange(hearing)} (there are ${describeAges(all)})`
      : "no session has an age, so an age range cannot apply";
  }
  const roles = new Set(
    inRange.flatMap(({ audit }) => audit.speakers.filter(({ words }) => words > 0).map(({ role }) => role)),
  );
  const chosen = hearing.roles
    ? `with the role or code ${hearing.roles.map((role) => `"${role}"`).join(" or ")}`
    : "who is heard";
  return roles.size > 0
    ? `nobody ${chosen} says a word (the speakers' roles are ${listSome([...roles])})`
    : "nobody says a word";
}
