import { FramelearnError } from "../../base/errors.js";
import { listSome } from "../../base/text.js";
import { STANDARD_INPUT_NAME } from "../../corpus/formats.js";
import { type Study, studyOfRun, toExperimentToml } from "../../experiment/provenance.js";
import { describeMethods } from "../../figures/methods.js";
import { type Database, openForReading, using } from "../../store/database.js";
import { readExperiment } from "../../store/experiments.js";
import { chooseRuns, type RunChoice } from "./choose-runs.js";
import { paragraph, print, sections } from "./output.js";

interface ProvenanceFlags extends RunChoice {
  readonly db: string;
  readonly methods?: boolean;
}

export async function provenance(flags: ProvenanceFlags): Promise<void> {
  const study = await using(openForReading(flags.db), (database) => chooseStudy(database, flags));
  const methods = describeMethods(study.variants);
  if (flags.methods) return print(sections([[methods.paragraph], methods.references]));
  print(
    sections([
      comment(howToRun(study)),
      [toExperimentToml(study)],
      comment([`Methods. ${methods.paragraph}`, ...methods.references]),
    ]),
  );
}

function chooseStudy(database: Database, { run, child, experiment }: ProvenanceFlags): Study {
  if (run === undefined && child === undefined) return readExperiment(database, experiment);
  const runs = chooseRuns(database, { run, child, experiment });
  if (runs.length === 1) return studyOfRun(database, runs[0]);
  throw new FramelearnError(
    `"${child}" matches ${listSome(runs.map(({ condition }) => condition.child))}. Choose one, or leave out --child for them all.`,
  );
}

function howToRun({ corpora, variants }: Study): string[] {
  const maps = [...new Set(variants.flatMap(({ labels }) => labels ?? []))];
  return [
    [
      `Run this file with: framelearn sim FILE${corpora.length > 0 ? " --data DIR" : ""}.`,
      ...(maps.length > 0 ? [`Keep ${listSome(maps)} beside it.`] : []),
      ...(corpora.includes(STANDARD_INPUT_NAME)
        ? [
            `Standard input was not kept, so save it in DIR as ${STANDARD_INPUT_NAME}.txt; its runs will have new names.`,
          ]
        : []),
      "The runs get the same names as before only if the transcripts, the label map and the model are the same.",
    ].join(" "),
  ];
}

function comment(paragraphs: readonly string[]): string[] {
  return sections(paragraphs.map((text) => paragraph(text.replace(/\s+/g, " ")))).map((line) => `# ${line}`.trimEnd());
}
