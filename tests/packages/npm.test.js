// Uses the npm package as its users do.
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, createServer } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../support/chromium.js";
import { checkout, minutes, useOutside } from "../support/outside.js";
import { serveSite } from "../support/server.js";
import { expectText, press } from "../support/site.js";
import { program } from "../support/submissions.js";

const { outside, repository, run } = await useOutside();
let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

async function expectAppToRun(address) {
  const page = await browser.newPage();
  await page.goto(address);
  await expect.poll(() => page.locator("output").innerText()).toBe("1966 1966");
  await page.close();
}

/** Your code needs the most of it: a worker, WebAssembly, the editor and Python. */
async function expectSiteToRun(folder) {
  const site = await serveSite({ folder: pathToFileURL(folder) });
  onTestFinished(site.close);
  const page = await browser.newPage();
  await page.goto(
    `${site.url}?${new URLSearchParams({ view: "code", sizes: 4, program: program("bfs/queue.py") })}`,
  );
  await press(page, "Run");
  await expectText(page.locator(".total")).toBe("100 of 100");
  await page.goto(`${site.url}lessons/puzzle.html`);
  await page.locator("ql-question").waitFor();
  await page.close();
}

async function expectPackageToWork(name, source) {
  const app = join(outside, name);
  await cp(new URL("vite", import.meta.url), app, { recursive: true });
  await writeFile(join(app, "package.json"), '{ "type": "module", "private": true }');
  await run(app, "npm", "install", "--no-audit", "--no-fund", source);

  const inNode = `import { startSearch } from "queens-lab";
    const { value } = await startSearch(); value.advance(); console.log(value.summary().counts.explored);`;
  expect(await run(app, "node", "--input-type=module", "--eval", inNode)).toBe("1966");
  await expectSiteToRun(join(app, "node_modules/queens-lab/dist/"));

  const tsc = [
    join(checkout, "node_modules/typescript/bin/tsc"),
    ..."--noEmit --strict --allowJs --checkJs --target es2022 --module nodenext".split(" "),
  ];
  await run(app, "node", ...tsc, "main.js");
  await writeFile(
    join(app, "wrong.ts"),
    'import { startSearch } from "queens-lab"; void startSearch({ n: [8] });',
  );
  await expect(run(app, "node", ...tsc, "wrong.ts")).rejects.toMatchObject({
    stdout: expect.stringContaining("wrong.ts(1,"),
  });

  const options = { root: app, configFile: false, logLevel: "error", base: "./" };
  await build(options);
  const built = await serveSite({ folder: pathToFileURL(join(app, "dist/")) });
  await expectAppToRun(built.url).finally(built.close);
  const developing = await (
    await createServer({ ...options, server: { host: "127.0.0.1", port: 0 } })
  ).listen();
  await expectAppToRun(developing.resolvedUrls.local[0]).finally(() => developing.close());
}

test(
  "the npm tarball works in Node, with TypeScript and in a Vite app",
  { timeout: 5 * minutes },
  async () => {
    // Packing would build the site again. The next test covers that.
    await cp(join(checkout, "dist"), join(repository, "dist"), { recursive: true });
    await run(repository, "npm", "pack", "--ignore-scripts", "--pack-destination", outside);
    const { name, version } = JSON.parse(await readFile(join(checkout, "package.json"), "utf8"));
    await expectPackageToWork("from-tarball", join(outside, `${name}-${version}.tgz`));
  },
);

test("so does a git URL, which builds on install", { timeout: 20 * minutes }, async () => {
  await expectPackageToWork("from-git", `git+file://${repository}`);
});
