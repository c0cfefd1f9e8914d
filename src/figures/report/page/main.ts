import type { ExplorerRun } from "../explorer-data.js";
import { describeMoment } from "./categories.js";
import { drawFigures } from "./charts.js";
import { byId, dataIn, element } from "./dom.js";
import { describeWord, momentName, suggestions } from "./word-history.js";

const NO_CATEGORIES =
  "The context learner links pairs of words and forms no categories. Search for a word to see its links.";

function explore(): void {
  const chooser = byId<HTMLSelectElement>("run");
  const slider = byId<HTMLInputElement>("moment");
  const search = byId<HTMLInputElement>("word");
  let run: ExplorerRun;

  const showMoment = (moment: number): void => {
    slider.valueAsNumber = moment;
    slider.ariaValueText = momentName(run.moments[moment]);
    byId("moment-name").textContent = slider.ariaValueText;
    byId("categories").replaceChildren(...(run.learner === "contexts" ? [NO_CATEGORIES] : describeMoment(run, moment)));
  };
  const showWord = (): void => {
    byId("suggestions").replaceChildren(...suggestions(run, search.value).map((value) => element("option", { value })));
    byId("history").replaceChildren(...describeWord(run, search.value, showMoment));
  };
  const revealWord = (): void => {
    showWord();
    byId("history").scrollIntoView({ block: "nearest" });
  };
  const showRun = (): void => {
    run = dataIn(byId("runs").children[chooser.selectedIndex]);
    slider.max = String(run.moments.length - 1);
    byId("moment-control").hidden = run.learner === "contexts";
    byId("run-note").textContent = run.note;
    showMoment(run.moments.length - 1);
    showWord();
  };

  chooser.addEventListener("change", showRun);
  slider.addEventListener("input", () => showMoment(slider.valueAsNumber));
  search.addEventListener("input", revealWord);
  byId("explore").addEventListener("click", ({ target }) => {
    const word = (target as Element).closest<HTMLElement>("[data-word]")?.dataset.word;
    if (word === undefined) return;
    search.value = word;
    revealWord();
  });
  showRun();
}

drawFigures();
if (byId("runs")) explore();
