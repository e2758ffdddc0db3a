import { gzipSync } from "node:zlib";

export const firstLoadLimit = 220_000;

/**
 * All that a visitor fetches from the bare address until a first search has ended, gzipped.
 * @param {import("playwright-core").Page} page
 * @param {string} url
 */
export async function firstLoadBytes(page, url) {
  const bodies = new Map();
  const record = (response) =>
    response.url().startsWith("http") && bodies.set(response.url(), response.body());
  page.on("response", record);
  await page.goto(url);
  await page
    .locator(".chapters")
    .getByRole("button", { name: /^Search/ })
    .click();
  await page.getByRole("button", { name: "To the end" }).click();
  await page.locator(".status.solved").waitFor();
  page.off("response", record);
  const files = await Promise.all(bodies.values());
  return files.reduce((sum, body) => sum + gzipSync(body).length, 0);
}
