import { expect, test } from "vitest";
import { defaultCase, readData, sha256 } from "../support/reference.js";
import { dist } from "../support/server.js";
import {
  downloaded,
  expectText,
  figure,
  goTo,
  option,
  press,
  squaresOf,
  useSite,
  whenSteady,
} from "../support/site.js";

const open = useSite();
const endless = "?strategy=dfs&n=30&all&run";

const status = (page) => page.locator(".status");
const board = (page) => page.locator(".stage ql-board");
const traceLines = (page) => page.locator("ql-trace-window .line");
const explored = async (page) =>
  Number((await figure(page, "Explored").innerText()).replace(/,/g, ""));

test("the default search shows its counts and its board, and saves its trace", async () => {
  const page = await open("?view=search");
  await press(page, "To the end");
  await expectText(status(page)).toBe("solved");
  await expectText(figure(page, "Explored")).toBe("1,966");
  await expectText(figure(page, "Generated")).toBe("2,057");
  expect(await squaresOf(page, ".queen")).toEqual(
    [7, 3, 0, 2, 5, 1, 6, 4].map((row, column) => `${column},${row}`),
  );
  await expectText(traceLines(page).last()).toBe(
    "current state: 1965: <State (8qs): 7 3 0 2 5 1 6 4>>",
  );
  expect(sha256(await downloaded(page, () => press(page, "Save")))).toBe(defaultCase.trace_sha256);
});

test("the one-file page runs from disk", async () => {
  const page = await open(new URL("queens-lab.html?run", dist).href);
  await expectText(figure(page, "Explored")).toBe("1,966");
});

test("a step shows the successors, the attacks and its own lines", async () => {
  const page = await open("?view=search");
  for (let step = 0; step < 12; step++) await press(page, "Step");
  await expectText(page.locator(".sentence")).toContain("Step 12. Selected node 11");
  expect(await squaresOf(page, ".candidate")).toEqual(["2,6", "2,1", "2,0"]);
  await expectText(page.locator(".marked").first()).toContain("current state: 11:");
  expect(await page.locator(".marked").count()).toBe(4);
  const crosses = async () =>
    (await board(page).locator(".cross").getAttribute("d")).split("M").length - 1;
  expect(await crosses()).toBe(5);
  await (await option(page, "Show all attacked squares")).check();
  await expect.poll(crosses).toBe(37);

  await page.getByLabel("Formulation").selectOption("next-column");
  await page.getByLabel("Strategy").selectOption("dfs");
  for (let step = 0; step < 4; step++) await press(page, "Step");
  await expectText(page.locator(".sentence")).toContain("Step 4.");
  expect(await board(page).locator(".attack").count()).toBe(3);
});

test("play, pause, run on and reset", async () => {
  const page = await open("?speed=20");
  await press(page, "Play");
  await expect.poll(() => explored(page)).toBeGreaterThan(3);
  await press(page, "Pause");
  await expectText(status(page)).toBe("paused");
  expect(await whenSteady(() => explored(page))).toBeLessThan(1966);
  await press(page, "To the end");
  await expectText(figure(page, "Explored")).toBe("1,966");
  await goTo(page, "The beginning");
  await expectText(figure(page, "Explored")).toBe("0");
  await expect.poll(() => traceLines(page).count()).toBe(0);
});

test("an endless search stops, and its long trace scrolls line by line", async () => {
  const prepare = (page) => page.addInitScript(() => delete window.showSaveFilePicker);
  const page = await open(endless, { prepare });
  await expect.poll(() => explored(page)).toBeGreaterThan(1e7);
  await press(page, "Stop");
  await expectText(status(page)).toBe("stopped");
  await page.locator(".scroller").press("Home");
  await expectText(traceLines(page).first()).toContain("current state: 0:");
  await page.locator(".scroller").press("ArrowDown");
  await expectText(traceLines(page).first()).toContain("successor state: 1:");
  await page.locator(".scroller").evaluate((scroller) => (scroller.scrollTop = 1e9));
  await expect.poll(() => page.locator(".marked").count()).toBeGreaterThan(0);
  await press(page, "Save");
  await expectText(page.getByRole("alert")).toContain("more than the 256 MiB");

  // It goes on from where it was stopped.
  const stoppedAt = await explored(page);
  await press(page, "Play");
  await expect.poll(() => explored(page)).toBeGreaterThan(stoppedAt);
});

test.each([
  ["window", true, false],
  ["file", false, true],
  ["both", true, true],
  ["none", false, false],
])("trace=%s", async (destination, inWindow, inFile) => {
  const page = await open(`?n=4&trace=${destination}`);
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  if (inFile) {
    expect(String(await downloaded(page, () => press(page, "To the end")))).toBe(
      readData("bfs-4.trace"),
    );
  } else {
    await press(page, "To the end");
  }
  await expectText(figure(page, "Explored")).toBe("16");
  await page.waitForTimeout(200);
  expect(downloads).toHaveLength(inFile ? 1 : 0);
  await expect.poll(async () => (await traceLines(page).count()) > 0).toBe(inWindow);
});

