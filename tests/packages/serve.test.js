// The server of ./dev serve, on a copy of the site's sources.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../support/chromium.js";
import { checkout } from "../support/outside.js";
import { expectStarted, expectText, figure } from "../support/site.js";

async function serveCopy() {
  const copy = await mkdtemp(join(tmpdir(), "queens-serve-"));
  for (const name of ["site", "wasm", "scripts", "package.json", "tsconfig.json"]) {
    await cp(join(checkout, name), join(copy, name), { recursive: true });
  }
  await symlink(join(checkout, "node_modules"), join(copy, "node_modules"));
  const env = { ...process.env, BROWSER: "none", NO_COLOR: "1" };
  const server = spawn("node", ["scripts/serve-site.js", "0"], { cwd: copy, env });
  const exited = once(server, "exit");
  onTestFinished(async () => {
    server.kill();
    await exited;
    await rm(copy, { recursive: true });
  });
  let printed = "";
  server.stdout.on("data", (text) => (printed += text));
  await expect.poll(() => printed).toMatch(/http:\S+\/\s/);
  return { copy, url: /http:\S+/.exec(printed)[0] };
}

test("it runs the page and the lessons, and shows an edit unasked", async () => {
  const { copy, url } = await serveCopy();
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${url}lessons/prolog.html`);
  await expectStarted(page.locator("queens-lab").first());

  await page.goto(`${url}?n=4&run`);
  await expectText(figure(page, "Explored")).toBe("16");
  const views = join(copy, "site/element/views.ts");
  await writeFile(views, (await readFile(views, "utf8")).replace('"Play board"', '"Edited"'));
  await page.getByText("Edited", { exact: true }).waitFor({ state: "attached" });
});
