import { expect, test } from "vitest";
import { answerLines, expectText, figure, press, useSite, whenSteady } from "../support/site.js";

const open = useSite();
const script = () => `<script type="module" src="${open.servers.cors.url}queens-lab.js"></script>`;
const embed = (body, options) => open.course(script() + body, options);
const stepOf = (lab) => lab.evaluate((lab) => lab.state?.step ?? 0);

test("methods drive it, and events tell the host", async () => {
  const page = await embed("");
  const seen = await page.evaluate(async () => {
    // Made here, so that its first event cannot come before the listeners.
    document.body.insertAdjacentHTML("beforeend", '<queens-lab n="4"></queens-lab>');
    const lab = document.querySelector("queens-lab");
    const [finished, changed] = [[], new Set()];
    document.addEventListener("queens-finish", ({ detail }) =>
      finished.push(detail.counts.explored),
    );
    document.addEventListener("queens-change", ({ detail }) => changed.add(detail.step));
    const steps = [];
    for (const [method, argument] of [["next"], ["goTo", 9], ["back"], ["finish"], ["reset"]]) {
      steps.push((await lab[method](argument)).step);
    }
    const shown = await lab.show({ strategy: "dfs", step: 5 });
    const { settings } = await lab.select(2);
    const refusal = await lab.goTo("soon").catch(String);
    return { steps, finished, changed: [...changed], status: shown.status, settings, refusal };
  });
  expect(seen).toEqual({
    steps: [1, 9, 8, 16, 0],
    finished: [16],
    changed: [0, 1, 9, 8, 16, 5],
    status: "paused",
    settings: { view: "search", strategy: "dfs", step: "5", selected: "2" },
    refusal: "RangeError: soon is not a whole number.",
  });
});

test("attributes choose views and panels and lock settings, and properties theme it", async () => {
  const page = await embed(`<style>queens-lab { --ql-light-square: rgb(1, 2, 3) }</style>
    <queens-lab views="search" panels="board settings" lock="n" theme="dark" n="5"></queens-lab>
    <queens-lab views="prolog" lock="*" program="p(1)." query="p(X)" run></queens-lab>`);
  const [search, prolog] = [0, 1].map((index) => page.locator("queens-lab").nth(index));
  expect(await search.getByLabel("Queens (N)").isDisabled()).toBe(true);
  expect(await search.getByLabel("Strategy").isDisabled()).toBe(false);
  expect(await search.locator("nav, ql-tree-map, ql-transport, ql-trace-window").count()).toBe(0);
  const fill = (selector) =>
    search.locator(selector).evaluate((shape) => getComputedStyle(shape).fill);
  expect([await fill(".light"), await fill(".dark")]).toEqual(["rgb(1, 2, 3)", "rgb(52, 57, 73)"]);
  await expectText(answerLines(prolog)).toContain("X = 1");
  await prolog.getByRole("textbox", { name: "Program" }).pressSequentially("oops");
  await expectText(prolog.getByRole("textbox", { name: "Program" })).toBe("p(1).");
});

test("several on a page keep apart, and leave the address, history and storage of each other alone", async () => {
  const small = 'panels="controls program summary" style="--ql-height: 300px"';
  const page =
    await embed(`<queens-lab n="4" ${small}></queens-lab><queens-lab n="6" strategy="dfs" ${small}></queens-lab>
    <queens-lab view="prolog" ${small}></queens-lab><queens-lab view="prolog" ${small}></queens-lab>`);
  const lab = (index) => page.locator("queens-lab").nth(index);
  const before = await page.evaluate(() => [location.href, history.length]);
  await press(lab(0), "To the end");
  await press(lab(1), "Step");
  await page.keyboard.press("ArrowRight");
  await expectText(figure(lab(1), "Explored")).toBe("2");
  await expectText(figure(lab(0), "Explored")).toBe("16");
  await lab(2).getByLabel("Query", { exact: true }).fill("mine");
  expect(await page.evaluate(() => [location.href, history.length])).toEqual(before);
  await page.reload();
  await expect
    .poll(() => lab(3).getByLabel("Query", { exact: true }).inputValue())
    .toContain("template");
  expect(await lab(2).getByLabel("Query", { exact: true }).inputValue()).toBe("mine");
});

test("edits to a host's program outlast the page, and the host's is shown first", async () => {
  const page = await embed('<queens-lab view="prolog" program="p(1)." query="p(X)"></queens-lab>');
  const editor = page.getByRole("textbox", { name: "Program" });
  await editor.pressSequentially("p(0). ");
  await page.reload();
  await expectText(editor).toBe("p(1).");
  await press(page, "Back to my version");
  await expectText(editor).toBe("p(0). p(1).");
});

test.each([
  ["run", "display: none"],
  ["run", "margin-top: 300vh"],
  ["play", "opacity: 0"],
])("%s pauses under %s, and goes on when it is seen again", async (motion, style) => {
  const page = await embed('<queens-lab strategy="dfs" n="30" all speed="100"></queens-lab>');
  const lab = page.locator("queens-lab");
  await lab.evaluate((lab, method) => void lab[method](), motion === "run" ? "finish" : "play");
  await expect.poll(() => stepOf(lab)).toBeGreaterThan(3);
  await lab.evaluate((lab, style) => (lab.style = style), style);
  const held = await whenSteady(() => stepOf(lab));
  await lab.evaluate((lab) => (lab.style = ""));
  await expect.poll(() => stepOf(lab)).toBeGreaterThan(held);
});

test("every view frees its worker when removed, at whatever moment", async () => {
  const page = await embed("");
  await page.evaluate(async () => {
    await customElements.whenDefined("queens-lab");
    for (const view of ["search", "solve", "prolog", "compare", "play"]) {
      for (const wait of [0, 10, 60, 400]) {
        document.body.innerHTML = `<queens-lab view="${view}" n="20" all run></queens-lab>`;
        await new Promise((resolve) => setTimeout(resolve, wait));
      }
    }
  });
  await expect.poll(() => page.workers().length).toBe(1);
  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => page.workers().length).toBe(0);
});
