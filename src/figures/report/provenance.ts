import { counted } from "../../base/text.js";
import { toExperimentToml } from "../../experiment/provenance.js";
import { describeSize } from "../captions.js";
import { shownRuns, shownTitle } from "../kinds/over-time.js";
import { describeMethods } from "../methods.js";
import { experimentTitle, type Subject } from "../subject.js";
import { disclosure, type Html, html, table } from "./html.js";

/** The file writes out every variant, so that of a larger grid would swell the page. */
const MOST_VARIANTS_WRITTEN = 200;

export function provenanceSection(subjects: readonly Subject[]): Html {
  return html`<section id="provenance"><h2>Provenance and methods</h2>${subjects.map(provenanceOf)}</section>`;
}

function provenanceOf({ experiment, variants }: Subject): Html {
  const { paragraph, references } = describeMethods(variants);
  const { shown, omission } = shownRuns(variants);
  const runs = shown.map(({ run, variant }) => [
    shownTitle({ run, variant }),
    run.condition.input.corpora.join(", "),
    describeSize(run.condition),
    run.name,
  ]);
  const file =
    experiment.variants.length > MOST_VARIANTS_WRITTEN
      ? html`<p>It has ${counted(experiment.variants.length, "variant")}. Print it with <code>framelearn provenance</code>.</p>`
      : html`<p>Save this as a .toml file and give it to <code>framelearn sim</code>.</p><pre class="scrolls" tabindex="0">${toExperimentToml(experiment)}</pre>`;
  const caption = `A run's name is made from its transcripts, label map, settings and model, and changes if any of them does. ${omission}`;
  return html`<h3>Experiment ${experimentTitle(experiment)}</h3>
${disclosure("Runs and their input", table(caption, ["Child", "Corpus", "Input", "Run"], runs))}
${disclosure("The experiment file", file)}
<p class="methods">${paragraph}</p>
<ul class="references">${references.map((reference) => html`<li>${reference}</li>`)}</ul>`;
}