test("the naive search ends at the memory budget, and says why", async () => {
  const page = await open("?formulation=any-square&run");
  await expectText(status(page)).toBe("limit");
  await expectText(page.locator(".sentence")).toMatch(
    /memory budget of 256 MiB.*Try the safe-rows/,
  );
});

test.each([
  ["n=0", "n must be"],
  ["n=abc", "n must be"],
  ["max-generated=-5", "max-generated must be"],
  ["depth-limit=5", "depth-limit does not apply"],
  ["run=maybe", "run must be"],
  ["speed=fast", "speed must be"],
  ["strategy=<img src=x>", '"<img src=x>"'],
])("?%s is reported", async (query, message) => {
  const page = await open(`?run&${query}`);
  await expectText(page.getByRole("alert")).toContain(message);
  expect(await page.locator("img").count()).toBe(0);
});

test("a link's unknown parameters are named, and never become attributes", async () => {
  const page = await open("?onclick=alert(1)&utm_source=mail&n=4&run");
  await expectText(page.locator("#notice")).toContain('do not exist: "onclick".');
  expect(await page.locator("queens-lab").getAttribute("onclick")).toBeNull();
  await expectText(figure(page, "Explored")).toBe("16");
});

test("a setting that does not apply is disabled with the reason, and keeps its value", async () => {
  const page = await open("?strategy=dfs&depth-limit=5&run");
  await expectText(status(page)).toBe("cutoff");
  await page.getByLabel("Strategy").selectOption("bfs");
  const limit = await option(page, "Depth limit");
  expect(await limit.isDisabled()).toBe(true);
  await expectText(page.locator("#depth-limit-help")).toContain("Only depth-first");
  await page.keyboard.press("Escape");
  await press(page, "To the end");
  await expectText(status(page)).toBe("solved");
  await page.getByLabel("Strategy").selectOption("ids");
  await (await option(page, "Depth limit")).press("Enter");
  await expectText(figure(page, "Explored")).toBe("1,890");
});

test("an attribute changes only its own setting", async () => {
  const page = await open("?view=search");
  await page.getByLabel("Queens (N)").fill("6");
  await press(page, "Step");
  await expectText(figure(page, "Generated")).toBe("7");
  await page.locator("queens-lab").evaluate((lab) => lab.setAttribute("speed", "5"));
  await press(page, "Step");
  await expectText(figure(page, "Generated")).toBe("11");
});

test("a setting that is out of place blocks the run until it is removed from the sentence", async () => {
  const page = await open("?depth-limit=5&graph");
  await expectText(page.getByRole("alert")).toContain("does not apply");
  await expect.poll(() => page.getByRole("button", { name: "To the end" }).isDisabled()).toBe(true);
  expect(await page.locator(".chip span").allInnerTexts()).toEqual([
    "Depth limit: 5",
    "Graph search",
  ]);
  await press(page, "Remove Depth limit: 5");
  await expectText(status(page)).toBe("ready");
  await expect.poll(() => page.url()).toMatch(/\?view=search&graph&v=1$/);
});

test("the trace stays where its reader has scrolled to during Play", async () => {
  const page = await open("?speed=100");
  await press(page, "Play");
  await expect.poll(() => explored(page)).toBeGreaterThan(30);
  await page.locator(".scroller").press("Home");
  const before = await explored(page);
  await expect.poll(() => explored(page)).toBeGreaterThan(before + 30);
  await expectText(traceLines(page).first()).toContain("current state: 0:");
});

test("all solutions can be browsed", async () => {
  const page = await open("?all&run");
  await expectText(page.locator(".solution p")).toContain("Solution 1 of 92");
  await press(page, "Previous solution");
  await expectText(page.locator(".solution code")).toBe("0 4 7 5 2 6 1 3");
  expect(await squaresOf(page, ".queen")).toContain("1,4");
});

test("the introduction draws the one attack of its almost-solution", async () => {
  const page = await open("?view=search");
  await expect.poll(() => page.locator("ql-search-introduction .queen").count()).toBe(8);
  expect(await page.locator("ql-search-introduction .attack").count()).toBe(1);
});

test("a module that fails to load leaves a message, and Run tries again", async () => {
  const page = await open("?view=search", {
    prepare: (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 503 })),
  });
  await expectText(page.getByRole("alert")).toContain("HTTP 503");
  await page.unrouteAll();
  await press(page, "To the end");
  await expectText(figure(page, "Explored")).toBe("1,966");
});

test("a removed element frees its worker, and works again when put back", async () => {
  const page = await open(endless);
  await expect.poll(() => explored(page)).toBeGreaterThan(0);
  const lab = await page.locator("queens-lab").elementHandle();
  await lab.evaluate((lab) => lab.remove());
  await expect.poll(() => page.workers().length).toBe(0);
  await lab.evaluate((lab) => {
    lab.setAttribute("n", "4");
    document.body.append(lab);
  });
  await expectText(figure(page, "Explored")).toBe("17");
});
