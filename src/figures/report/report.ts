import { sum } from "../../base/arrays.js";
import { FramelearnError } from "../../base/errors.js";
import { readText } from "../../base/files.js";
import { packagePath, VERSION } from "../../base/package.js";
import { counted, listSome } from "../../base/text.js";
import { FIGURES, SUBJECT_SETTINGS, type SubjectOptions } from "../../settings/figure-settings.js";
import { asOption, checkSettings, type KeyStyle } from "../../settings/setting.js";
import { readResults } from "../../store/reading.js";
import { noteOnLabels } from "../captions.js";
import { figuresByMerit, KINDS } from "../catalogue.js";
import { sentences } from "../figure.js";
import { requireReplaceable, writeOutput } from "../output-file.js";
import { chooseSubjects, experimentTitle, type Subject } from "../subject.js";
import { explorerSection } from "./explorer.js";
import { overview, scoreTables, verdicts } from "./findings.js";
import { dataScript, disclosure, Html, html } from "./html.js";
import { provenanceSection } from "./provenance.js";

export interface ReportOptions extends SubjectOptions {
  readonly db: string;
  readonly out: string;
}

export interface Reported {
  readonly experiments: readonly string[];
  readonly bytes: number;
}

const DOCTYPE = "<!doctype html>";
/** With the page's own script, these keep a report under the 10 MB that mail servers commonly allow. */
const ROOM_FOR_FINDINGS = 2_500_000;
const ROOM_FOR_RESULTS = 8_500_000;
/** Nothing may be fetched. Vega compiles its expressions, which needs eval. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:";

/** Writes one HTML file with every experiment in the database, the most recent first. */
export async function report({ db, out, ...options }: ReportOptions, style: KeyStyle = asOption): Promise<Reported> {
  const choice = checkSettings(SUBJECT_SETTINGS, options, style);
  if (!/\.html?$/i.test(out)) throw new FramelearnError(`${out}: a report's name must end in .html.`);
  requireReplaceable(out, "a report", DOCTYPE);
  return readResults(db, (database) => {
    const subjects: Subject[] = [];
    const findings: Html[] = [];
    let leftOut = 0;
    for (const subject of chooseSubjects(database, choice)) {
      if (bytesOf(findings) > ROOM_FOR_FINDINGS) {
        leftOut++;
        continue;
      }
      subjects.push(subject);
      findings.push(findingsSection(subject));
    }
    const provenance = provenanceSection(subjects);
    const explorer = explorerSection(subjects, ROOM_FOR_RESULTS - bytesOf([...findings, provenance]));
    const whole = page(subjects, leftOut, [...findings, explorer, provenance]);
    writeOutput(out, [whole.markup]);
    return { experiments: subjects.map(({ experiment }) => experimentTitle(experiment)), bytes: bytesOf([whole]) };
  });
}

function bytesOf(parts: readonly Html[]): number {
  return sum(parts.map(({ markup }) => Buffer.byteLength(markup)));
}

/** The best figure is in view, and the others are folded away. */
function findingsSection(subject: Subject): Html {
  const figures = figuresByMerit(subject).flatMap((name) => {
    const figure = KINDS[name].draw(subject, { interactive: true });
    if (typeof figure === "string") return [];
    const { spec, caption } = figure;
    const content = html`<figure><div class="chart scrolls" role="img" aria-label="${FIGURES[name]}" tabindex="0"></div>${dataScript(spec)}<figcaption>${caption}</figcaption></figure>`;
    return [{ name, content }];
  });
  const cautions = sentences(subject.unfinished, noteOnLabels(subject.variants));
  return html`<section id="experiment-${subject.experiment.id}"><h2>Experiment ${experimentTitle(subject.experiment)}</h2>
${cautions !== "" && html`<p><b>${cautions}</b></p>`}${overview(subject)}${verdicts(subject)}
${figures.map(({ name, content }, i) => (i === 0 ? content : disclosure(`Figure: ${FIGURES[name]}`, content)))}
${scoreTables(subject)}
</section>`;
}

function page(subjects: readonly Subject[], leftOut: number, sections: readonly Html[]): Html {
  const bundled = (name: string): Html => new Html(readText(packagePath("dist", "page", name)));
  const experiments = subjects.map(({ experiment }) => experiment);
  return html`${new Html(DOCTYPE)}
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>framelearn: ${listSome([...new Set(experiments.map(({ name }) => name))], 3)}</title>
<link rel="icon" href="data:,">
<style>${bundled("style.css")}</style>
</head>
<body>
<header>
<h1>framelearn report</h1>
<nav aria-label="Contents">${experiments.map((experiment) => html`<a href="#experiment-${experiment.id}">Experiment ${experimentTitle(experiment)}</a>`)}<a href="#explore">Categories and words</a><a href="#provenance">Provenance and methods</a></nav>
${leftOut > 0 && html`<p class="note">To keep this file small, it leaves out ${counted(leftOut, "earlier experiment")}. Choose one with --experiment.</p>`}
<noscript><p>The figures and the slider need JavaScript. Open this file in a browser.</p></noscript>
</header>
<main>${sections}</main>
<footer class="note">Made by framelearn ${VERSION}. This file holds words and counts, and no utterances. Figures are drawn by Vega and Vega-Lite (BSD licence, University of Washington Interactive Data Lab).</footer>
<script>${bundled("main.js")}</script>
</body>
</html>
`;
}
