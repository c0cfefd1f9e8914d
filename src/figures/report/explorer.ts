import { counted } from "../../base/text.js";

import { type ShownRun, shownRuns, shownTitle } from "../kinds/over-time.js";
import { experimentTitle, type Subject } from "../subject.js";
import { explorerRun } from "./explorer-run.js";
import { dataScript, type Html, html } from "./html.js";

/** Counts of a word in a frame. They take about 12 bytes each. */
const COUNTS_PER_EXPERIMENT = 240_000;

interface Choice extends ShownRun {
  readonly data: Html;
}

/** The controls and data for looking inside runs. The page's script fills in the rest. */
export function explorerSection(subjects: readonly Subject[], room: number): Html {
  const { choices, leftOut } = chooseWithin(subjects, room);
  const rest =
    leftOut > 0 &&
    html`<p class="note">To keep this file small, it leaves out the words of ${counted(leftOut, "run")}. See those in a report made with --experiment, --variant or --child.</p>`;
  if (choices.every((runs) => runs.length === 0))
    return html`<section id="explore"><h2>Categories and words</h2>${rest || html`<p>These runs stored scores only, and no words.</p>`}</section>`;
  const options = choices.flatMap((runs, i) => {
    const experiment = subjects.length > 1 && `experiment ${experimentTitle(subjects[i].experiment)}`;
    return runs.map((shown) => html`<option>${shownTitle(shown)}${experiment && `, ${experiment}`}</option>`);
  });
  return html`<section id="explore"><h2>Categories and words</h2>${rest}
<div class="controls">
<label>Run <select id="run">${options}</select></label>
<label id="moment-control"><span>Moment: <span id="moment-name"></span></span><input id="moment" type="range" min="0"></label>
<label>Word <input id="word" type="search" list="suggestions" placeholder="Search for a word" autocomplete="off" autocapitalize="none" spellcheck="false"></label>
<datalist id="suggestions"></datalist>
</div>
<p id="run-note" class="note"></p>
<div id="history" aria-live="polite"></div>
<div id="categories"></div>
<div id="runs" hidden>${choices.flat().map(({ data }) => data)}</div>
</section>`;
}

/** Each experiment's runs, taken in turns until the room is used, so that a large one does not crowd out the rest. */
function chooseWithin(subjects: readonly Subject[], room: number): { choices: Choice[][]; leftOut: number } {
  const detailed = subjects.map(({ variants }) => variants.filter(({ runs }) => runs.every((run) => run.detailed)));
  const queues = detailed.map((variants) => shownRuns(variants).shown);
  const choices = subjects.map((): Choice[] => []);
  let left = room;
  for (let turn = 0; queues.some((queue) => turn < queue.length); turn++) {
    for (const [i, { [turn]: next }] of queues.entries()) {
      if (!next || left < 0) continue;
      const data = dataScript(explorerRun(subjects[i].database, next.run, COUNTS_PER_EXPERIMENT / queues[i].length));
      left -= Buffer.byteLength(data.markup);
      // One run is always shown, or there would be no way to see a very large one.
      if (left >= 0 || choices.every((runs) => runs.length === 0)) choices[i].push({ ...next, data });
    }
  }
  return { choices, leftOut: detailed.flat().flatMap(({ runs }) => runs).length - choices.flat().length };
}
