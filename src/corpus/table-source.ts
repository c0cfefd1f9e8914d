import { groupBy } from "../base/arrays.js";
import { sha256 } from "../base/digest.js";
import { FramelearnError } from "../base/errors.js";
import { compareNaturally, counted } from "../base/text.js";
import { roleKey } from "../chat/roles.js";
import { type Alignment, MISALIGNED, NO_TAG, type Transcript } from "../chat/transcript.js";
import { TranscriptBuilder } from "../chat/transcript-builder.js";
import type { Encoding } from "./encoding.js";
import type { ChildSource, InputFile } from "./source.js";
import { childKey, Table, type TableSession } from "./table.js";
import { type AgeUnit, settleAgeUnit, toAgeMonths } from "./table-ages.js";

/** The children of a childes-db table of utterances, each named as in the table. */
export async function tableSources(file: InputFile, corpora: readonly string[]): Promise<ChildSource[]> {
  const content = await file.read();
  const digest = sha256(content);
  const table = new Table(content, file.path);
  const all = [...table.sessions.values()];
  if (all.length === 0) throw new FramelearnError(`${file.path}: the table has a header and no rows.`);
  const tableFolders = [...file.folders, file.name.replace(/\.\w+$/, "")];
  const children = Array.from(groupBy(all, ({ first }) => childKey(first)).values(), (sessions) => {
    const { corpus_name: corpus, target_child_name: name, target_child_id: id } = sessions[0].first;
    return { sessions, id, folders: [corpus, name || (id && `child-${id}`)].filter(Boolean).map(asFolder) };
  });
  const namesakes = groupBy(children, ({ folders }) => folders.join("/"));
  const units = new Map<AgeUnit | undefined, ReturnType<typeof settleAgeUnit>>();
  return children.map(({ sessions, id, folders }) => {
    const shared = namesakes.get(folders.join("/"))?.length !== 1 && id !== "";
    const place = [
      ...tableFolders,
      ...folders.slice(0, -1),
      ...folders.slice(-1).map((name) => (shared ? `${name}-${id}` : name)),
    ];
    return {
      format: "table",
      folders: place,
      corpora,
      synthetic: false,
      async *recordings(encoding, { ageUnit, note } = { note() {} }) {
        const ages = units.get(ageUnit) ?? settleAgeUnit(all, file.path, ageUnit);
        units.set(ageUnit, ages);
        if (ages.note) note(ages.note);
        if (!table.columns.has("speaker_role") && !table.columns.has("speaker_code"))
          note(`${file.path}: no column is named speaker_role or speaker_code, so every row is heard.`);
        const renumbering = new Renumbering(table, encoding);
        const named = sessions.map((session) => ({ session, name: nameOf(session, place[place.length - 1]) }));
        for (const { session, name } of named.sort((a, b) => compareNaturally(a.name, b.name))) {
          const transcript = { ...renumbering.transcriptOf(session), ageMonths: toAgeMonths(session.age, ages.unit) };
          yield { path: file.path, name, sha256: digest, transcript };
        }
        if (renumbering.repeats > 0)
          note(`${file.path}: left out ${counted(renumbering.repeats, "row")} given twice, for ${place.at(-1)}.`);
      },
    };
  });
}

function asFolder(name: string): string {
  return name.normalize("NFC").replace(/[/\\]/g, "-");
}

function nameOf({ first }: TableSession, child: string): string {
  return first.transcript_id || (first.target_child_age ? `${child} at ${first.target_child_age}` : child);
}

/** Copies a table's transcripts into the numbering that all inputs share. */
class Renumbering {
  repeats = 0;
  private readonly out = new TranscriptBuilder();
  private readonly words: Int32Array;
  private readonly tags: number[];

  constructor(
    private readonly table: Table,
    private readonly encoding: Encoding,
  ) {
    this.words = new Int32Array(table.lexicon.spellings.length);
    this.tags = table.tags.tags.map(({ name }, id) => (id === NO_TAG ? NO_TAG : encoding.tags.idOf(name)));
  }

  transcriptOf(session: TableSession): Omit<Transcript, "ageMonths"> {
    const { table, out, words: ids } = this;
    const { words, tags, ends, speakerOf, alignments } = table.utterances;
    const speakerIndexes = new Map<number, number>();
    let firstMisalignedLine: number | null = null;
    out.clear();
    for (const row of this.inOrder(session)) {
      for (let i = ends[row - 1] ?? 0; i < ends[row]; i++) {
        ids[words[i]] ||= this.encoding.lexicon.idOf(table.lexicon.spellings[words[i]]);
        out.addWord(ids[words[i]], this.tags[tags[i]]);
      }
      const speaker = speakerIndexes.get(speakerOf[row]) ?? speakerIndexes.size;
      speakerIndexes.set(speakerOf[row], speaker);
      out.endUtterance(speaker, alignments[row] as Alignment);
      if (alignments[row] === MISALIGNED) firstMisalignedLine ??= table.lines[row];
    }
    const speakers = Array.from(speakerIndexes.keys(), (speaker) => table.speakers[speaker]);
    const { target_child_name: name, target_child_sex: sex } = session.first;
    const code = speakers.find(({ role }) => roleKey(role) === "target_child")?.code.toUpperCase() ?? "CHI";
    const target = { code, name: name || undefined, sex: sex.toLowerCase() || undefined };
    return { target, speakers, ...out.columns(), firstMisalignedLine };
  }

  /** A database gives rows in any order, and tables that were joined may overlap. */
  private inOrder({ utterances, first }: TableSession): number[] {
    const { orders } = this.table;
    if (first.transcript_id === "" || utterances.some((row) => Number.isNaN(orders[row]))) return utterances;
    const distinct = utterances
      .toSorted((a, b) => orders[a] - orders[b])
      .filter(
        (row, i, sorted) =>
          i === 0 || orders[row] !== orders[sorted[i - 1]] || this.said(row) !== this.said(sorted[i - 1]),
      );
    this.repeats += utterances.length - distinct.length;
    return distinct;
  }

  private said(row: number): string {
    const { words, ends, speakerOf } = this.table.utterances;
    return `${speakerOf[row]}:${words.subarray(ends[row - 1] ?? 0, ends[row])}`;
  }
}
