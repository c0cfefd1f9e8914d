import { once } from "node:events";
import { formatAge, toMonths } from "../../base/age.js";
import { groupBy, ratio, sum } from "../../base/arrays.js";
import { FramelearnError } from "../../base/errors.js";
import { counted, formatCount, formatPercent, listSome } from "../../base/text.js";
import { spellOut } from "../../chat/transcript.js";
import { type Child, describeAges, readChild } from "../../corpus/child.js";
import { Encoding } from "../../corpus/encoding.js";
import { LabelMap } from "../../corpus/label-map.js";
import { type ChosenChild, chooseChildren } from "../../corpus/selection.js";
import type { Session } from "../../corpus/session.js";
import type { LeftOut } from "../../corpus/source.js";
import { openInputs } from "../../experiment/open-inputs.js";
import { INPUT_SETTINGS } from "../../settings/design-settings.js";
import { checkSettings } from "../../settings/setting.js";
import { flagStyle, settingsFromFlags } from "../flags.js";
import { fill, indent, print, table, warn } from "./output.js";

export async function inspect(inputs: string[], flags: { json?: boolean; sessions?: boolean }): Promise<void> {
  const { labels, ...selection } = checkSettings(INPUT_SETTINGS, settingsFromFlags(flags, INPUT_SETTINGS), flagStyle);
  const corpus = await openInputs(inputs);
  try {
    const encoding = new Encoding(new LabelMap(labels));
    const noted = new Set<string>();
    let anythingHeard = false;
    for (const [i, chosen] of chooseChildren(corpus, selection).entries()) {
      const child = await readChild(chosen, chosen.hearing, encoding);
      anythingHeard ||= child.whyEmpty === null;
      for (const note of child.notes) if (noted.size < noted.add(note).size) warn(note);
      if (flags.json) await printJson(chosen, child, encoding);
      else
        print([
          ...(i > 0 ? [""] : []),
          ...describeChild(child),
          ...(flags.sessions ? indent(sessionTable(child.sessions)) : []),
        ]);
    }
    if (flags.json) return;
    if (corpus.leftOut.length > 0) print(["", ...field("Left out", describeLeftOut(corpus.leftOut))]);
    if (!anythingHeard) throw new FramelearnError("Nothing would be learned from this input.");
  } finally {
    await corpus.close();
  }
}

async function printJson({ source, hearing }: ChosenChild, child: Child, encoding: Encoding): Promise<void> {
  const chosen = new Set(child.sessions.map(({ path, session }) => `${path}/${session}`));
  if (chosen.size === 0) throw new FramelearnError(`${child.name}: ${child.whyEmpty}.`);
  for await (const { path, name, transcript } of source.recordings(encoding, { ...hearing, note() {} })) {
    if (!chosen.delete(`${path}/${name}`)) continue;
    const line = JSON.stringify({
      file: source.format === "table" ? `${path}/${name}` : path,
      ageMonths: transcript.ageMonths,
      utterances: spellOut(transcript, encoding.lexicon.spellings, encoding.tags),
    });
    if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
  }
}

