import { expect, test } from "vitest";
import {
  downloaded,
  expectText,
  figure,
  goTo,
  option,
  press,
  reload,
  showView,
  squaresOf,
  stateOf,
  turnTo,
  useSite,
} from "../support/site.js";

const openSite = useSite();
const open = (query = "") => openSite(`?view=solve${query}`);
const sentence = (page) => page.locator(".sentence");
const status = (page) => page.locator(".status");

async function labels(page, kind = "") {
  const selector = `.label${kind} text`;
  const texts = await page.locator(`.stage ${selector}`).allTextContents();
  return Object.fromEntries(
    (await squaresOf(page, selector)).map((square, index) => [square, texts[index]]),
  );
}

test("forward checking shows the domains shrinking, and who removed a square", async () => {
  const page = await open("&n=4");
  await goTo(page, "Next dead end");
  await expectText(sentence(page)).toBe(
    "Step 2. Placed a queen on (1,1). That removes 2 attacked squares. Column 2 has none left: a dead end.",
  );
  expect(await labels(page)).toEqual({
    "2,0": "1",
    "2,1": "0",
    "2,2": "1",
    "2,3": "0",
    "3,0": "0",
    "3,3": "0",
  });
  expect(await labels(page, ".lost")).toEqual({ "2,0": "1", "2,2": "1" });
  await expectText(page.locator(".line.marked").last()).toBe("dead end: column 2 is empty");
  await press(page, "Domains");
  await expectText(page.locator("tr.empty")).toMatch(/^2 0/);
  await press(page, "Back");
  await expectText(figure(page, "Checks")).toBe("12");
  await goTo(page, "Next solution");
  await expectText(status(page)).toBe("solved");
});

test("given queens are completed, or their attack is named", async () => {
  const page = await open("&given=b4+d5&all&run");
  await expectText(sentence(page)).toContain("2 completions");
  const solutions = page.getByRole("group", { name: "Solutions, as rows from 1" });
  await expectText(solutions).toBe("1: 7 4 2 5 8 1 3 6 2: 6 4 1 5 8 2 7 3");
  await solutions.getByText("2:").click();
  await expect.poll(() => squaresOf(page, ".queen")).toContain("1,6");
  await (await option(page, "Given queens")).fill("a1 c3");
  await expectText(sentence(page)).toContain("from 1: (1,1) attacks (3,3)");
  expect(await page.locator(".stage .attack").count()).toBe(1);
});

test("three methods side by side leave what they never try as ghosts", async () => {
  const page = await open("&method=backtracking&versus=forward-checking,mac&run");
  await expect
    .poll(() => page.locator('dt:text-is("Assignments") + dd').allInnerTexts())
    .toEqual(["113", "88", "20"]);
  const ghosts = (lane) =>
    lane
      .locator("ql-tree-map .pruned")
      .evaluateAll((all) => all[0]?.getAttribute("d").split("M").length ?? 0);
  const counts = async () => Promise.all((await page.locator(".lane").all()).map(ghosts));
  await expect
    .poll(async () => (await counts()).map((count) => Math.floor(count / 25)))
    .toEqual([0, 1, 3]);
});

test("a node of the tree is selected with its step, and AC-3 skips to a row that goes", async () => {
  const page = await open("&method=mac&arcs&n=4&step=4");
  await press(page, "Skip");
  await expectText(sentence(page)).toMatch(/^Step 5\. Revised 2 → 1\. Column 2 loses row 0/);
  expect(await page.locator(".stage .attack").count()).toBe(2);
  await expectText(page.locator("ql-arc-queue .pipe")).toMatch(/^3→1 1→2 3→2 /);
  await page.getByRole("application").press("ArrowUp");
  await expectText(sentence(page)).toContain("In step 0:");
  await page.keyboard.press("ArrowDown");
  await expectText(sentence(page)).toContain("In step 1: Placed a queen on (0,3)");
});

test("hill climbing shows the textbook's board of costs, and a stuck climb says so", async () => {
  // Russell and Norvig's board with 17 attacking pairs, whose eight best moves leave 12.
  const page = await open("&method=hill-climbing&start=43254323");
  await expectText(figure(page, "Attacking pairs")).toBe("17");
  expect(Object.values(await labels(page, ".best"))).toEqual(Array(8).fill("12"));
  await expectText(page.locator(".caption")).toContain("the cost after its column's queen moves");
  // As the start was typed from 1, so the board counts.
  expect(await squaresOf(page, ".queen")).toContain("1,4");
  await (await option(page, "Start")).fill("16257483");
  await expectText(page.locator(".landscape")).toBe(
    "A strict local optimum: all 56 moves raise the cost.",
  );
  await expectText(status(page)).toBe("stuck");
  await expectText(sentence(page)).toContain("local optimum with 1 attacking pair");
});

