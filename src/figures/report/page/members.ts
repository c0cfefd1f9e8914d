import { groupBy, sum } from "../../../base/arrays.js";
import type { ExplorerRun } from "../explorer-data.js";

export interface Member {
  readonly frame: number;
  readonly word: number;
  readonly label: number;
  readonly tokens: number;
}

export function membersAt(tracks: ExplorerRun["tracks"], moment: number): Member[] {
  const members: Member[] = [];
  for (const track of tracks) {
    let tokens = 0;
    for (let i = 3; i < track.length && track[i] <= moment; i += 2) tokens = track[i + 1];
    if (tokens > 0) members.push({ frame: track[0], word: track[1], label: track[2], tokens });
  }
  return members;
}

export function tokensOf(members: readonly Member[]): number {
  return sum(members.map(({ tokens }) => tokens));
}

/** One member for each key, with the tokens of all that share it, the most frequent first. */
export function totalBy(members: readonly Member[], keyOf: (member: Member) => unknown): Member[] {
  return Array.from(groupBy(members, keyOf).values(), (group) => ({ ...group[0], tokens: tokensOf(group) })).sort(
    (a, b) => b.tokens - a.tokens,
  );
}

export function totalByWord(members: readonly Member[]): Member[] {
  return totalBy(members, ({ word, label }) => `${word} ${label}`);
}

export function totalByLabel(members: readonly Member[]): Member[] {
  return totalBy(members, ({ label }) => label);
}
