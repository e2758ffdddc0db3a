import { expect, test } from "vitest";
import {
  accessibilityViolations,
  expectText,
  press,
  share,
  textsSmallerThan,
  unfold,
  useSite,
} from "../support/site.js";

const open = useSite();

/** An address, and what shows that it has loaded. */
const screens = [
  ["", ".node"],
  ["?n=4&step=9&selected=6&tab=code", "ql-board .queen"],
  ["?all&run&costs=random", ".solution"],
  ["?view=prolog&step=60&tab=tree", "[role=treeitem]"],
  ["?strategy=astar&n=6&step=2&versus=greedy", ".tile.path"],
  ["?view=solve&method=mac&mrv&lcv&arcs&step=3&manual", ".label"],
  ["?view=solve&method=annealing&step=41", ".histogram"],
  ["?view=solve&method=genetic&step=9&runs=3", "td.rows"],
  ["?view=compare&methods=mac,beam&n=5", ".status.finished"],
  ["?view=play&position=24748552", "[type=radio]"],
  ["?view=practise&exercise=selection", "[type=radio]"],
  ["?view=practise&exercise=mixed&topics=heuristics", "button.node"],
  ["?view=count", ".agrees"],
  ["?view=check&n=5&numbers=54", "li"],
];

/** A theme changes only colours, so it can break only these. */
const rulesOnColour = ["color-contrast", "link-in-text-block"];

/** Runs in the page. */
function markWhatIsReached() {
  const mark = () => {
    for (let one = document.activeElement; one; one = one.shadowRoot?.activeElement)
      one.reached = true;
  };
  addEventListener("keyup", mark, { capture: true });
}

async function show([address, sign], options) {
  const page = await open(address, options);
  await page.locator(sign).first().waitFor();
  return page;
}

async function expectTabToReachEveryControl(page) {
  const controls = page.locator(
    ":is(button, input:not([type=radio]), select, textarea, summary, [tabindex]):not([tabindex='-1'], :disabled):visible",
  );
  const count = await controls.count();
  await page.evaluate(markWhatIsReached);
  for (let presses = 0; presses < count + 8; presses++) await page.keyboard.press("Tab");
  const missed = await controls.evaluateAll((all) =>
    all.filter((one) => !one.reached).map((one) => one.outerHTML),
  );
  expect(missed).toEqual([]);
  expect(count).toBeGreaterThan(10);
}

for (const screen of screens) {
  test.each([360, 1366])(
    `${screen[0]} passes axe in light and dark, and fits %i px`,
    async (width) => {
      const page = await show(screen, {
        viewport: { width, height: 768 },
        reducedMotion: "reduce",
      });
      expect(await textsSmallerThan(page, 13)).toEqual([]);
      expect(await accessibilityViolations(page)).toEqual([]);
      if (width > 360) await expectTabToReachEveryControl(page);
      // What a menu covers cannot be judged while it is open. Share is the same in every view.
      const hasOptions = width === 360 && (await page.locator("ql-menu.options").count()) > 0;
      if (hasOptions) await unfold(page, "Options");
      else if (screen === screens[0]) await share(page, "Embed");
      if (hasOptions || screen === screens[0])
        expect(await accessibilityViolations(page)).toEqual([]);
      await page.emulateMedia({ colorScheme: "dark" });
      expect(await accessibilityViolations(page, rulesOnColour)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      const animations = await page
        .locator("*")
        .evaluateAll((all) => all.flatMap((one) => one.getAnimations()).length);
      expect(animations).toBe(0);
    },
  );
}

test("type grows on a projector's large screen", async () => {
  const page = await show(screens[0], { viewport: { width: 1920, height: 1080 } });
  const size = await page
    .locator(".sentence")
    .evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
  expect(size).toBeGreaterThan(20);
});

test.each(["?panels=controls,board", "?view=prolog"])("%s announces each step", async (address) => {
  const page = await open(address);
  await press(page, "Step");
  await expectText(page.locator("[aria-live=polite][aria-atomic=true]")).toMatch(
    /^(Step 1\. Selected node 0|Call: template)/,
  );
});
