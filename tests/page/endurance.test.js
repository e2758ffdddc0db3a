// A lecture keeps one page open for hours.
import { expect, test } from "vitest";
import { expectText, press, useSite } from "../support/site.js";

const open = useSite();
const timeout = 10 * 60_000;

/** Settings for a short run of each view. They differ from one turn to the next. */
const views = {
  search: (turn) => ({
    strategy: ["dfs", "bfs", "astar"][turn % 3],
    formulation: turn % 3 === 2 ? "complete" : "safe-rows",
    n: 4 + (turn % 2),
    run: "",
  }),
  solve: (turn) => ({ method: "min-conflicts", n: 8 + turn, run: "" }),
  prolog: (turn) => ({ n: 4 + (turn % 2), all: "", run: "" }),
  compare: (turn) => ({ n: 3 + (turn % 2), strategies: "dfs" }),
  count: (turn) => ({ n: 6 + (turn % 5), threads: 2 }),
  play: (turn) => ({ n: 4 + (turn % 3) }),
  practise: (turn) => ({ n: 5, seed: turn }),
  check: (turn) => ({ n: 3, numbers: turn + 1 }),
};

/** It runs in each worker, and counts the WebAssembly memories that the worker still holds. */
const memoryMeter = `{
  const { instantiate } = WebAssembly, memories = [];
  WebAssembly.instantiate = async (...all) => {
    const instance = await instantiate(...all);
    memories.push(new WeakRef(Object.values(instance.exports).find((one) => one instanceof WebAssembly.Memory)));
    return instance;
  };
  self.liveMemories = () => memories.map((one) => one.deref()?.buffer.byteLength).filter(Boolean);
}`;

async function host() {
  const page = await open.course(`<script>
      window.Blob = class extends Blob {
        constructor(parts, options) { super(/javascript/.test(options?.type) ? [${JSON.stringify(memoryMeter)}, ...parts] : parts, options); }
      };
    </script><script type="module" src="${open.servers.cors.url}queens-lab.js"></script>`);
  await page.evaluate(() => customElements.whenDefined("queens-lab").then(() => {}));
  return page;
}

/** Changes attributes, which unlike show() keeps the view and its workers. */
function runAgain(page, view, settings) {
  return page.evaluate(
    async (attributes) => {
      const lab =
        document.querySelector("queens-lab") ??
        document.body.appendChild(document.createElement("queens-lab"));
      for (const [name, value] of Object.entries(attributes)) lab.setAttribute(name, value);
      // It fails if the element is removed first. An error that left the page would keep it alive.
      await lab.loaded().then(
        (session) => session.idle(),
        () => {},
      );
      return lab.state;
    },
    { view, ...settings },
  );
}

const remove = (page) => page.locator("queens-lab").evaluate((lab) => lab.remove());

async function memoryOfWorkers(page) {
  const sizes = await Promise.all(
    page.workers().map(async (worker) => {
      await worker.evaluate(() => globalThis.gc({ type: "major", execution: "async" }));
      return worker.evaluate(() => self.liveMemories());
    }),
  );
  return sizes.flat().reduce((sum, size) => sum + size, 0);
}

test(
  "500 runs across all views pile up neither workers nor WebAssembly memory",
  { timeout },
  async () => {
    const page = await host();
    let measured = 0;
    for (const [view, settings] of Object.entries(views)) {
      for (let turn = 0; turn < 63; turn++) {
        const state = await runAgain(page, view, settings(turn));
        expect(state.error, view).toBe(null);
        expect(state.status, view).toMatch(/solved|finished|asking|ready/);
      }
      await expect.poll(() => page.workers().length, { message: view }).toBeLessThanOrEqual(2);
      // An instance begins with 16 MiB, and a worker needs one or two.
      await expect
        .poll(() => memoryOfWorkers(page), { message: view })
        .toBeLessThanOrEqual(40 << 20);
      measured += await memoryOfWorkers(page);
      await remove(page);
    }
    expect(measured).toBeGreaterThan(5 * (16 << 20));
    await expect.poll(() => page.workers().length).toBe(0);
  },
);

test(
  "100 mounts and removals leave no worker behind, and elements do not pile up",
  { timeout },
  async () => {
    const page = await host();
    const entries = Object.entries(views);
    await page.evaluate(() => (window.removed = []));
    for (let turn = 0; turn < 104; turn++) {
      const [view, settings] = entries[turn % entries.length];
      // Some go when they are done, and some at any moment of their start.
      const started = runAgain(page, view, settings(turn));
      await (turn % 3 === 0 ? started : page.waitForTimeout(turn % 50));
      await page.evaluate(() => {
        const lab = document.querySelector("queens-lab");
        window.removed.push(new WeakRef(lab));
        lab.remove();
      });
      await started;
    }
    await expect.poll(() => page.workers().length).toBe(0);
    const left = () =>
      page.evaluate(async () => {
        await globalThis.gc({ type: "major", execution: "async" });
        return window.removed.filter((one) => one.deref()).length;
      });
    // CodeMirror and uPlot each hold on to their latest instance.
    await expect.poll(left).toBeLessThanOrEqual(2);
  },
);

const kill = (page) =>
  page.workers()[0].evaluate(
    () =>
      void setTimeout(() => {
        throw new Error("killed");
      }),
  );

test.each([
  ["search&strategy=dfs&n=32&all&run", "To the end"],
  ["solve&n=30&all&run", "To the end"],
  ["prolog&n=30&run", "Next answer"],
  ["compare&n=30&all&strategies=dfs&max-generated=999999999999", "Run"],
  ["count&n=27&threads=2&run", "Start counting"],
])(
  "a worker that dies in %s leaves a message, and a page that runs again",
  async (address, again) => {
    const page = await open(`?view=${address}`, { tolerates: /killed/ });
    const status = () => page.locator("queens-lab").evaluate(({ state }) => state?.status);
    await expect.poll(status).toBe("running");
    await expect.poll(() => page.workers().length).toBeGreaterThan(0);
    await page.waitForTimeout(1500);
    await kill(page);
    await expectText(page.getByRole("alert")).toContain("The engine failed");
    await press(page, again);
    await expect.poll(status).toBe("running");
    await expect.poll(() => page.getByRole("alert").count()).toBe(0);
  },
);

test.each([
  ["search", "Step", /Selected node 0/],
  ["play", "Hint", /solutions keep/],
  ["practise&exercise=successors", "Check with no square marked", /1 answered/],
])("so does one that dies at rest in %s", async (address, action, outcome) => {
  const page = await open(`?view=${address}`, { tolerates: /killed/ });
  await expect
    .poll(() => page.locator("queens-lab").evaluate(({ state }) => state?.status))
    .toMatch(/^(ready|unsolved|asking)$/);
  await page.waitForTimeout(500);
  await kill(page);
  await expect.poll(() => page.workers().length).toBe(0);
  await (address === "play" ? page.getByRole("gridcell").first().click() : press(page, action));
  await expectText(page.getByRole("alert")).toMatch(/The engine failed: .*killed/);
  await press(page, action);
  await page.getByText(outcome).first().waitFor();
});
