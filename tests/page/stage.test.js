// What has to be on screen, and how large.
import { expect, test } from "vitest";
import {
  accessibilityViolations,
  expectText,
  figure,
  goTo,
  press,
  share,
  stateOf,
  textsSmallerThan,
  treeNode,
  unfold,
  useSite,
} from "../support/site.js";

const open = useSite();
const projectors = [
  { width: 1280, height: 720 },
  { width: 1366, height: 768 },
];
const sentence = (page) => page.locator(".sentence");

/** Those of the shapes that are not whole on the first screen, or within their panel. */
function cutOff(page, selector) {
  return page.locator(selector).evaluateAll((all) =>
    all.flatMap((one) => {
      const [own, panel] = [one, one.getRootNode().host].map((it) => it.getBoundingClientRect());
      const fits =
        own.top >= Math.max(panel.top, 0) &&
        own.bottom <= Math.min(panel.bottom, innerHeight) + 0.5 &&
        own.left >= panel.left &&
        own.right <= Math.min(panel.right, innerWidth) + 0.5;
      return fits ? [] : one.outerHTML;
    }),
  );
}

/** All that takes the focus, apart from squares, nodes and the tree of them. */
function controls(page) {
  const kinds = ":is(a, button, input, select, textarea, summary, [tabindex='0'])";
  return page
    .locator(`${kinds}:not([role=gridcell], [data-id], [role=application]):visible`)
    .count();
}

test.each(projectors)(
  "at %o, all of depth-first search on 4 queens is in sight and still",
  async (viewport) => {
    const page = await open("?strategy=dfs&n=4", { viewport, reducedMotion: "reduce" });
    const places = () =>
      page
        .locator("ql-tree-map .node > .tile")
        .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
    await treeNode(page, 0).waitFor();
    const first = await places();
    expect(first).toHaveLength(17);
    expect(await page.getByText("outside this view").count()).toBe(0);
    for (let step = 1; step <= 9; step++) {
      await page.keyboard.press("PageDown");
      await expectText(sentence(page)).toContain(`Step ${step}.`);
      const { generated, fringe } = (await stateOf(page)).counts;
      await expect.poll(() => page.locator(".node.reached").count()).toBe(generated);
      expect(await page.locator("ql-fringe button:not(.taken)").count()).toBe(fringe);
      expect(await places()).toEqual(first);
      expect(
        await cutOff(page, ".node, ql-fringe button:not(.taken), footer, .stage ql-board"),
      ).toEqual([]);
    }
  },
);

test.each(projectors)(
  "at %o, eight queens have a large tree, a trace and few controls",
  async (viewport) => {
    const page = await open("", { viewport });
    await treeNode(page, 0).waitFor();
    expect(await controls(page)).toBeLessThanOrEqual(16);
    await page.goto(`${open.servers.site.url}?step=330`);
    await expect.poll(() => page.locator(".line").count()).toBeGreaterThanOrEqual(8);
    expect(await cutOff(page, ".line, footer")).toEqual([]);
    const tree = await page.locator("ql-tree-map .picture").boundingBox();
    expect(tree.width * tree.height).toBeGreaterThanOrEqual((viewport.width * viewport.height) / 3);
    expect(await controls(page)).toBeLessThanOrEqual(28);
  },
);

test.each(["?step=330", "?view=prolog&step=60", "?view=solve&step=3"])(
  "on a phone, %s has its settings, board, narration and buttons on the first screen",
  async (address) => {
    const page = await open(address, { viewport: { width: 360, height: 640 } });
    await page.locator("ql-board .queen").first().waitFor();
    expect(await cutOff(page, ".top, .stage ql-board, .sentence, ql-transport")).toEqual([]);
    expect((await page.locator(".stage ql-board").boundingBox()).width).toBeGreaterThan(170);
  },
);

test("the colours of the nodes differ in lightness, in light and dark", async () => {
  const page = await open("?n=4");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const lightness = await page.locator(".frame").evaluate((frame) =>
      ["explored", "waiting", "path", "goal", "dead-end", "unreached"].map((name) => {
        frame.style.color = `lab(from var(--ql-${name}) l 0 0)`;
        return parseFloat(getComputedStyle(frame).color.slice("lab(".length));
      }),
    );
    lightness.sort((a, b) => a - b);
    const gaps = lightness.slice(1).map((one, index) => one - lightness[index]);
    expect(Math.min(...gaps), `${colorScheme}: ${lightness}`).toBeGreaterThan(9);
  }
});

test("a step is a short motion, and a leap is none", async () => {
  const page = await open("?n=4&step=1");
  const longestAfter = async (method, argument) => {
    await stateOf(page);
    await page
      .locator("queens-lab")
      .evaluate((lab, [method, argument]) => lab[method](argument), [method, argument]);
    return page
      .locator(".stage :is(.queen, .slot)")
      .evaluateAll((all) =>
        Math.max(...all.map((one) => parseFloat(getComputedStyle(one).animationDuration))),
      );
  };
  expect(await longestAfter("next")).toBeCloseTo(0.2, 1);
  expect(await longestAfter("goTo", 9)).toBe(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await longestAfter("next")).toBe(0);
});

