import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { command } from "../support/reference.js";
import { dist } from "../support/server.js";
import { accessibilityViolations, expectStarted, unfold, useSite } from "../support/site.js";

const open = useSite();
const lessons = readdirSync(new URL("lessons/", dist)).filter((name) =>
  /^(?!index).*\.html$/.test(name),
);

test("the page leads to five lessons", async () => {
  const page = await open();
  await unfold(page, "More");
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.getByRole("heading", { name: "Lessons" }).waitFor();
  const links = await page
    .locator("li a")
    .evaluateAll((all) => all.map((one) => one.getAttribute("href")));
  expect(links.sort()).toEqual(lessons);
  expect(links).toHaveLength(5);
});

test.each(lessons)("%s runs on a phone, and its figures are the command's", async (name) => {
  const page = await open(`lessons/${name}`, { viewport: { width: 360, height: 768 } });
  for (const lab of await page.locator("queens-lab").all()) {
    await lab.scrollIntoViewIfNeeded();
    await expectStarted(lab);
  }
  expect(await page.locator("queens-lab :is(.notice, .error):not(:empty)").allInnerTexts()).toEqual(
    [],
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await accessibilityViolations(page)).toEqual([]);

  const figures = await page
    .locator("[data-figure]")
    .evaluateAll((all) => all.map((one) => [one.dataset.figure, one.textContent]));
  expect(figures.length).toBeGreaterThan(1);
  for (const [source, shown] of figures) {
    const [key, , ...words] = source.split(" ");
    const result = JSON.parse(spawnSync(command, [...words, "--json"], { maxBuffer: 1e8 }).stdout);
    expect(shown.trim(), source).toBe(result[key].toLocaleString("en"));
  }
});
