import { groupBy } from "../base/arrays.js";
import { FramelearnError } from "../base/errors.js";
import type { Session } from "./session.js";

/** The sessions that repeat another of one child's CHAT files. The one with the shortest name is the original. */
export function copiesAmong(sessions: readonly Session[]): Set<Session> {
  for (const [first, ...namesakes] of groupBy(sessions, ({ session }) => session).values()) {
    const other = namesakes.find(({ sha256 }) => sha256 !== first.sha256);
    if (other)
      throw new FramelearnError(`${first.path} and ${other.path} are different versions of one transcript. Give one.`);
  }
  return new Set(
    [...groupBy(sessions, ({ sha256 }) => sha256).values()].flatMap((equal) =>
      equal.sort((a, b) => a.session.length - b.session.length).slice(1),
    ),
  );
}

/** Remembers which child first had each CHAT file, to notice a corpus that is given both zipped and unpacked. */
export class TranscriptOwners {
  private readonly owners = new Map<string, string>();

  /** The sessions that no earlier child has, and an earlier child who has some of the rest. */
  claim(child: string, sessions: readonly Session[]): { own: readonly Session[]; earlier?: string } {
    let earlier: string | undefined;
    const own = sessions.filter(({ sha256 }) => {
      const owner = this.owners.get(sha256);
      if (owner === undefined) this.owners.set(sha256, child);
      earlier ??= owner;
      return owner === undefined;
    });
    return { own, earlier };
  }
}
