import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { command } from "../support/reference.js";
import { dist } from "../support/server.js";
import { accessibilityViolations, expectStarted, unfold, useSite } from "../support/site.js";

const open = useSite();
const lessons = readdirSync(new URL("lessons/", dist)).filter((name) =>
  /^(?!index).*\.html$/.test(name),
);
const released = [
  "formulation",
  "breadth-and-depth",
  "tree-and-graph",
  "prolog",
  "a-million-queens",
];
const phone = { width: 360, height: 640 };

test("the page leads to the course, which keeps its released addresses", async () => {
  const page = await open();
  await unfold(page, "More");
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.getByRole("heading", { name: "A short course on search" }).waitFor();
  const links = await page
    .locator("li a")
    .evaluateAll((all) => all.map((one) => one.getAttribute("href")));
  expect(links.sort()).toEqual(lessons);
  expect(links).toEqual(expect.arrayContaining(released.map((name) => `${name}.html`)));
  expect(links).toHaveLength(9);
});

test.each(lessons)("each figure of %s fits a phone, and it ends in questions", async (name) => {
  const page = await open(`lessons/${name}`, { viewport: phone });
  for (const lab of await page.locator("queens-lab").all()) await expectStarted(lab);
  const problems = page.locator("queens-lab :is(.notice, .error):not(:empty)");
  expect(await problems.allInnerTexts()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
  for (const figure of await page.locator("figure").all()) {
    const what = await figure.locator("figcaption").innerText();
    await expect
      .poll(async () => (await figure.boundingBox()).height, what)
      .toBeLessThanOrEqual(phone.height);
    expect(
      await figure.locator("button:visible:not(ql-fringe *)").count(),
      what,
    ).toBeLessThanOrEqual(4);
  }
  await page.locator("main > :last-child ql-question").waitFor();
  // They share their template, and the views are checked elsewhere.
  if (name === "prolog.html") expect(await accessibilityViolations(page)).toEqual([]);
});

test.each(lessons)("the numbers of %s are the command's", (name) => {
  const text = readFileSync(new URL(`lessons/${name}`, dist), "utf8");
  const figure = /<b\s+data-figure="(.*?)"\s*>(.*?)<\/b\s*>/gs;
  const figures = [...text.matchAll(figure)];
  expect(figures.length).toBeGreaterThan(1);
  for (const [, source, shown] of figures) {
    const [key, , ...words] = source.split(" ");
    const result = JSON.parse(spawnSync(command, [...words, "--json"], { maxBuffer: 1e8 }).stdout);
    expect(shown.trim(), source).toBe(Number(result[key]).toLocaleString("en"));
  }
  const prose = text.replace(figure, "").replace(/<[^>]*>/g, "");
  expect(prose.match(/\d\d+/g), "numbers that nothing checks").toBe(null);
});
