import { expect, test } from "vitest";
import { startCount } from "../../dist/api.js";
import { enter, expectText, figure, option, press, turnTo, useSite } from "../support/site.js";

const open = useSite();
const totals = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596];
const distinct = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752];

async function count(settings) {
  const { value: run } = await startCount(settings);
  run.advance();
  return run.summary();
}

test.each([
  ["vectors", "WASM"],
  ["symmetry", "scalar"],
])("WebAssembly counts with %s", async (technique, kernel) => {
  for (const [index, total] of totals.entries()) {
    const counts = { total: String(total), unique: String(distinct[index]) };
    expect(await count({ n: index + 1, technique })).toMatchObject({ counts, kernel });
  }
});

test("its wide lanes agree with the scalar path", async () => {
  const { counts } = await count({ n: 19, shard: "5/1000000" });
  expect(counts).toEqual(
    (await count({ n: 19, shard: "5/1000000", technique: "symmetry" })).counts,
  );
  expect(Number(counts.total)).toBeGreaterThan(0);
  expect((await startCount({ n: 28 })).error).toMatchObject({ code: "bad-value", place: "n" });
});

test("the view counts a small board at once, and a large one in a pool of workers", async () => {
  const page = await open("?view=count");
  await expectText(figure(page, "Solutions")).toBe("92");
  await enter(page, "Queens (N)", "2");
  await expectText(figure(page, "Solutions")).toBe("0");
  await page.getByLabel("Queens (N)").fill("16");
  await (await option(page, "Threads")).fill("0");
  await expectText(page.getByRole("alert")).toContain("threads must be");
  await enter(page, "Threads", "3");
  await page.keyboard.press("Escape");
  await expectText(figure(page, "Threads")).toBe("3");
  await expectText(figure(page, "Solutions")).toBe("14,772,512");
  await expectText(figure(page, "Distinct")).toBe("1,846,955");
  await expectText(page.locator(".agrees")).toContain("the same");
  expect(page.workers()).toHaveLength(3);
  await enter(page, "Queens (N)", "28");
  await expectText(page.getByRole("alert")).toContain("from 1 to 27");
});

test("a long count shows the time left, and Stop ends its workers", async () => {
  const page = await open("?view=count&n=27&threads=2&run");
  await expectText(figure(page, "Time left")).toMatch(/^about [\d,]+ years$/);
  const workers = page.workers();
  await page.getByLabel("Queens (N)").press("Enter");
  expect(await figure(page, "Time left").innerText()).toMatch(/years/);
  expect(page.workers().filter((worker) => workers.includes(worker)).length).toBe(2);
  await press(page, "Stop");
  await expectText(page.locator(".status")).toBe("stopped");
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await page.getByText("published values").count()).toBe(0);
});

test("every rung of the ladder counts the same", { timeout: 180_000 }, async () => {
  const page = await open("?view=count");
  await press(page, "Measure");
  await page.locator(".timing i").nth(5).waitFor({ timeout: 170_000 });
  const texts = await page.locator(".timing").allInnerTexts();
  expect(texts.splice(1, 1)[0]).toContain("estimated");
  for (const text of texts) expect(text).toMatch(/s for 2,279,184/);
});

test("a view that is opened for the first time takes the N that is on screen", async () => {
  const page = await open("?n=6");
  await enter(page, "Queens (N)", "10");
  await turnTo(page, "Count");
  await expectText(figure(page, "Distinct")).toBe("92");
});
