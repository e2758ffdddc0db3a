// An engine that does not arrive, or may not start.
import { expect, test } from "vitest";
import { expectText, figure, press, useSite } from "../support/site.js";

const open = useSite();

test.each([
  ["a lost connection", (route) => route.abort(), /could not be downloaded: .*connection/],
  ["a missing file", (route) => route.fulfill({ status: 404 }), /could not be downloaded: .*404/],
  [
    "a login page in its place",
    (route) => route.fulfill({ body: "<html>Log in" }),
    /could not start: .*damaged/,
  ],
])("after %s, the page names the cause, and a button tries again", async (_, answer, message) => {
  const page = await open("?n=4", { prepare: (page) => page.route("**/*.wasm", answer) });
  await expectText(page.getByRole("alert")).toMatch(message);
  await expectText(page.getByRole("alert")).not.toContain("memory");
  await page.unrouteAll();
  await press(page, "To the end");
  await expectText(figure(page, "Explored")).toBe("16");
});

test("every view says that its engine could not be downloaded", async () => {
  const page = await open("?view=play", {
    prepare: (page) => page.route("**/*.wasm", (route) => route.abort()),
  });
  for (const settings of [
    { view: "solve" },
    { view: "prolog" },
    { view: "compare" },
    { view: "count" },
    { view: "check", numbers: "114" },
    { view: "practise", exercise: "successors" },
    { view: "play" },
    { view: "start" },
  ]) {
    await page
      .locator("queens-lab")
      .evaluate((lab, settings) => lab.show(settings).catch(String), settings);
    await page
      .locator(`ql-${settings.view}-view`)
      .getByText("could not be downloaded")
      .first()
      .waitFor();
  }
});

test.each(["worker-src 'none'", "script-src *"])(
  "under the policy %s, it says that the page may forbid the engine",
  async (policy) => {
    const page = await open.course(
      `<script type="module" src="${open.servers.cors.url}queens-lab.js"></script><queens-lab></queens-lab>`,
      { headers: { "content-security-policy": `${policy}; worker-src blob:` } },
    );
    await expectText(page.getByRole("alert")).toMatch(/could not start: .*may forbid workers/);
  },
);

test("a worker's blob is revoked by the worker, as WebKit may read it late", async () => {
  const page = await open("?n=4&run", {
    prepare: (page) =>
      page.addInitScript(() => {
        window.revoked = [];
        URL.revokeObjectURL = (address) => window.revoked.push(address);
      }),
  });
  await expectText(figure(page, "Explored")).toBe("16");
  expect(await page.evaluate(() => window.revoked)).toEqual([]);
  const [worker] = page.workers();
  await expect(page.evaluate((address) => fetch(address), worker.url())).rejects.toThrow();
});
