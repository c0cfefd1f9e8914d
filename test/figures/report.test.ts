import { readdirSync, readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { AWKWARD_CHILDREN, AWKWARD_WORDS, runAwkwardCorpus } from "../support/awkward.js";
import { chat } from "../support/chat.js";
import { childes, describeWithChildes } from "../support/childes.js";
import { findProgram } from "../support/programs.js";
import { workspace } from "../support/workspace.js";

const BROWSER = process.env.CHROMIUM ?? findProgram(["chromium", "chromium-browser", "google-chrome"], ["--version"]);

const space = workspace();
beforeAll(() => {
  space.run("run", space.child("first/Ada", { seed: 1 }));
  space.run("compare", space.child("second/Ben", { seed: 2 }), "--shuffles", "19", "--steps", "4");
  space.run("report");
});

it("holds every experiment with its verdicts, and ends with the methods", () => {
  expect(space.run("report").trimEnd().split("\n").at(-1)).toMatch(/[/\\]report\.html$/);
  const page = readFileSync(space.path("report.html"), "utf8").replace(/&#(\d+);/g, (_, code) =>
    String.fromCharCode(code),
  );
  expect(page).toMatch(
    /<h2>Experiment 2 \(compare Ben\).*in 19 shuffles of the sessions.*<h2>Experiment 1 \(run Ada\)/s,
  );
  const [methods] = space.run("provenance", "--methods").split("\n");
  expect(page.slice(page.indexOf('id="provenance"'))).toContain(methods);
});

it("holds no utterance, transcript name or local path", () => {
  const page = readFileSync(space.path("report.html"), "utf8");
  const [file] = readdirSync(space.path("first/Ada"));
  const transcript = readFileSync(space.path("first/Ada", file), "utf8");
  const utterances = Array.from(transcript.matchAll(/^\*MOT:\t((?:\w+ ){3,}\w+)/gm), ([, words]) => words);
  expect(utterances.length).toBeGreaterThan(20);
  expect([...utterances, file, space.folder, "first/"].filter((text) => page.includes(text))).toEqual([]);
});

describe.skipIf(!BROWSER)("in a browser", () => {
  let browser = null;
  let troubles = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: BROWSER });
  });
  afterAll(() => browser.close());
  afterEach(() => expect(troubles).toEqual([]));

  /** Opens a report from disk, and notes any message, dialog or request. */
  async function open(from, width = 1200) {
    troubles = [];
    const page = await browser.newPage({ viewport: { width, height: 800 } });
    onTestFinished(() => page.close());
    const address = pathToFileURL(from.path("report.html")).href;
    page.on("console", (message) => troubles.push(message.text()));
    for (const event of ["pageerror", "dialog"]) page.on(event, (trouble) => troubles.push(`${event}: ${trouble}`));
    page.on("request", (request) => request.url() !== address && troubles.push(request.url()));
    await page.goto(address);
    return page;
  }

  async function unfoldEverything(page) {
    await page.$$eval("details", (all) => all.map((details) => details.setAttribute("open", "")));
    await page.waitForFunction(() =>
      Array.from(document.querySelectorAll(".chart")).every((chart) => chart.querySelector("svg[style*=clamp]")),
    );
  }

  const chipsIn = (page, selector) =>
    page.$$eval(`${selector} > .chips [data-word]`, (chips) => chips.map((chip) => chip.dataset.word));

  it("moves through the stored categories and finds a word, by keyboard alone", async () => {
    const page = await open(space);
    await page.focus("#run");
    for (const key of ["ArrowDown", "Tab", "Home"]) await page.keyboard.press(key);
    for (const step of [1, 2, 3, 4, 5, 6]) {
      const stored = space.query(
        `SELECT count(DISTINCT word) AS words, sum(tokens) AS tokens FROM categories JOIN members USING (run, child, frame)
         WHERE child = 'Ada' AND step = ${step} AND step BETWEEN first_step AND last_step GROUP BY category`,
      );
      const sizes = await page.locator(".card h3 small").allTextContents();
      expect(await page.textContent("#moment-name")).toMatch(new RegExp(`^\\d;\\d\\d\\.\\d\\d, step ${step},`));
      expect(sizes.map((size) => size.replace(/s\b|,/g, "")).sort()).toEqual(
        stored.map(({ words, tokens }) => `${words} word ${tokens} token`).sort(),
      );
      await page.keyboard.press("ArrowRight");
    }
    const [{ word, frequency, step }] = space.query(
      "SELECT word, frequency, first_categorised_step AS step FROM words WHERE child = 'Ada' AND step BETWEEN 2 AND 5 AND frequency > 1",
    );
    await page.keyboard.press("Tab");
    await page.keyboard.type(` ${word.toUpperCase()}`);
    expect(await page.textContent("#history")).toContain(`Heard ${frequency} times`);
    await page.locator("#history button").first().press("Enter");
    expect(await page.textContent("#moment-name")).toContain(`step ${step},`);
  });

  it("shows a category's mistakes, and the words behind a merge", async () => {
    const own = workspace();
    const said = [
      "you/pro see/v it/pro",
      "you/pro eat/v it/pro",
      "you/pro up/prep it/pro",
      "we/pro see/v them/pro",
      "we/pro eat/v them/pro",
      "we/pro get/v them/pro",
    ];
    own.write("Kid/1.cha", chat("2;00", said));
    own.run("run", "Kid");
    own.run("report");
    const page = await open(own);
    expect(await page.textContent(".card h3")).toBe("83% verb 4 words, 6 tokens");
    expect(await page.textContent(".card h4 + .chips")).toBe("up 1 preposition");
    await page.getByText("The 1 merge behind it").press("Enter");
    expect(await page.textContent(".merges")).toContain("67%");
    expect((await chipsIn(page, ".merges li")).sort()).toEqual(["eat", "see"]);
  });

  it("gives a figure's values in a tooltip", async () => {
    const page = await open(space);
    await page.locator("#experiment-1 .mark-rule line[opacity='0']").last().scrollIntoViewIfNeeded();
    const { x, y } = await page.locator("#experiment-1 .mark-rule line[opacity='0']").last().boundingBox();
    await page.mouse.move(x + 3, y + 40);
    const [{ accuracy }] = space.query(
      "SELECT accuracy FROM scores WHERE child = 'Ada' AND step = 6 AND stage = 'merged' AND labels = 'standard' AND unit = 'token'",
    );
    expect(Number(await page.textContent(".tooltip dt:text-is('Accuracy') + dd"))).toBeCloseTo(accuracy, 3);
  });

  it("fits a phone, with every figure drawn", async () => {
    const page = await open(space, 360);
    await unfoldEverything(page);
    await page.fill("#word", "you");
    expect(await page.locator(".chart svg").count()).toBeGreaterThan(10);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  it("keeps awkward words and names as text", async () => {
    const own = workspace();
    runAwkwardCorpus(own);
    own.run("report");
    const page = await open(own);
    await unfoldEverything(page);
    expect((await page.locator("#run option").allTextContents()).sort()).toEqual(AWKWARD_CHILDREN.toSorted());
    expect(await chipsIn(page, ".card")).toEqual(expect.arrayContaining(AWKWARD_WORDS));
    await page.fill("#word", "</script>");
    expect(await page.textContent("#history h3")).toBe("The history of “</script>”");
    expect(await page.locator("script:not([type])").count()).toBe(1);
  });

  it("shows the other learners: adaptive classes, and a word's links", async () => {
    const own = workspace();
    const child = own.child("Kid");
    own.run("run", child, "--learner", "contexts");
    own.run("run", child, "--learner", "adaptive", "--holdout", "0.2");
    own.run("report");
    const page = await open(own);
    await unfoldEverything(page);
    const [{ categories }] = own.query("SELECT categories FROM scores WHERE stage = 'merged' ORDER BY step DESC");
    expect(await page.locator(".card").count()).toBe(categories);
    expect(await page.textContent("#experiment-2")).toContain("Scores on the held-out sessions");
    await page.selectOption("#run", { index: 1 });
    const [{ word }] = own.query("SELECT word FROM linked_words");
    await page.fill("#word", word);
    expect(await page.textContent("#history")).toContain("First linked by");
  });

  it("stops at some steps of a long run, with the counts of just those steps", async () => {
    const own = workspace();
    own.run("run", own.child("Kid"), "--step-words", "15");
    own.run("report");
    const page = await open(own);
    await page.fill("#moment", "71");
    const [, step] = /step (\d+)/.exec(await page.textContent("#moment-name"));
    const [{ tokens }] = own.query(
      `SELECT sum(tokens) AS tokens FROM members WHERE ${step} BETWEEN first_step AND last_step`,
    );
    const sizes = await page.locator(".card h3 small").allTextContents();
    expect(Number(step)).toBeGreaterThan(100);
    expect(sizes.reduce((total, size) => total + Number(/(\d+) token/.exec(size)[1]), 0)).toBe(tokens);
    expect(await page.textContent("#run-note")).toContain("stops at 120");
  });
});

describeWithChildes("on Manchester", () => {
  it("has all 12 children in under 10 MB", () => {
    const own = workspace();
    own.run("run", childes("2025", "Manchester.zip"));
    own.run("report");
    expect(readFileSync(own.path("report.html"), "utf8").match(/<option>\w+<\/option>/g)).toHaveLength(12);
    expect(statSync(own.path("report.html")).size).toBeLessThan(10_000_000);
  });
});
