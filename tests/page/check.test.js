import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { command, readData } from "../support/reference.js";
import { expectText, figure, option, press, reload, useSite } from "../support/site.js";

const open = useSite();
const trace = readData("bfs-4.trace");

test("a pasted trace shows its mistakes with both boards", async () => {
  const page = await open("?view=check", { permissions: ["clipboard-read", "clipboard-write"] });
  const wrong = trace.replace("(2qs): 3 1", "(2qs): 3 2").replace("state: 16:", "state: 61:");
  await page.evaluate((text) => navigator.clipboard.writeText(text), wrong);
  await page.getByLabel("Your trace").press("ControlOrMeta+v");
  await expectText(page.locator(".verdict")).toBe(
    "wrong Line 7: (1,2) is attacked by the queen on (0,3), along a diagonal. That is the first of 2 mistakes.",
  );
  const boards = await page
    .locator("ql-trace-report")
    .getByRole("img")
    .evaluateAll((all) => all.map((one) => one.ariaLabel));
  expect(boards).toEqual([
    expect.stringContaining("(0,3) (1,2)."),
    expect.stringContaining("(0,3) (1,1)."),
  ]);
  await page.getByRole("button", { name: /wrong id/ }).click();
  await expectText(page.locator("ql-trace-report p")).toContain("node 16, not 61");
});

test("a dropped UTF-16 file is judged again when the settings change", async () => {
  const page = await open("?view=check&strategy=dfs");
  const bytes = [...Buffer.from(`\ufeff${trace.replace(/\n/g, "\r\n")}`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "out.txt"));
    return data;
  }, bytes);
  await page.getByLabel("Your trace").dispatchEvent("drop", { dataTransfer });
  await expectText(page.locator(".verdict")).toMatch(/^wrong It is not the search that was set/);
  await page.getByLabel("Strategy").selectOption("bfs");
  await expectText(page.locator(".verdict")).toBe("match The trace is right: 32 states for N = 4.");
});

test("what is worked out is a choice of its own, and the counts take the trace's N", async () => {
  const page = await open("?view=check&numbers=27");
  await page.getByLabel("Your trace").fill(`<b>Homework</b>\n${readData("printouts/moves.txt")}`);
  await press(page, "Check the trace");
  const verdict = page.locator(".verdict");
  await expectText(verdict).toMatch(/^other conventions .*strategy=dfs/);
  await expectText(page.getByRole("listitem").first()).toContain("tests, with the root");
  await page.getByText(/passed over/).click();
  await expectText(page.locator("details.note code").first()).toBe("<b>Homework</b>");

  await page.getByLabel("Formulation").selectOption("any-square");
  await page.getByLabel("Formulation").selectOption({ label: "Work it out" });
  await page.getByLabel("Strategy").selectOption("bfs");
  await expectText(verdict).toMatch(/^wrong It is not the search that was set/);
  expect(await page.getByLabel("Formulation").inputValue()).toBe("safe-rows");
  await reload(page);
  await expectText(verdict).toMatch(/^wrong /);
  await page.getByLabel("Strategy").selectOption({ label: "Work it out" });
  await expectText(verdict).toMatch(/^other conventions /);
});

test("a long file is checked in pieces, and leaves what was pasted alone", async () => {
  const buffer = execFileSync(command, "search -n 10 --trace -".split(" "), {
    maxBuffer: 1e8,
    stdio: "pipe",
  });
  const page = await open("?view=check");
  await page.getByLabel("Your trace").fill(trace);
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "long.txt", mimeType: "text/plain", buffer });
  await expectText(page.locator(".verdict")).toContain(
    "match The trace is right: 70,354 states for N = 10.",
  );
  await press(page, "Check the trace");
  await expectText(page.locator(".verdict")).toContain("states for N = 4.");
});

test("a count is explained, with a link that runs its search", async () => {
  const page = await open("?view=check&n=6&numbers=114+46");
  await expectText(page.getByRole("listitem")).toMatch(
    /^Breadth-first, goal test on generation.*As in aima-java/,
  );
  await page.goto(await page.getByRole("link", { name: /^Run it/ }).getAttribute("href"));
  await expectText(figure(page, "Explored")).toBe("114");

  await page.goto(new URL("?view=check&numbers=75+67", page.url()).href);
  await page.goto(await page.getByRole("link", { name: /^Run it/ }).getAttribute("href"));
  await expectText(figure(page, "Assignments")).toBe("75");
});

test("a preset shows in the form and the link, and what is chosen after it wins", async () => {
  const page = await open("?preset=aima-java&run");
  await expectText(figure(page, "Explored")).toBe("1,665");
  const goalTest = await option(page, "Goal test");
  expect(await goalTest.inputValue()).toBe("generation");
  await goalTest.selectOption("selection");
  await press(page, "To the end");
  await expectText(figure(page, "Explored")).toBe("1,966");
  await reload(page);
  await expectText(figure(page, "Explored")).toBe("1,966");
});
