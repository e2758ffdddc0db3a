// Seeking in a long run, and the page's smoothness and memory with a large tree.
import { readFileSync } from "node:fs";
import { median, report } from "./tools.js";

/** @typedef {import("playwright-core").Browser} Browser */

/** The whole tree of twelve queens, placed column by column. */
const nodesOfTwelve = 856_189;

/**
 * In the browser: a run of ten million steps, and then frames at random steps of it.
 * @param {[string, object]} arguments
 */
async function seekTimes([url, settings]) {
  const { startSearch } = await import(`${url}api.js`);
  const { value: run } = await startSearch(settings);
  const start = performance.now();
  run.advance({ steps: 1e7 });
  run.stop();
  const runMs = performance.now() - start;
  if (run.progress().steps !== 1e7) throw new Error("the run has ended early");
  let seed = 1;
  const seeks = Array.from({ length: 300 }, () => {
    const step = (seed = (seed * 48271) % 2147483647) % 1e7;
    // The least of three, each from far away, as the clock and the machine are both coarse.
    const tries = [0, 1, 2].map(() => {
      run.frame((step + 5e6) % 1e7);
      const before = performance.now();
      if (run.frame(step).counts.explored !== step) throw new Error(`step ${step} is wrong`);
      return performance.now() - before;
    });
    return Math.min(...tries);
  });
  return { runMs, slowestMs: Math.max(...seeks) };
}

/**
 * The same through the element, whose answer also holds the fringe and the summary.
 * @param {import("playwright-core").Page} page
 */
function elementSeekTimes(page) {
  return page.locator("queens-lab").evaluate(async (lab) => {
    const start = performance.now();
    await lab.goTo(1e7);
    const runMs = performance.now() - start;
    const seeks = [];
    for (let index = 1; index <= 40; index++) {
      await new Promise((resolve) => setTimeout(resolve, 250));
      const before = performance.now();
      await lab.goTo((index * 6_180_339) % 1e7);
      seeks.push(performance.now() - before);
    }
    return { runMs, seeks };
  });
}

/**
 * @param {Browser} browser
 * @param {string} address
 */
async function withTreeDrawn(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(address);
  await page.locator(".status.paused").waitFor();
  await page.locator('ql-tree-map [aria-busy="false"]').waitFor();
  return page;
}

/**
 * From asking for a step until the frame that shows its tree has been painted.
 * @param {import("playwright-core").Page} page
 * @param {number} steps of the whole run
 */
function drawnSeekTimes(page, steps) {
  return page.locator("ql-tree-map").evaluate(async (tree, steps) => {
    const lab = document.querySelector("queens-lab");
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const times = [];
    for (let index = 1; index <= 40; index++) {
      await pause(250);
      const drawn = new Promise((resolve) => {
        const changes = { attributes: true, childList: true, subtree: true };
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        observer.observe(tree.shadowRoot.querySelector(".picture"), changes);
      });
      const before = performance.now();
      await lab.goTo(Math.floor(((index * 0.6180339) % 1) * steps));
      await drawn;
      await new Promise(requestAnimationFrame);
      await pause(0);
      times.push(performance.now() - before);
    }
    return times;
  }, steps);
}

/**
 * The longest task of the main thread, from the browser's own trace.
 * @param {Browser} browser
 * @param {import("playwright-core").Page} page
 */
async function longestTaskMs(browser, page) {
  const picture = page.getByRole("application", { name: "Search tree" });
  const play = await page.getByRole("button", { name: "Play", exact: true }).boundingBox();
  const tree = await picture.boundingBox();
  await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
  await page.mouse.click(play.x + 9, play.y + 9);
  await picture.focus();
  await page.mouse.move(tree.x + tree.width / 2, tree.y + tree.height / 2);
  for (let turn = 0; turn < 100; turn++) {
    await page.mouse.wheel(0, turn % 20 < 10 ? -120 : 120);
    await page.waitForTimeout(40);
  }
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  if (!(await page.locator(".status.playing").count())) throw new Error("it did not play");
  const mains = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const isMain = ({ pid, tid }) => mains.some((one) => one.pid === pid && one.tid === tid);
  const tasks = traceEvents.filter((event) => event.dur && isMain(event));
  return tasks.length > 0 ? tasks.reduce((most, { dur }) => Math.max(most, dur), 0) / 1000 : NaN;
}

/**
 * The private memory of the page's process, which holds its worker too. It needs Linux.
 * @param {Browser} browser
 * @param {string} address
 */
async function rendererMB(browser, address) {
  const page = await withTreeDrawn(browser, address);
  await page.waitForTimeout(1000);
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const sizes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => /RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1] / 1000);
  await page.close();
  return Math.max(...sizes);
}

/** @param {{ browser: Browser, url: string }} site */
export default async function measure({ browser, url }) {
  for (const strategy of ["dfs", "bfs"]) {
    const page = await browser.newPage();
    await page.goto(`${url}?strategy=${strategy}&n=14&all`);
    const { runMs, slowestMs } = await page.evaluate(seekTimes, [
      url,
      { strategy, n: 14, all: true },
    ]);
    report(`${strategy}: the run / the slowest seek`, runMs / slowestMs, {
      atLeast: 100,
      from: `${runMs.toFixed(0)} ms / ${slowestMs.toFixed(1)} ms`,
    });
    const element = await elementSeekTimes(page);
    report(
      `${strategy}: the same through the page, median`,
      element.runMs / median(element.seeks),
      {
        from: `${element.runMs.toFixed(0)} ms / ${median(element.seeks).toFixed(1)} ms`,
      },
    );
    await page.close();

    const large = await withTreeDrawn(
      browser,
      `${url}?strategy=${strategy}&n=12&all&step=${nodesOfTwelve - 1}&speed=1000`,
    );
    const seeks = await drawnSeekTimes(large, nodesOfTwelve);
    report(`${strategy}: a seek is drawn within`, Math.max(...seeks), {
      unit: "ms",
      atMost: 50,
      from: `slowest of ${seeks.length}, median ${median(seeks).toFixed(1)} ms`,
    });
    report(`${strategy}: longest task, playing and zooming`, await longestTaskMs(browser, large), {
      unit: "ms",
      atMost: 50,
    });
    await large.close();
  }
  const sizes = [];
  for (const steps of [1e7, 1e8])
    sizes.push(await rendererMB(browser, `${url}?strategy=dfs&n=16&all&step=${steps}`));
  report("dfs: memory at 100 / 10 million steps", sizes[1] / sizes[0], {
    atMost: 2,
    from: `${sizes[1].toFixed(0)} MB / ${sizes[0].toFixed(0)} MB`,
  });
}
