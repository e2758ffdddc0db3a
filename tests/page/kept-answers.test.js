import { expect, test } from "vitest";
import {
  enter,
  expectAnswered,
  expectText,
  press,
  reload,
  share,
  showView,
  stateOf,
  unfold,
  useSite,
} from "../support/site.js";

const open = useSite();
const exercise = "?view=practise&exercise=successors&questions=2";
const script = () => `<script type="module" src="${open.servers.cors.url}queens-lab.js"></script>`;

async function answer(where, count = 1) {
  await press(where, "Check with no square marked");
  await expectAnswered(where, count);
}

async function typeSeed(page, seed) {
  await enter(page, "Seed", seed);
  expect((await stateOf(page)).settings.seed).toBe(seed);
}

test("a seed that was typed goes into no address or embed code, unless that is asked for", async () => {
  const page = await open(exercise);
  await typeSeed(page, "s42");
  const later = await open("?view=practise", { beside: page });
  expect((await stateOf(later)).settings.seed).toBe("s42");
  await unfold(later, "Options");
  await later.getByRole("textbox", { name: "Questions" }).fill("3");
  await share(later, "Embed");
  await later.getByLabel("Lock the settings").check();
  const snippets = () =>
    later.locator("ql-share textarea").evaluateAll((all) => all.map(({ value }) => value));
  await expect
    .poll(snippets)
    .toEqual([expect.stringContaining("lock"), expect.stringContaining("lock")]);
  await expect.poll(() => later.url()).toContain("questions=3");
  expect([later.url(), ...(await snippets())].join()).not.toContain("s42");
  await later.getByLabel("Give everyone my own seed").check();
  await expect
    .poll(snippets)
    .toEqual([expect.stringContaining("s42"), expect.stringContaining("s42")]);
});

test("each exercise keeps its seed, and offers the others that have answers", async () => {
  const page = await open(exercise);
  await answer(page);
  await typeSeed(await open(`${exercise}&n=6`, { beside: page }), "s42");
  await reload(page);
  await expectAnswered(page, 1);
  await typeSeed(page, "other");
  await reload(page);
  await expectAnswered(page, 0);
  await press(page, "Seed 1");
  await expectAnswered(page, 1);
});

test("answers that release 6c7856f hid behind a later seed are shown", async () => {
  const page = await open();
  await page.evaluate(() => {
    localStorage["queens-lab:student"] = '{"version":1,"seed":"later"}';
    localStorage['queens-lab:exercise:{"seed":"first"}:0:0'] = '{"version":1,"answers":["1"]}';
  });
  await showView(page, "Practise");
  await expectAnswered(page, 1);
  expect(await page.getByLabel("Seed", { exact: true }).inputValue()).toBe("first");
});

test("two elements with one exercise have their own answers, and another before them changes nothing", async () => {
  const copy = '<queens-lab views="practise" exercise="successors"></queens-lab>';
  const page = await open.course(script() + copy + copy);
  const labs = page.locator("queens-lab[exercise]");
  await answer(labs.first());
  await press(labs.last().locator("ql-question"), "Check with no square marked");
  await press(labs.last(), "Next question");
  await answer(labs.last(), 2);
  await open.course(`${script()}<queens-lab view="practise"></queens-lab>${copy}${copy}`);
  await reload(page);
  await expectAnswered(labs.first(), 1);
  await expectAnswered(labs.last(), 2);
});

test("an exercise in two tabs is one piece of work, and each shows what the other has answered", async () => {
  const page = await open(exercise);
  await expectAnswered(page, 0);
  await answer(await open(exercise, { beside: page }));
  await expectAnswered(page, 1);
  await expectText(page.locator("ql-practise-view .notice")).toContain("another tab");
});

test("Start again asks first, and tells the host", async () => {
  const page = await open.course(`${script()}<script>scores = [];
    addEventListener("queens-score", ({ detail }) => scores.push(detail.counts.answered));</script>
    <queens-lab view="practise" exercise="successors" questions="1"></queens-lab>`);
  await answer(page);
  await showView(page, "Search");
  await showView(page, "Practise");
  await stateOf(page);
  await press(page, "See the result");
  await press(page, "Start again");
  await press(page, "Keep my answers");
  await expectAnswered(page, 1);
  await press(page, "Start again");
  await press(page, "Clear my answers");
  await expectAnswered(page, 0);
  await expectText(page.locator("ql-practise-view h2").last()).toMatch(/^Question 1 of 1$/i);
  expect(await page.evaluate("scores")).toEqual([1, 1, 0]);
});