function describeChild({ name, sessions, leftOut, whyEmpty, whyGroup }: Child): string[] {
  const total = (countOf: (session: Session) => number): number => sum(sessions.map(countOf));
  const words = total(({ wordCount }) => wordCount);
  const aligned = total(({ audit }) => audit.alignedUtterances);
  const misaligned = total(({ audit }) => audit.misalignedUtterances);
  const shareOfWords = (count: number): string => formatPercent(ratio(count, words), 1);
  const tags = [
    `${shareOfWords(total(({ audit }) => audit.taggedWords))} of words tagged`,
    `${shareOfWords(total(({ audit }) => audit.labelledWords))} labelled`,
    `${formatPercent(ratio(aligned, aligned + misaligned), 3)} of ${counted(aligned + misaligned, "tagged utterance")} aligned`,
  ];
  const speakers = sessions.flatMap(({ audit }) => audit.speakers).filter((speaker) => speaker.words > 0);
  const unheard = speakers.filter(({ whyUnheard }) => whyUnheard !== null);
  const misalignedFiles = sessions.filter(({ audit }) => audit.misalignedUtterances > 0);
  const ageless = sessions.filter(({ ageMonths }) => ageMonths === null).map(({ session }) => session);
  return [
    `${name}${whyGroup === null ? "" : " (a group)"}: ${counted(sessions.length, "session")}, ${describeAges(sessions)}`,
    ...indent([
      ...field("Nothing", whyEmpty === null ? [] : [`to learn from: ${whyEmpty}`]),
      ...field("Group", whyGroup === null ? [] : [whyGroup]),
      ...field("Input", [
        `${counted(words, "word")} in ${counted(
          total(({ utteranceCount }) => utteranceCount),
          "utterance",
        )}`,
      ]),
      ...field(
        "Heard",
        largestFirst(speakers.filter(({ whyUnheard }) => whyUnheard === null).map(({ role, words }) => [role, words])),
      ),
      ...field(
        "Not heard",
        largestFirst(unheard.map(({ role, words, whyUnheard }) => [`${role} (${whyUnheard})`, words])),
      ),
      ...field("Tags", aligned + misaligned > 0 ? tags : ["none, so there will be no scores"]),
      ...field("Unmapped", largestFirst(sessions.flatMap(({ audit }) => [...audit.unmappedTags]))),
      ...field(
        "Misaligned",
        atMostSix(
          misalignedFiles.map(
            ({ session, audit }) =>
              `${formatCount(audit.misalignedUtterances)} in ${session} (see line ${audit.firstMisalignedLine})`,
          ),
        ),
      ),
      ...field("No age", ageless.length === sessions.length ? [] : ageless),
      ...field("Misnamed", atMostSix(sessions.flatMap(describeMisnaming))),
      ...field("Left out", describeLeftOut(leftOut)),
    ]),
  ];
}

/** TalkBank names a transcript after the age, as in 020315.cha. The header is what counts. */
function describeMisnaming({ session, ageMonths }: Session): string[] {
  const [, years, months, days] = (/^([01]\d)(0\d|1[01])([0-3]\d)[a-z]?\.cha$/i.exec(session) ?? []).map(Number);
  return ageMonths !== null && Math.abs(toMonths(years, months, days) - ageMonths) > 1
    ? [`${session} (read as ${formatAge(ageMonths, { days: true })}, from its header)`]
    : [];
}

function sessionTable(sessions: readonly Session[]): string[] {
  const rows = sessions.map(({ session, ageMonths, utteranceCount, wordCount, audit }) => [
    session,
    formatAge(ageMonths, { days: true }),
    formatCount(utteranceCount),
    formatCount(wordCount),
    formatPercent(ratio(audit.taggedWords, wordCount), 1),
  ]);
  return table(["Session", "Age", "Utterances", "Words", "Tagged"], rows);
}

function describeLeftOut(leftOut: readonly LeftOut[]): string[] {
  return Array.from(
    groupBy(leftOut, ({ why }) => why),
    ([why, items]) =>
      `${formatCount(items.length)} ${why}: ${listSome(
        items.map(({ what }) => what.split(/[/\\]/).at(-1) ?? what),
        3,
      )}`,
  );
}

/** Sums the counts of equal names. */
function largestFirst(counts: readonly (readonly [name: string, count: number])[]): string[] {
  return Array.from(
    groupBy(counts, ([name]) => name),
    ([name, group]) => ({ name, count: sum(group.map(([, count]) => count)) }),
  )
    .sort((a, b) => b.count - a.count)
    .map(({ name, count }) => `${name} ${formatCount(count)}`);
}

function atMostSix(items: readonly string[]): readonly string[] {
  return items.length > 6 ? [...items.slice(0, 5), `and ${formatCount(items.length - 5)} more sessions`] : items;
}

function field(title: string, items: readonly string[]): string[] {
  return fill(items, ", ").map((line, i) => `${(i === 0 ? title : "").padEnd(12)}${line}`);
}
