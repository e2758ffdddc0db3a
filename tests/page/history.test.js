import { expect, test } from "vitest";
import { readData } from "../support/reference.js";
import {
  downloaded,
  enter,
  entryOf,
  expectText,
  figure,
  option,
  press,
  reload,
  showView,
  squaresOf,
  stateOf,
  travel,
  unfold,
  useSite,
  whenSteady,
} from "../support/site.js";

const open = useSite();
const settingsOf = async (page) => (await stateOf(page)).settings;
const stepIn = (page) => Number(new URL(page.url()).searchParams.get("step"));

test("Back and a reload leave the other views as they were", async () => {
  const page = await open("?strategy=dfs");
  for (let step = 0; step < 7; step++) await press(page, "Step");
  await expectText(figure(page, "Explored")).toBe("7");
  await showView(page, "Compare");
  await unfold(page, /^Breadth-first/);
  await page.getByLabel("Uniform-cost").check();
  await travel(page, -1);
  await expect.poll(() => page.getByLabel("Uniform-cost").isChecked()).toBe(false);
  await reload(page);
  await showView(page, "Search");
  await expectText(figure(page, "Explored")).toBe("7");
  expect(await page.getByLabel("Strategy").inputValue()).toBe("dfs");
});

test("Back leaves the play board alone, and its text too", async () => {
  const page = await open("?view=play&n=5&position=a1");
  await page.getByRole("gridcell", { name: "Column 2, row 3" }).click();
  await showView(page, "Search");
  await showView(page, "Play board");
  await page.getByRole("gridcell", { name: "Column 2, row 5" }).click();
  await page.getByLabel("A position").fill("1 3 and so on");
  await travel(page, -2);
  for (const act of [() => undefined, reload]) {
    await act(page);
    await expect.poll(() => squaresOf(page, ".queen")).toEqual(["1,1", "2,3", "2,5"]);
    expect(await page.getByLabel("A position").inputValue()).toBe("1 3 and so on");
  }
});

test("a trace that was typed is there after a reload, with its verdict, in its own frame", async () => {
  const frame = `<iframe title="Check" width="1200" height="700" src="${open.servers.site.url}?view=check"></iframe>`;
  const page = await open.course(frame + frame);
  const frames = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await frames[0].getByLabel("Your trace").fill(readData("bfs-4.trace"));
  await frames[1].getByLabel("Your trace").fill("another");
  await reload(page);
  await expectText(frames[0].locator(".verdict")).toMatch(/^match/);
  expect(await frames[1].getByLabel("Your trace").inputValue()).toBe("another");
});

test.each(["Play", "To the end"])(
  "the address follows %s, and a reload comes back to it",
  async (name) => {
    const page = await open("?strategy=dfs&n=30&all&speed=100");
    await press(page, name);
    await expect.poll(() => stepIn(page)).toBeGreaterThan(20);
    const written = stepIn(page);
    expect(await entryOf(page)).toBe(0);
    await reload(page);
    expect((await stateOf(page)).step).toBeGreaterThanOrEqual(written);
  },
);

test("Back works during Play, and Forward returns to where it had come", async () => {
  const page = await open("?n=12&speed=100");
  await page.getByLabel("Strategy").selectOption("ucs");
  await press(page, "Play");
  await expect.poll(() => stepIn(page)).toBeGreaterThan(20);
  await travel(page, -1);
  await expect.poll(() => stateOf(page)).toMatchObject({ step: 0, status: "ready" });
  await travel(page, 1);
  await expect.poll(() => stepIn(page)).toBeGreaterThan(20);
});

test("a panel that asks about the run before Back leaves the new one alone", async () => {
  const page = await open("?step=3");
  await stateOf(page);
  await page.locator("queens-lab").evaluate((lab) => {
    const { session } = lab;
    session.sleep();
    session.wake();
    return Promise.allSettled([
      session.mapReader(0)({ window: session.window, pixels: 9, boardPixels: 9 }),
      session.trace.read(0, 1),
    ]);
  });
  expect(await stateOf(page)).toMatchObject({ step: 3, status: "paused", error: null });
});

