import { parse, View } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { formatCount, formatScore } from "../../../base/text.js";
import { dataIn, definitions, element } from "./dom.js";

const MOST_ZOOM = 1.4;
/** Below this the labels cannot be read, so the figure scrolls instead. */
const LEAST_ZOOM = 0.8;
/** What axes and gaps add to the width of a panel. */
const PANEL_MARGIN = 24;

const tooltip = element("div", { className: "tooltip", hidden: true });

/** Draws each figure when it first comes into view, which for a folded one is when it is opened. */
export function drawFigures(): void {
  document.body.append(tooltip);
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries.filter(({ contentRect }) => contentRect.width > 0)) {
      observer.unobserve(target);
      void draw(target as HTMLElement);
    }
  });
  for (const chart of document.querySelectorAll(".chart")) observer.observe(chart);
}

async function draw(chart: HTMLElement): Promise<void> {
  const spec = fitted(dataIn(chart.nextElementSibling), chart.clientWidth);
  await new View(parse(compile(spec).spec), { renderer: "svg", container: chart, tooltip: showTooltip }).runAsync();
  const svg = chart.querySelector("svg") as SVGSVGElement;
  const { width } = svg.viewBox.baseVal;
  svg.style.cssText = `width: clamp(${width * LEAST_ZOOM}px, 100%, ${width * MOST_ZOOM}px); height: auto`;
}

/** On a narrow screen, panels and legends wrap into fewer columns. */
function fitted(spec: TopLevelSpec, width: number): TopLevelSpec {
  if (!("facet" in spec && "columns" in spec)) return spec;
  const fitting = Math.max(1, Math.floor(width / (Number(spec.spec.width) + PANEL_MARGIN) / LEAST_ZOOM - 0.2));
  if (fitting >= Number(spec.columns)) return spec;
  const legend = { ...spec.config?.legend, columns: 2 };
  return { ...spec, columns: fitting, config: { ...spec.config, legend } };
}

function showTooltip(_handler: unknown, event: MouseEvent, _item: unknown, values?: Record<string, unknown>): void {
  tooltip.hidden = !values;
  if (!values) return;
  const readable = (value: unknown): string =>
    typeof value !== "number"
      ? String(value ?? "–")
      : Number.isInteger(value)
        ? formatCount(value)
        : formatScore(value, 4);
  tooltip.replaceChildren(
    definitions(
      Object.entries(values).map(([key, value]) => [key, readable(value)]),
      "",
    ),
  );
  const { clientWidth, clientHeight } = document.documentElement;
  const [x, y] = [event.clientX + 14, event.clientY + 14];
  tooltip.style.left = `${scrollX + Math.max(0, Math.min(x, clientWidth - tooltip.offsetWidth))}px`;
  tooltip.style.top = `${scrollY + (y + tooltip.offsetHeight > clientHeight ? y - 28 - tooltip.offsetHeight : y)}px`;
}
