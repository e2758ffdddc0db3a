// Runs the named suites, or all of them. Use ./dev bench, which builds first.
import { cpus } from "node:os";
import { launchChromium } from "../tests/support/chromium.js";
import { serveSite } from "../tests/support/server.js";

const suites = [
  "textbook",
  "search",
  "solve",
  "prolog",
  "count",
  "homework",
  "grading",
  "page",
  "timeline",
];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : suites;
if (!chosen.every((name) => suites.includes(name))) {
  console.error(`The suites are: ${suites.join(", ")}`);
  process.exit(2);
}

const [browser, server] = await Promise.all([launchChromium(), serveSite()]);
try {
  console.log(`${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`);
  for (const name of chosen) {
    console.log(`\n| ${name} | Measured | Target | From |\n| --- | --- | --- | --- |`);
    const { default: suite } = await import(`./${name}.js`);
    await suite({ browser, url: server.url });
  }
} finally {
  await browser.close();
  server.close();
}
