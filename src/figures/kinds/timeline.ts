import { groupBy, sum } from "../../base/arrays.js";
import { compareCodePoints, counted } from "../../base/text.js";
import { readCategories, readEvents, readScores, type StoredCategory } from "../../store/runs.js";
import { runTitle } from "../captions.js";
import { stepsByAge } from "../charts/axes.js";
import { BY_LINE, dotPlot, MOST_LINES, marginLayer } from "../charts/dot-plot.js";
import { keyed, tooltipOf } from "../charts/series.js";
import { INK, type Layer, type Row } from "../charts/style.js";
import { type FigureKind, sentences } from "../figure.js";
import { momentColumns, shownTitle, timeAxis } from "./over-time.js";

const WIDTH = 440;
const ALONE = "A category by itself";
const MERGED = "In a category with others";
const EVENTS = {
  promoted: { title: "Promoted", shape: "circle", fill: "white", size: 46 },
  merged: { title: "Merged", shape: "diamond", fill: INK.orange, size: 24 },
  demoted: { title: "Demoted", shape: "M-1,-1L1,1M1,-1L-1,1", fill: INK.black, size: 46 },
};

/** Steps in a row over which a frame was promoted, and was either alone or not. `last` is the step that ended it. */
interface Spell {
  readonly frame: string;
  readonly state: string;
  readonly first: number;
  last: number;
}

export const timeline: FigureKind = {
  takes: ["x"],
  draw({ database, variants }, view) {
    const ofFrames = variants
      .flatMap((variant) => variant.runs.map((run) => ({ run, variant })))
      .filter(({ run }) => run.condition.settings.learner === "frames");
    if (ofFrames.length === 0) return "only the frame learner promotes and demotes frames";
    const shown = ofFrames.find(({ run }) => run.detailed);
    if (!shown) return "it needs a run that stored its members";
    const { run } = shown;
    const moments = readScores(database, run.name).map((row) => momentColumns(row, view));
    if (moments.length < 2) return "the run has only one step";
    const categories = moments.map((_, i) => readCategories(database, run, i + 1));
    const spells = groupBy(spellsOf(categories), ({ frame }) => frame);
    if (spells.size === 0) return "no frame was ever promoted";

    const axis = timeAxis([{ run, rows: moments }], view, WIDTH);
    const x = axis.field === "words" ? axis : stepsByAge(moments, WIDTH);
    const places = moments.map((moment) => moment[x.field ?? ""]);
    const end = categories[categories.length - 1];
    const lines = arrange(mostLasting(spells, new Set(end.flatMap(({ frames }) => frames))), end);
    const lineOf = new Map(lines.map(({ frame }, line) => [frame, line]));
    const rows = [
      ...lines.map(({ frame, margin, shaded }, line): Row => ({ line, Frame: frame, margin, shaded })),
      ...lines.flatMap(({ frame }, line) =>
        (spells.get(frame) ?? []).map(({ state, first, last }) => ({
          line,
          Frame: frame,
          state,
          from: places[first],
          to: places[last],
        })),
      ),
      ...readEvents(database, run).flatMap(({ step, kind, frame, other }) =>
        [
          [frame, other],
          [other, frame],
        ].flatMap(([one, partner]): Row[] => {
          const line = one === null ? undefined : lineOf.get(one);
          const Event = partner === null ? EVENTS[kind].title : `${EVENTS[kind].title} with ${partner}`;
          return line === undefined
            ? []
            : [{ line, Frame: one, kind: EVENTS[kind].title, Event, At: moments[step - 1].At, from: places[step - 1] }];
        }),
      ),
    ];
    return {
      spec: dotPlot(
        lines.map(({ frame }) => frame),
        rows,
        layers({ ...x, field: "from" }),
        {
          title: shownTitle(shown),
          width: WIDTH,
          lineHeight: 11.5,
        },
      ),
      caption: sentences(
        `The frames of ${runTitle(run)}, as they are promoted, merged and demoted. They are grouped by their category at the end, which is named on the right after the label of most of its tokens. A merge is marked on the first frame of each category that it joined.`,
        spells.size > lines.length &&
          `Of ${counted(spells.size, "frame")}, ${lines.length} are shown: first those that remain at the end, and then those that lasted longest.`,
      ),
    };
  },
};

