import { expect, test } from "vitest";
import {
  answerLines,
  editor,
  enter,
  expectText,
  figure,
  goTo,
  press,
  squaresOf,
  turnTo,
  typeProgram,
  unfold,
  useSite,
} from "../support/site.js";

const open = useSite();
const view = (page) => page.locator(".frame > :last-child");

/** All the text on screen, also inside shadow trees, without what depends on the clock. */
function screen(page) {
  return view(page).evaluate((root) => {
    const text = (node) =>
      node.nodeType === Node.TEXT_NODE
        ? node.data
        : `${node.matches?.("input, select") ? `${node.value} ${node.checked}` : ""}${[...(node.shadowRoot ?? node).childNodes].map(text).join(" ")}`;
    return text(root)
      .replace(/[\d.]+ ms/g, "")
      .replace(/\s+/g, " ");
  });
}

async function expectSameElsewhere(page, part) {
  await expect.poll(() => page.url()).toContain(part);
  const other = await open(page.url());
  await expect
    .poll(async () => (await screen(other)) === (await screen(page)) || (await screen(other)))
    .toBe(true);
  return other;
}

test("a search's address holds its settings, step, selection and tab", async () => {
  const page = await open("?view=search");
  await page.getByLabel("Strategy").selectOption("ids");
  await page.getByLabel("Queens (N)").fill("4");
  await goTo(page, "step", 20);
  await expectText(page.locator(".sentence")).toContain("Step 20.");
  await page.locator("ql-fringe button").last().click();
  await press(page, "Algorithm");
  await expect
    .poll(() => page.url())
    .toMatch(/\?view=search&strategy=ids&n=4&tab=code&step=20&selected=\d+&v=1$/);
  const other = await open(page.url());
  await expectText(other.locator(".sentence")).toBe(
    (await page.locator(".sentence").innerText()).replace(/\s+/g, " "),
  );
  expect(await squaresOf(other, ".queen")).toEqual(await squaresOf(page, ".queen"));
  expect(await other.locator("ql-pseudocode").count()).toBe(1);
});

test("a comparison's and a position's addresses show the same elsewhere", async () => {
  const page = await open("?view=compare");
  await unfold(page, /^Breadth-first/);
  await page.getByLabel("Uniform-cost").check();
  await expectSameElsewhere(page, "strategies=bfs,ucs,dfs,ids");
  await turnTo(page, "Play board");
  await page.getByRole("gridcell").nth(9).click();
  await expect.poll(() => page.url()).toContain("position=b2");
  const other = await open(page.url());
  await expect.poll(() => squaresOf(other, ".queen")).toEqual(["2,2"]);
});

test("an edited program travels in the link, and leaves its reader's own alone", async () => {
  const page = await open("?view=prolog");
  await typeProgram(page, "p('<b>♛ & #</b>').\np(2).");
  await enter(page, "Query", "p(X)");
  await expect.poll(() => page.url()).toMatch(/step=3.*#program-deflate=/);

  const reader = await open("?view=prolog");
  await typeProgram(reader, "mine(1).");
  await expect.poll(() => reader.url()).toContain("#program-deflate=");
  await reader.goto(page.url());
  await expectText(answerLines(reader)).toContain("X = '<b>♛ & #</b>'");
  await typeProgram(reader, "p(3).");
  await press(reader, "My own program");
  await expectText(editor(reader)).toBe("mine(1).");
  await reader.goto(`${open.servers.site.url}?view=prolog&example=template&n=8&v=1`);
  await expectText(editor(reader)).toContain("no_attack");
});

test("a link of version 1 opens", async () => {
  const page = await open(
    "?view=prolog&example=template&n=8&query=no%28X%29&step=3&v=1#program-deflate=eJzLy9fIz0nR1AMADPgCnA",
  );
  await expectText(answerLines(page)).toContain("X = old");
});

test("Back and Forward go through settings and views, and not through every step", async () => {
  const page = await open("?n=5");
  await press(page, "Step");
  await press(page, "Step");
  await expect.poll(() => page.url()).toContain("step=2");
  await page.getByLabel("Strategy").selectOption("dfs");
  await press(page, "To the end");
  await expect.poll(() => page.url()).toContain("step=6");
  await turnTo(page, "Play board");
  await expect.poll(() => page.url()).toContain("view=play");
  await page.goBack();
  await expectText(figure(page, "Explored")).toBe("6");
  await page.goBack();
  await expectText(figure(page, "Explored")).toBe("2");
  expect(await page.getByLabel("Strategy").inputValue()).toBe("bfs");
  await page.goForward();
  await expectText(page.locator(".status")).toBe("solved");
});

test("a view comes back as it was left", async () => {
  const page = await open("?step=40");
  await press(page, "Step");
  await expectText(figure(page, "Explored")).toBe("41");
  await turnTo(page, "Prolog");
  await expectText(figure(page, "Call")).toBe("0");
  await turnTo(page, "Search");
  await expectText(figure(page, "Explored")).toBe("41");
});

test.each([
  ["n=4&step=abc&selected=0", "step must be a whole number", "Explored", "0"],
  ["n=4&step=99", "This run ends at step 16", "Explored", "16"],
  ["n=4&step=2&selected=12", "there is no node 12", "Explored", "2"],
  ["n=4&amp;step=3&v=7", "from a later version", "Explored", "3"],
  ["n=4&step=3&panels=summary,bord", 'panels cannot name "bord"', "Explored", "3"],
  [
    "view=prolog&step=3&v=1#program-deflate=eJzLy9fIz0nR1AMADP",
    "may have been cut short",
    "Call",
    "2",
  ],
])(
  "the damaged link ?%s says what is wrong, and keeps the rest",
  async (query, message, name, value) => {
    const page = await open(`?${query}`);
    await expectText(page.getByRole("status").filter({ hasText: message })).toContain(message);
    await expectText(figure(page, name)).toBe(value);
  },
);

test("a damaged position is named, and its board's size is kept", async () => {
  const page = await open("?view=play&n=5&position=a1+z");
  await expectText(page.locator("ql-play-view .notice")).toContain("The position is left out.");
  expect(await page.getByRole("gridcell").count()).toBe(25);
});
