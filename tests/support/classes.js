import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { command } from "./reference.js";

/** @param {Record<string, string | Uint8Array>} files by path */
export async function zipOf(files, options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, content] of Object.entries(files))
    await zip.add(path, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  return Buffer.from(await zip.close());
}

/** What `queens grade` prints. */
export async function gradeByCommand(...words) {
  return (await promisify(execFile)(command, ["grade", ...words], { maxBuffer: 1e8 })).stdout;
}

/** Gives files to the view in front, and waits until it has done with them. */
export async function giveFiles(page, files) {
  const lab = page.locator("queens-lab");
  const input = page.locator("input[type=file]");
  await input.waitFor({ state: "attached" });
  await lab.evaluate((lab) => {
    lab.finished = new Promise((resolve) => lab.addEventListener("queens-finish", resolve));
  });
  await input.setInputFiles(files);
  await lab.evaluate((lab) => lab.finished.then(() => lab.session.idle()));
}

/** A file for `setInputFiles`. */
export function named(name, content) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
}
