import type { FigureName } from "../settings/figure-settings.js";
import { MOST_LINES } from "./charts/dot-plot.js";
import type { FigureKind } from "./figure.js";
import { curves } from "./kinds/curves.js";
import { effects } from "./kinds/effects.js";
import { final } from "./kinds/final.js";
import { gridsOf } from "./kinds/grid.js";
import { growth } from "./kinds/growth.js";
import { holdout } from "./kinds/holdout.js";
import { holdoutFinal } from "./kinds/holdout-final.js";
import { links } from "./kinds/links.js";
import { order } from "./kinds/order.js";
import { path } from "./kinds/path.js";
import { published } from "./kinds/published.js";
import { sweep } from "./kinds/sweep.js";
import { timeline } from "./kinds/timeline.js";
import type { Subject } from "./subject.js";

export const KINDS: Record<FigureName, FigureKind> = {
  curves,
  order,
  effects,
  path,
  growth,
  timeline,
  sweep,
  final,
  links,
  holdout,
  "holdout-final": holdoutFinal,
  published,
};

/** Every figure, with the one that best answers the experiment's question first. Some may not apply. */
export function figuresByMerit({ variants }: Subject): FigureName[] {
  if (variants.length === 1)
    return [
      "published",
      "order",
      "holdout",
      "links",
      "curves",
      "holdout-final",
      "final",
      "effects",
      "growth",
      "path",
      "timeline",
      "sweep",
    ];
  // A sweep shows one grid, so several are better listed side by side while they fit.
  const isOneGrid = gridsOf(variants).length === 1 || variants.length > MOST_LINES;
  const summaries: FigureName[] = isOneGrid ? ["sweep", "final"] : ["final", "sweep"];
  return [
    "published",
    "effects",
    "holdout-final",
    ...summaries,
    "order",
    "holdout",
    "links",
    "curves",
    "growth",
    "path",
    "timeline",
  ];
}
