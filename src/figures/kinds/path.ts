import { formatAge } from "../../base/age.js";
import { sample } from "../../base/arrays.js";
import { formatPercent } from "../../base/text.js";
import { readScores } from "../../store/runs.js";
import { closeUpAxis } from "../charts/axes.js";
import { panelGrid, panelSize } from "../charts/panels.js";
import { tooltipOf } from "../charts/series.js";
import { INK, type Layer, type Row } from "../charts/style.js";
import { describeRange, type FigureKind, sentences } from "../figure.js";
import { MOST_INTERACTIVE_STEPS, momentColumns, runPanels } from "./over-time.js";
import { LABEL_TITLES, scoreKind } from "./scores.js";

const STAGES = { merged: "After merging", frames: "Before merging" } as const;

export const path: FigureKind = {
  takes: ["labels", "unit"],
  draw(subject, view) {
    const { labels, unit } = scoreKind(view);
    const { panels, omission } = runPanels(subject, (run) =>
      (["frames", "merged"] as const).flatMap((stage): Row[] => {
        const steps = readScores(subject.database, run.name, { stage, labels, unit });
        const scored = steps.filter(({ accuracy, completeness }) => accuracy !== null && completeness !== null);
        const shown = sample(scored, view.interactive ? MOST_INTERACTIVE_STEPS : Infinity);
        return shown.map((row, i) => ({
          ...momentColumns(row, view),
          Stage: STAGES[stage],
          Accuracy: row.accuracy,
          Completeness: row.completeness,
          "Type coverage": row.type_coverage,
          end: i === shown.length - 1 ? "Last step" : i === 0 ? "First step" : null,
        }));
      }),
    );
    if (!panels.some(({ rows }) => rows.some(({ end }) => end === "First step")))
      return "it needs accuracy and completeness at two steps or more";
    const drawn = panels.map(({ run: _, ...panel }) => ({ ...panel, note: describeSpan(panel.rows) }));
    const coverage = panels.map(({ rows }) => Number(rows[rows.length - 1]["Type coverage"]));
    return {
      spec: panelGrid(drawn, layers(view.interactive), "Completeness", {
        ...panelSize(drawn.length),
        legendColumns: drawn.length === 1 ? 1 : 0,
      }),
      caption: sentences(
        `The path of accuracy against completeness, from the first step to the last, for ${unit}s under ${LABEL_TITLES[labels]} labels.`,
        `At the end, the words whose type is in a category make up ${describeRange(coverage, formatPercent)} of the input.`,
        omission,
      ),
    };
  },
};

function describeSpan(rows: readonly Row[]): string | undefined {
  const ages = rows.map(({ age_months }) => age_months).filter((age) => typeof age === "number");
  return ages.length > 0 ? `${formatAge(ages[0])}–${formatAge(ages[ages.length - 1])}` : undefined;
}

function layers(interactive?: boolean): Layer[] {
  const stage = { field: "Stage", type: "nominal", title: null } as const;
  const domain = Object.values(STAGES);
  const encoding = {
    x: { ...closeUpAxis(null), field: "Completeness" },
    y: { ...closeUpAxis("Accuracy"), field: "Accuracy" },
    color: {
      ...stage,
      scale: { domain, range: [INK.dark, INK.orange] },
      legend: { symbolType: "stroke", symbolSize: 300 },
    },
  };
  const tooltip = tooltipOf(["At", "Stage", "Accuracy", "Completeness", "Type coverage"]);
  const ends = { domain: ["First step", "Last step"] };
  return [
    { mark: { type: "line", strokeWidth: 1 }, encoding: { ...encoding, order: { field: "step" } } },
    {
      transform: [{ filter: "datum.end" }],
      mark: { type: "point", size: 22, strokeWidth: 1, stroke: INK.black },
      encoding: {
        x: encoding.x,
        y: encoding.y,
        shape: {
          field: "end",
          title: null,
          scale: { ...ends, range: ["circle", "square"] },
        },
        fill: { field: "end", title: null, scale: { ...ends, range: ["white", INK.black] } },
      },
    },
    ...(interactive
      ? [{ mark: { type: "circle", size: 90, opacity: 0 }, encoding: { ...encoding, tooltip } } as const]
      : []),
  ];
}
