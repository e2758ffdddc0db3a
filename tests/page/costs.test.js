import { expect, test } from "vitest";
import {
  downloaded,
  expectText,
  option,
  press,
  squaresOf,
  stateOf,
  useSite,
} from "../support/site.js";

const open = useSite();
const sentence = (page) => page.locator(".sentence");

test("costs are added, shown and edited on the board", async () => {
  const page = await open("?strategy=ucs&n=4");
  await press(page, "Add costs");
  await expect.poll(() => page.locator(".stage .label.cost").count()).toBe(16);
  await (await option(page, "Costs")).fill("1111/8111/1111/1111");
  await page.keyboard.press("Escape");
  await press(page, "Edit costs");
  await page.getByRole("gridcell", { name: "Column 0, row 2, cost 8" }).click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("7");
  await expect.poll(() => page.url()).toContain("costs=1111/9711/1111/1111");
  await press(page, "Edit costs");
  await page.getByLabel("Strategy").selectOption("astar");
  expect(await page.getByLabel("Heuristic").locator("option").count()).toBe(3);
  await press(page, "Step");
  await expect
    .poll(() => page.locator("ql-fringe .slot:not([inert]) .price").allInnerTexts())
    .toEqual(["4=1+3", "4=1+3", "4=1+3", "12=9+3"]);
  await press(page, "To the end");
  await expectText(sentence(page)).toContain("It costs 4, and none is cheaper.");

  // Written costs are kept while they do not fit, and A* needs its full board again without any.
  await page.getByLabel("Queens (N)").fill("5");
  await expectText(page.locator(".notice").last()).toContain("leaves out “Costs”");
  await page.getByRole("button", { name: /^Remove Costs/ }).click();
  await expect
    .poll(async () => (await stateOf(page)).settings)
    .toEqual({ view: "search", strategy: "astar", formulation: "complete", n: "5" });
});

test("a heuristic that overestimates is shown where it does, with the cheapest solution", async () => {
  const page = await open("?strategy=astar&costs=random&heuristic=average&run");
  await expectText(sentence(page)).toContain(
    "It costs 28, but [1 7 5 0 2 4 6 3] (rows from 0) costs 21.",
  );
  await press(page, "Show it");
  await expectText(page.locator(".overestimate")).toBe("overestimates: the rest costs only 20");
  await expectText(sentence(page)).toContain(
    "leads to a solution of cost 21, but with f = g + h = 1 + 35 = 36 it was still waiting",
  );
  expect(await squaresOf(page, ".queen")).toEqual(["0,1"]);
});

test("heuristics step side by side, and only the cheapest solutions win", async () => {
  const page = await open("?strategy=astar&costs=random&versus=cheapest,average&run");
  await expectText(sentence(page)).toContain("A*, average cost found a dearer solution");
  expect(await page.locator(".won .title").allInnerTexts()).toEqual([
    "A*, cheapest safe squares",
    "A*, cheapest squares",
  ]);
});

test("Compare takes costs, and their N", async () => {
  const page = await open("?view=compare&strategies=bfs,astar&costs=1111/9111/1111/1111");
  await expectText(page.locator(".heading .status")).toBe("finished");
  await expectText(page.getByRole("region", { name: "Path cost" })).toBe(
    "Path cost Breadth-first 12 A* 4",
  );
  expect(String(await downloaded(page, () => press(page, "Save CSV")))).toMatch(
    /,path_cost,least_cost,.*\r\n4,bfs,.*,12,4,/,
  );
});