function spellsOf(steps: readonly (readonly StoredCategory[])[]): Spell[] {
  const spells: Spell[] = [];
  let open = new Map<string, Spell>();
  for (const [i, categories] of steps.entries()) {
    for (const spell of open.values()) spell.last = i;
    const now = categories.flatMap(({ frames }) =>
      frames.map((frame): [string, Spell] => {
        const state = frames.length === 1 ? ALONE : MERGED;
        const spell = open.get(frame);
        if (spell?.state === state) return [frame, spell];
        spells.push({ frame, state, first: i, last: i });
        return [frame, spells[spells.length - 1]];
      }),
    );
    open = new Map(now);
  }
  return spells;
}

/** Those that are there at the end, and then those that were promoted for longest, in order of first promotion. */
function mostLasting(spells: ReadonlyMap<string, readonly Spell[]>, atEnd: ReadonlySet<string>): string[] {
  const held = Array.from(spells, ([frame, own]) => ({
    frame,
    stays: Number(atEnd.has(frame)),
    steps: sum(own.map(({ first, last }) => last - first)),
  }));
  const kept = new Set(held.toSorted((a, b) => b.stays - a.stays || b.steps - a.steps).slice(0, MOST_LINES));
  return held.filter((entry) => kept.has(entry)).map(({ frame }) => frame);
}

/** The largest final category comes first, and the frames that ended in none come last. */
function arrange(
  frames: readonly string[],
  end: readonly StoredCategory[],
): { frame: string; margin: string | null; shaded: boolean }[] {
  const groups = [...groupBy(frames, (frame) => end.find((category) => category.frames.includes(frame)))].sort(
    ([a], [b]) =>
      (b?.frames.length ?? 0) - (a?.frames.length ?? 0) || compareCodePoints(a?.label ?? "", b?.label ?? ""),
  );
  const isLabelled = end.some(({ label }) => label !== null);
  return groups.flatMap(([category, members], group) => {
    const name = category ? (isLabelled ? (category.label ?? "mixed") : null) : "demoted";
    return members.map((frame, i) => ({ frame, margin: i === 0 ? name : null, shaded: group % 2 === 0 }));
  });
}

function layers(x: object): Layer[] {
  const y = {
    ...BY_LINE,
    axis: { ...BY_LINE.axis, grid: false, labelFontSize: 9.5, labelPadding: 9 },
    scale: { type: "band", padding: 0 },
  } as const;
  const marks = Object.values(EVENTS);
  return [
    {
      transform: [{ filter: "datum.shaded" }],
      mark: { type: "rect", color: "#f1f1f1", x: -6, x2: { expr: "width + 76" } },
      encoding: { y },
    },
    {
      transform: [{ filter: "datum.state" }],
      mark: { type: "rule", strokeWidth: 3 },
      encoding: {
        x,
        x2: { field: "to" },
        y,
        stroke: {
          field: "state",
          title: null,
          scale: { domain: [ALONE, MERGED], range: [INK.sky, INK.dark] },
          legend: { symbolStrokeWidth: 4, symbolType: "stroke" },
        },
      },
    },
    {
      transform: [{ filter: "datum.kind" }],
      mark: { type: "point", stroke: INK.black, strokeWidth: 0.75 },
      encoding: {
        x,
        y,
        shape: keyed("kind", marks, ({ shape }) => shape),
        fill: keyed("kind", marks, ({ fill }) => fill),
        size: keyed("kind", marks, ({ size }) => size),
        tooltip: tooltipOf(["Frame", "Event", "At"]),
      },
    },
    marginLayer("margin", y),
  ];
}
