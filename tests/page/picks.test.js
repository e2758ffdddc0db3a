import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { command } from "../support/reference.js";
import {
  atRest,
  clickOn,
  downloaded,
  expectText,
  figure,
  press,
  showView,
  squaresOf,
  stateOf,
  travel,
  treeNode,
  unfold,
  useSite,
} from "../support/site.js";

const open = useSite();
const sentence = (page) => page.locator(".sentence");
const waiting = (page, id) => page.locator(`ql-fringe [data-id="${id}"]:not([inert])`);
const cell = (page, column, row) =>
  page.getByRole("gridcell", { name: new RegExp(`^Column ${column}, row ${row}\\b`) });
const traceOf = (options) =>
  String(
    execFileSync(command, [...options.split(" "), "--trace", "-"], {
      stdio: ["ignore", "pipe", "ignore"],
    }),
  );
const savedTrace = async (page) => String(await downloaded(page, () => press(page, "Save")));

test("whoever is A* with costs is told a broken rule, and ends with its trace", async () => {
  const page = await open("?strategy=astar&costs=3141/5926/5358/9793&step=1");
  await unfold(page, /^You choose/);
  await page.getByRole("checkbox", { name: "Be the algorithm" }).check();
  await page.keyboard.press("Escape");
  const trace = traceOf("search --strategy astar --costs 3141/5926/5358/9793");
  const order = [...trace.matchAll(/current state: (\d+)/g)].map(([, id]) => id).slice(1);
  await waiting(page, 4).click();
  await expectText(sentence(page)).toMatch(/^Node 4 has to wait: .* A\* selects the least g \+ h/);
  expect((await stateOf(page)).step).toBe(1);
  for (const [turn, id] of order.entries()) {
    if (turn % 2) await clickOn(page, treeNode(page, id));
    else await waiting(page, id).press("Enter");
    await expectText(figure(page, "Explored")).toBe(String(turn + 2));
  }
  await expectText(page.locator(".game p")).toBe(`${order.length} right picks 1 mistake`);
  expect(await savedTrace(page)).toBe(trace);
});

test("any picks go to beat a search, and are undone, linked and handed back", async () => {
  const page = await open("?n=4&step=1&selected=3");
  await press(page, "Expand it");
  await expectText(page.locator(".game p")).toBe(
    "Explored: You 2 Breadth-first 16 Uniform-cost 16 Depth-first 9 Iterative deepening 41",
  );
  await waiting(page, 1).click();
  await waiting(page, 5).click();
  await expectText(sentence(page)).toContain("Step 4. Selected node 5, your pick");
  // Looking back and picking the same again loses nothing, and Undo takes only the last pick.
  await press(page, "Back");
  await press(page, "Back");
  await waiting(page, 1).click();
  await press(page, "Undo");
  await expect.poll(() => page.url()).toContain("picks=2:3,3:1&step=3&manual=beat");
  const copy = await open(page.url());
  await expectText(figure(copy, "Explored")).toBe("3");
  expect(await savedTrace(copy)).toBe(await savedTrace(page));

  // A pick in the past takes the place of those after it.
  await press(page, "Back");
  await page.getByRole("application").press("ArrowDown");
  await expectText(sentence(page)).toContain("Node 5 waits");
  await press(page, "Step");
  await expect.poll(() => page.url()).toContain("picks=2:3,3:5&");
  await press(page, "Hand back");
  await press(page, "To the end");
  await expectText(page.locator(".status")).toBe("solved");
  expect(await savedTrace(page)).toBe(traceOf("search -n 4 --picks 2:3,3:5"));

  await page.getByLabel("Queens (N)").fill("5");
  await expect.poll(() => page.url()).toMatch(/\?view=search&n=5&v=1$/);
  await travel(page, -1);
  await expect.poll(() => page.url()).toContain("picks=2:3,3:5&");
  await showView(page, "Constraints");
  await atRest(page);
  expect(await page.locator(".notice:not(:empty), .error").count()).toBe(0);
});

test("a constraint search takes a column and a row, or an arc, by the keyboard too", async () => {
  const page = await open("?view=solve&method=mac&arcs&n=4&manual=be");
  await cell(page, 1, 3).click();
  await expectText(sentence(page)).toContain("Column 1 has to wait");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expectText(sentence(page)).toMatch(/You placed a queen on \(0,3\).* Which arc/);
  await press(page, "3→0");
  await expectText(sentence(page)).toContain("AC-3 revises the oldest arc");
  await page.getByRole("button", { name: "1→0" }).press("Enter");
  await expectText(figure(page, "Revision")).toBe("1");
  await page.keyboard.press("Enter");
  await expectText(figure(page, "Revisions")).toBe("2");
  await expect.poll(() => page.url()).toContain("picks=1:0-3,2:1-0,3:2-0&");
  for (let revisions = 3; revisions <= 7; revisions++) {
    await page.keyboard.press("Enter");
    await expectText(figure(page, "Revisions")).toBe(String(revisions));
  }
  await expectText(sentence(page)).toContain("go instead?");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expectText(sentence(page)).toContain("You moved the queen of column 0 to (0,2)");
});

test("a move can lead hill climbing out of a local optimum", async () => {
  const page = await open("?view=solve&method=hill-climbing&start=16257483&manual");
  await expectText(page.locator(".game p")).toMatch(
    /^Steps: You 0 \(unsolved\) Hill climbing 0 \(unsolved\)/,
  );
  await cell(page, 1, 8).click();
  await expectText(sentence(page)).toContain("You moved the queen of column 1 from row 1 to row 8");
  await expect.poll(() => squaresOf(page, ".queen")).toContain("1,8");
});