test("a slow reload during Play keeps the other views", async () => {
  const page = await open("?view=solve&method=mac&n=6");
  await showView(page, "Search");
  await page.getByLabel("Strategy").selectOption("ucs");
  await press(page, "Play");
  const isPage = (url) => url.pathname.endsWith("/");
  await page.route(isPage, (route) => setTimeout(() => route.continue(), 1500));
  await reload(page);
  await showView(page, "Constraints");
  await expect.poll(async () => (await stateOf(page)).settings.method).toBe("mac");
});

test("a setting that was cleared does not come back in another view, also after a reload", async () => {
  const page = await open("?strategy=dfs&depth-limit=3&all");
  await (await option(page, "Depth limit")).fill("");
  await reload(page);
  await showView(page, "Compare");
  await page.getByLabel("Uniform-cost").waitFor({ state: "attached" });
  expect(await settingsOf(page)).toEqual({
    view: "compare",
    strategies: "bfs,dfs,ids",
    formulations: "safe-rows",
    all: "",
  });
});

test.each([
  ["search", "formulation=next-column", "next-column"],
  ["search", "strategy=astar&formulation=complete&v=1", "safe-rows"],
  ["practise", "formulation=next-column", "next-column"],
])("in %s, from ?%s, A* gives the formulation back", async (view, query, expected) => {
  const page = await open(`?view=${view}&n=4&${query}`);
  const formulation = page.getByLabel("Formulation", { exact: true });
  for (const strategy of ["astar", "greedy"]) {
    await page.getByLabel("Strategy").selectOption(strategy);
    await expect.poll(() => formulation.inputValue()).toBe("complete");
  }
  await page.getByLabel("Strategy").selectOption("dfs");
  await expect.poll(() => formulation.inputValue()).toBe(expected);
});

test.each([
  ["strategy=astar&start=24415", "start"],
  ["view=solve&method=mac&given=h8", "given"],
])("in ?%s, a board of another size gives way to N, until it fits again", async (query, name) => {
  const page = await open(`?${query}`);
  const before = await page.getByLabel("Queens (N)").inputValue();
  await stateOf(page);
  await page.getByLabel("Queens (N)").fill("4");
  await expectText(page.locator(".frame > :last-child .notice")).toContain("This run leaves out");
  expect(await stateOf(page)).toMatchObject({ status: "ready", error: null });
  expect(await settingsOf(page)).not.toHaveProperty(name);
  await page.getByLabel("Queens (N)").fill(name === "start" ? "5" : before);
  expect(await settingsOf(page)).toHaveProperty(name);
});

test("a board that has given way does not come back in another view", async () => {
  const page = await open("?strategy=astar&start=24415");
  await stateOf(page);
  await page.getByLabel("Queens (N)").fill("4");
  await stateOf(page);
  await showView(page, "Check");
  await page.getByLabel("Your trace").waitFor();
  expect(await settingsOf(page)).not.toHaveProperty("start");
});

test("a trace is downloaded when its run ends, and not when the page comes back to that end", async () => {
  const page = await open("?n=4&trace=both");
  await downloaded(page, () => press(page, "To the end"));
  let downloads = 0;
  page.on("download", () => (downloads += 1));
  await expect.poll(() => stepIn(page)).toBe(16);
  await reload(page);
  await showView(page, "Count");
  await travel(page, -1);
  await expectText(figure(page, "Explored")).toBe("16");
  await page.goto(page.url().replace("v=1", "speed=5"));
  await expectText(figure(page, "Explored")).toBe("16");
  expect(await whenSteady(() => downloads)).toBe(0);
});

test("every state that is announced is that of its own settings", async () => {
  const page = await open("?n=4");
  await stateOf(page);
  await page.evaluate(() => {
    window.states = [];
    addEventListener("queens-change", ({ detail }) => window.states.push(detail));
  });
  await enter(page, "Queens (N)", "6");
  await expectText(page.locator(".status")).toBe("solved");
  await page.getByLabel("Queens (N)").fill("99");
  await page.getByRole("alert").waitFor();
  await page.getByLabel("Queens (N)").fill("5");
  const { status } = await stateOf(page);
  const states = await page.evaluate("states");
  const solved = states.filter((state) => state.status === "solved");
  expect(status).toBe("ready");
  expect(solved.map(({ settings }) => settings.n)).toEqual(["6"]);
  expect(states.filter(({ error }) => error).map(({ settings }) => settings.n)).toEqual(["99"]);
});