test("the genetic view shows selection, crossover and mutation", async () => {
  const page = await open("&method=genetic&mutation=100&start=24748552;32752411;24415124;32543213");
  const tables = page.getByRole("group", { name: "Table" });
  await expectText(tables).toMatch(/24 31% .* 23 29% .* 20 26% .* 11 14%/);
  await press(page, "Step");
  await expect.poll(() => tables.locator("mark").count()).toBe(4);
  // In each child, and in the parent beside it.
  expect(await tables.locator(".cut").count()).toBe(8);
  await expect.poll(() => page.url()).toMatch(/start=24748552.*step=1/);
});

test("Constraints and Local search are one view, and each comes back with its settings", async () => {
  const page = await open("&method=mac&n=6&mrv");
  const settings = async () => (await stateOf(page)).settings;
  await showView(page, "Local search");
  expect(await settings()).toEqual({ view: "solve", method: "hill-climbing", n: "6" });
  await page.getByLabel("Method").selectOption("min-conflicts");
  await page.getByLabel("Queens (N)").fill("5000");
  await showView(page, "Constraints");
  expect(await settings()).toEqual({ view: "solve", method: "mac", n: "6", mrv: "" });
  await showView(page, "Search");
  await reload(page);
  await showView(page, "Local search");
  expect(await settings()).toEqual({ view: "solve", method: "min-conflicts", n: "5000" });
});

test("runs give the success rate with its interval", async () => {
  const page = await open("&method=hill-climbing&runs=10000");
  await expectText(figure(page, "Runs")).toBe("10,000");
  await expectText(figure(page, "Success rate")).toMatch(/^14\.\d% \(13\.\d to 14\.\d\)$/);
});

test("a million queens are solved and plotted, and another tab is not handed their N", async () => {
  const page = await open("&method=min-conflicts&n=1000000&run");
  await expectText(status(page)).toBe("solved");
  const range = page.locator("ql-large-board .note");
  await expectText(range).toBe("Columns 0 to 999,999, rows 0 to 999,999: 1,000,000 queens");
  await press(page, "Zoom in");
  await expectText(range).toMatch(
    /^Columns 369,\d+ to 630,\d+, rows 369,\d+ to 630,\d+: \d\d,\d+ queens/,
  );
  await turnTo(page, "Search");
  await press(page, "To the end");
  await expectText(figure(page, "Explored")).toBe("1,966");
});

test("A* shows g, h and f, and needs no further module", async () => {
  const addresses = [];
  const page = await openSite("?run", {
    prepare: (page) => page.on("request", (one) => addresses.push(one.url())),
  });
  await expectText(status(page)).toBe("solved");
  expect(await page.getByLabel("Heuristic").count()).toBe(0);
  await page.getByLabel("Strategy").selectOption("astar");
  await (await option(page, "Start")).fill("2414");
  await page.keyboard.press("Escape");
  await press(page, "Step");
  await expectText(sentence(page)).toContain("f = g + h = 0 + 1 = 1");
  expect(await labels(page, ".best")).toEqual({ "3,2": "1" });
  await expectText(page.locator("ql-fringe .price").nth(1)).toBe("1=1+0");
  expect(await page.locator("#heuristic-help").textContent()).toContain("Not admissible");
  expect(new Set(addresses.filter((one) => one.endsWith(".wasm"))).size).toBe(1);
});

test("the play board's hint counts the completions, or proves that there is none", async () => {
  const page = await openSite("?view=play&position=b4+d5");
  await press(page, "Hint");
  await expectText(sentence(page)).toMatch(
    /^Hint\. 2 solutions keep these queens\. One has a queen in column 1, row [67]\./,
  );
  await page.getByRole("gridcell", { name: "Column 1, row 1" }).click();
  await expectText(sentence(page)).toContain("3 of 8");
  await press(page, "Hint");
  await expectText(sentence(page)).toContain("No solution keeps these queens");
  await page.getByRole("gridcell", { name: "Column 1, row 2" }).click();
  await press(page, "Hint");
  await expectText(sentence(page)).toContain("queens that attack each other");
});

test("Compare takes informed strategies and methods", async () => {
  const page = await openSite(
    "?view=compare&n=6&strategies=bfs,greedy&graph&methods=backtracking,hill-climbing",
  );
  await expectText(page.locator(".heading .status")).toBe("finished");
  await expectText(page.getByRole("group", { name: "Table of results" })).toContain(
    "Greedy best-first, complete solved",
  );
  await expectText(page.getByRole("group", { name: "Table of methods" })).toMatch(
    /Backtracking solved 56 31 .* Hill climbing .* of 100 runs/,
  );
  await expectText(page.getByRole("region", { name: "Assignments", exact: true })).toContain(
    "Backtracking 31",
  );
  await page
    .getByRole("region", { name: "Percent solved, as N grows" })
    .locator("canvas")
    .waitFor();
  const region = page.getByRole("region", { name: "Constraint and local search" });
  expect(String(await downloaded(page, () => press(region, "Save CSV")))).toContain(
    "\r\n6,backtracking,solved,56,31,",
  );
});
