// Times whole processes side by side. Usage: CHILDES_DIR=... COOCCUR=... npm run bench [-- SECTION...]
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { multiply, multiplyTable, unpack } from "./corpora.mjs";
import { afresh, cooccur, framelearn, liveFeed, node, report, sideBySide, twiceAtOnce } from "./measure.mjs";

if (!process.env.CHILDES_DIR) {
  console.error("Set CHILDES_DIR to the folder of corpora that docs/development.md describes.");
  process.exit(1);
}
if (process.env.COOCCUR?.includes("/")) process.env.COOCCUR = resolve(process.env.COOCCUR);

const childes = (...parts) => resolve(process.env.CHILDES_DIR, ...parts);
const manchesterZip = childes("2012", "Manchester.zip");
const manchester = await unpack(manchesterZip, "2012");
const eve = [childes("2012", "Brown.zip"), "--child", "Eve"];

const SECTIONS = {
  clan() {
    const times = sideBySide({
      ...(process.env.COOCCUR ? { clan: cooccur(manchester) } : {}),
      folder: afresh("run", manchester),
      zip: afresh("run", manchesterZip),
      compare: afresh("compare", ...eve),
      contexts: afresh("sim", "freudenthal-2013", "--data", join(manchester, "..")),
    });
    const againstClan = (atMost) => times.clan && { of: times.clan, name: "cooccur", atMost };
    if (times.clan) report("cooccur on Manchester", times.clan);
    else console.log("COOCCUR is not set, so there are no ratios to CLAN.");
    report("run on Manchester's folder", times.folder, againstClan(0.5));
    report("run on Manchester.zip", times.zip, { of: times.folder, name: "the folder", atMost: 1.3 });
    report("compare on Eve, 1,998 shuffles", times.compare, againstClan(3.5));
    report("sim freudenthal-2013", times.contexts, againstClan(3));
  },

  learners() {
    const limited = { commit: ["--commit"], "half-life": ["--half-life", "10000"], capacity: ["--capacity", "1000"] };
    const works = [
      ["run on Manchester", ["run", manchester], { ...limited, adaptive: ["--learner", "adaptive"] }],
      ["compare on Eve, 398 shuffles", ["compare", ...eve, "--shuffles", "199"], limited],
    ];
    for (const [work, args, learners] of works) {
      const jobs = Object.entries({ plain: [], ...learners }).map(([name, flags]) => [name, afresh(...args, ...flags)]);
      const { plain, ...others } = sideBySide(Object.fromEntries(jobs), 3);
      for (const [name, time] of Object.entries(others))
        report(`${work}, ${name}`, time, { of: plain, name: "the default", atMost: name === "adaptive" ? 10 : 3 });
    }
  },

  workers() {
    const args = (shuffles, workers) => ["compare", ...eve, "--shuffles", String(shuffles), "--workers", workers];
    const shuffles = Math.round((1000 * 21) / afresh(...args(1000, "1"))().seconds);
    const { one, two, apart } = sideBySide({
      one: afresh(...args(shuffles, "1")),
      two: afresh(...args(shuffles, "2")),
      apart: twiceAtOnce(...args(shuffles >> 1, "1")),
    });
    report(`compare on Eve, ${2 * shuffles} shuffles, one worker`, one);
    report("the same on two workers", two, { of: one, name: "one worker", atMost: 1 / 1.7 });
    report("half each in two separate processes", apart, { of: one, name: "one worker" });
  },

  help() {
    const { bare, help } = sideBySide({ bare: node("-e", "0"), help: framelearn("--help") });
    report("--help", help, { of: bare, name: "node -e 0", atMost: 2.5 });
  },

  scaling() {
    for (const oneChild of [false, true]) {
      const [small, large] = [1, 10].map((copies) => afresh("run", multiply(manchester, copies, { oneChild })));
      const times = sideBySide({ small, large }, 3);
      report(`run on Manchester as ${oneChild ? "one child" : "12 children"}`, times.small);
      report(`ten times that, as ${oneChild ? "one child" : "120 children"}`, times.large, {
        of: times.small,
        name: "once",
        atMost: 11,
      });
    }
  },

  // On the 2025 files, which the code was not tuned on.
  interfaces() {
    const [small, large] = ["Sachs.zip", "Manchester.zip"].map((name) => childes("2025", name));
    const table = childes("other", "Sachs.csv");
    const jobs = {
      "run, Sachs": afresh("run", small),
      "run, Manchester": afresh("run", large),
      "inspect, Sachs": framelearn("inspect", small),
      "inspect, Manchester": framelearn("inspect", large),
      "run, a 2 MB table": afresh("run", table),
      "run, a 100 MB table": afresh("run", multiplyTable(table, 48)),
      "library, 1,000 utterances one by one": liveFeed(1000),
      "library, 350,000 utterances one by one": liveFeed(350_000),
    };
    for (const [work, time] of Object.entries(sideBySide(jobs, 3))) report(work, time);

    framelearn("run", small, "--db", "small.db")();
    report(
      "compare, Manchester, 20,016 trajectories",
      framelearn("compare", large, "--shuffles", "833", "--db", "large.db")(),
    );
    for (const [db, size] of Object.entries({ "small.db": "1 trajectory", "large.db": "20,016 trajectories" })) {
      const reading = (...args) => framelearn(...args, "--db", db);
      const readers = {
        show: reading("show"),
        plot: reading("plot", "--out", "plot.png"),
        report: reading("report"),
        export: reading("export"),
        merge: afresh("merge", db),
      };
      for (const [command, time] of Object.entries(sideBySide(readers, 3))) report(`${command}, ${size}`, time);
    }
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = wanted.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`There is no section "${unknown}". There are: ${Object.keys(SECTIONS).join(", ")}.`);
  process.exit(1);
}
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}. Median wall time and peak memory.`);
for (const name of wanted) SECTIONS[name]();
