import { groupBy } from "../base/arrays.js";
import { sha256 } from "../base/digest.js";
import { FramelearnError } from "../base/errors.js";
import type { Session } from "./session.js";

/** The hash that a file would have with Unix line ends and no byte-order mark. `digest` is that of the file as it is. */
export function fingerprintOf(content: Uint8Array, digest: string): string {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const isPlain = !bytes.includes("\r") && !bytes.subarray(0, 3).includes("\ufeff");
  return isPlain ? digest : sha256(new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n"));
}

/** The sessions that repeat another of one child's CHAT files. The one with the shortest name is the original. */
export function copiesAmong(sessions: readonly Session[]): Set<Session> {
  for (const [first, ...namesakes] of groupBy(sessions, ({ session }) => session).values()) {
    const other = namesakes.find(({ fingerprint }) => fingerprint !== first.fingerprint);
    if (other)
      throw new FramelearnError(`${first.path} and ${other.path} are different versions of one transcript. Give one.`);
  }
  return new Set(
    [...groupBy(sessions, ({ fingerprint }) => fingerprint).values()].flatMap((equal) =>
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
    const own = sessions.filter(({ fingerprint }) => {
      const owner = this.owners.get(fingerprint);
      if (owner === undefined) this.owners.set(fingerprint, child);
      earlier ??= owner;
      return owner === undefined;
    });
    return { own, earlier };
  }
}
