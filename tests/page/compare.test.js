import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { command } from "../support/reference.js";
import { downloaded, expectText, press, useSite } from "../support/site.js";

const open = useSite();
const status = (page) => page.locator(".heading .status");
const table = (page) => page.getByRole("group", { name: "Table of results" });

test("the table and the plots show the published counts", async () => {
  const page = await open("?view=compare");
  await expectText(table(page)).toMatch(
    /Breadth-first solved 1,966 2,057 .* Depth-first solved 114 125 /,
  );
  await expectText(status(page)).toBe("finished");
  const depths = page.locator("ql-line-plot").first();
  await depths.getByText("The numbers").click();
  await expect
    .poll(() => depths.locator("td:nth-child(2)").allInnerTexts())
    .toEqual("1 8 42 140 344 568 550 312 92".split(" "));
  expect(await page.locator("ql-line-plot canvas").count()).toBe(2);
});

test("every row of the CSV is what the command gives", async () => {
  const page = await open(
    "?view=compare&n=4&strategies=ucs,ids&formulations=any-square,next-column&graph&depth-limit=3",
  );
  await expectText(status(page)).toBe("finished");
  const [header, ...rows] = String(await downloaded(page, () => press(page, "Save CSV")))
    .trimEnd()
    .split("\r\n");
  expect(header).toMatch(/^\uFEFFn,strategy,formulation,status,explored,generated,max_fringe,/);
  expect(rows).toHaveLength(16);
  for (const row of rows) {
    const [n, strategy, formulation, ...figures] = row.split(",");
    const limit = strategy === "ids" ? " --depth-limit 3" : "";
    const words = `search -n ${n} --strategy ${strategy} --formulation ${formulation} --graph --json${limit}`;
    const json = JSON.parse(execFileSync(command, words.split(" ")));
    expect(figures.slice(0, 3)).toEqual([json.status, json.explored, json.generated].map(String));
  }
});

test("an abandoned search is marked, a long comparison stops, and wrong settings are named", async () => {
  const page = await open(
    "?view=compare&strategies=bfs,best&formulations=any-square&max-generated=1000",
  );
  await expectText(page.getByRole("region", { name: "Explored", exact: true })).toContain("≥");
  await expectText(table(page)).toMatch(/limit ≥ \d+ ≥ 1,000 /);
  await expectText(page.locator("ql-compare-view .notice")).toContain('"best" is left out');
  await page.getByLabel("Queens (N)").fill("1");
  await page.getByText("Results for 1 queen", { exact: true }).waitFor();
  await page.getByLabel("Queens (N)").fill("33");
  await expectText(page.getByRole("alert")).toContain("n must be");
  await page.goto(
    `${open.servers.site.url}?view=compare&strategies=dfs&n=30&all&max-generated=1000000000000`,
  );
  await press(page, "Stop");
  await expectText(status(page)).toBe("stopped");
  await expect.poll(() => page.workers().length).toBe(0);
});