test("searches side by side step on one timeline, and each waits at its own end", async () => {
  const page = await open("?view=search");
  await unfold(page, /Side by side$/);
  await page.getByRole("checkbox", { name: "Depth-first" }).check();
  await page.getByRole("checkbox", { name: "Iterative deepening" }).check();
  expect(await page.getByRole("checkbox", { name: "Uniform-cost" }).isDisabled()).toBe(true);
  const explored = () => page.locator('dt:text-is("Explored") + dd').allInnerTexts();
  await goTo(page, "Next solution");
  await expectText(sentence(page)).toBe(
    "Step 114. Depth-first has found a solution. Breadth-first is at depth 3. Iterative deepening is at depth 3.",
  );
  await press(page, "To the end");
  await expect.poll(explored).toEqual(["1,966", "114", "5,622"]);
  await goTo(page, "step", 2000);
  await expect.poll(explored).toEqual(["1,966", "114", "2,000"]);
  await expect.poll(() => page.url()).toMatch(/step=2000&versus=dfs,ids/);
});

test.each([
  ["versus=dfs&depth-limit=5&run", "", ["1,966", "1,103"]],
  ["versus=best,dfs&n=4&run", 'cannot name "best"', ["16", "9"]],
  ["versus=astar&n=4&run", "needs the complete formulation", ["16"]],
  ["versus=bfs,dfs,ucs,ids&n=4&run", "so ids is left out", ["16", "9", "16"]],
])("?%s uses what it can, and names the rest", async (query, notice, explored) => {
  const page = await open(`?${query}`);
  await expect
    .poll(() => page.locator('dt:text-is("Explored") + dd').allInnerTexts())
    .toEqual(explored);
  expect(await page.locator("footer .notice").textContent()).toContain(notice);
});

test.each([
  ["?step=330", ".tile.path"],
  ["?versus=dfs&step=114", ".tile.goal"],
  ["?view=prolog&step=60&tab=tree", "[role=treeitem]"],
  ["?view=solve&method=mac&step=3", ".label"],
])("Present fills the screen with %s, in large type, for a clicker", async (address, sign) => {
  const page = await open(address, { viewport: projectors[0], reducedMotion: "reduce" });
  const { step } = await stateOf(page);
  await press(page, "Present");
  await page.keyboard.press("PageDown");
  await expect
    .poll(() => stateOf(page))
    .toMatchObject({ step: step + 1, settings: { present: "" } });
  await page.locator(sign).first().waitFor();
  await expect.poll(() => textsSmallerThan(page, 20)).toEqual([]);
  expect(
    await page.evaluate(() => [
      document.fullscreenElement?.localName,
      document.body.scrollHeight <= innerHeight,
    ]),
  ).toEqual(["queens-lab", true]);
  expect(await accessibilityViolations(page)).toEqual([]);
  await page.keyboard.press("p");
  await page.getByRole("navigation").waitFor();
  expect((await stateOf(page)).settings).not.toHaveProperty("present");
});

test("in Present, a click on the program leaves the keys to the clicker", async () => {
  const page = await open("?view=prolog&present");
  await page.getByText("% A queen is").click();
  await page.keyboard.press("x");
  await page.keyboard.press("PageDown");
  await expectText(sentence(page)).toContain("Call: template(S)");
  expect((await stateOf(page)).settings).not.toHaveProperty("program");
});

test("three lanes in Present each show their whole fringe", async () => {
  const page = await open("?n=4&versus=dfs,ids&step=9&present", { viewport: projectors[0] });
  await expect.poll(() => page.locator("ql-fringe button:not(.taken)").count()).toBe(5 + 2 + 4);
});

test("a zoomed tree keeps its ids apart, and leads back to the search that has left it", async () => {
  const page = await open("?strategy=dfs&step=60", { reducedMotion: "reduce" });
  await press(page, "Zoom in");
  await press(page, "Zoom in");
  await press(page, "To the end");
  await treeNode(page, 91).waitFor();
  const ids = await page
    .locator(".node > text:first-of-type")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const touches = (one, other) => one.y === other.y && one.x < other.x && other.x < one.right + 6;
  expect(ids.length).toBeGreaterThan(40);
  expect(ids.filter((one) => ids.some((other) => touches(one, other)))).toEqual([]);
  expect(await textsSmallerThan(page, 13)).toEqual([]);
  await press(page, "Show it");
  await page.locator("ql-tree-map .current").waitFor();
  expect(await page.getByRole("button", { name: "Show it" }).count()).toBe(0);
});

test("a link can lock its settings, and leaves the steps free", async () => {
  const page = await open("?n=5");
  await share(page, "Link");
  await page.getByLabel("Lock the settings").check();
  const link = page.getByRole("textbox", { name: "Link" });
  await expect.poll(() => link.inputValue()).toContain("lock=*");
  await page.goto(await link.inputValue());
  expect(await page.getByLabel("Queens (N)").isDisabled()).toBe(true);
  await press(page, "Step");
  await expectText(figure(page, "Generated")).toBe("6");
});
