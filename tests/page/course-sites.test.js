// What course sites do to an embed. Each recipe is taken from the manual, as a user would.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { readData } from "../support/reference.js";
import { dist } from "../support/server.js";
import {
  clickOn,
  downloaded,
  expectText,
  figure,
  press,
  share,
  treeNode,
  turnTo,
  useSite,
  whenSteady,
} from "../support/site.js";

const open = useSite();
const readPage = (name) => readFile(new URL(`../../docs/${name}`, import.meta.url), "utf8");
const manual =
  (await readPage("instructors/embedding.md")) + (await readPage("programmers/element.md"));

/** The first block of code under a heading. */
function recipe(heading) {
  const section = manual.slice(manual.indexOf(`# ${heading}\n`));
  const code = /^(`{3,})\w*\n([^]*?)^\1$/m.exec(section)[2];
  return code.replaceAll("https://example.edu/queens-lab/0.1.0/", open.servers.cors.url);
}

const script = () => `<script type="module" src="${open.servers.cors.url}queens-lab.js"></script>`;
const listener =
  "<script>messages = []; addEventListener('message', ({ data }) => messages.push(data))</script>";

async function runsTheDefaultSearch(scope) {
  await press(scope, "To the end");
  await expectText(figure(scope, "Explored")).toBe("1,966");
}

test.each(["site", "cors"])(
  "a frame in a bare sandbox, where storage throws, from the server %s",
  async (server) => {
    const page = await open.course(
      `<iframe sandbox="allow-scripts" width="1300" height="740" src="${open.servers[server].url}?n=8"></iframe>`,
    );
    const frame = page.frameLocator("iframe");
    await runsTheDefaultSearch(frame);
    await turnTo(frame, "Prolog");
    const editor = frame.getByRole("textbox", { name: "Program" });
    await expectText(editor).toContain("template");
    await editor.pressSequentially("%");
    await expectText(frame.locator(".program")).toContain("cannot keep your edits");
    await press(frame, "Next answer");
    await expectText(figure(frame, "Call")).toBe("9,048");
  },
);

test("a script from another origin starts its worker, without isolation, a wasm type or the root path", async () => {
  const types = [];
  const prepare = (page) =>
    page.on(
      "response",
      (response) =>
        response.url().endsWith(".wasm") && types.push(response.headers()["content-type"]),
    );
  const page = await open.course(
    recipe("A script tag").replace(/<queens-lab .*?>/, "<queens-lab>"),
    { prepare },
  );
  await runsTheDefaultSearch(page);
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringMatching(/^blob:/)]);
  expect(await page.evaluate(() => [crossOriginIsolated, typeof SharedArrayBuffer])).toEqual([
    false,
    "undefined",
  ]);
  expect(types).toEqual(["application/octet-stream"]);
});

test.each(["queens-lab.html", "index.html"])(
  "%s, opened from a disk, has every view",
  async (name) => {
    const page = await open(new URL(`${name}?n=8`, dist).href);
    await runsTheDefaultSearch(page);
    await turnTo(page, "Compare");
    await expectText(page.getByRole("group", { name: "Table of results" })).toContain("5,622");
    await turnTo(page, "Play board");
    await expect.poll(() => page.getByRole("radio").count()).toBe(92);
  },
);

test("every view works under the documented Content-Security-Policy", async () => {
  const policy = `default-src 'none'; ${recipe("Content-Security-Policy").replaceAll("https://example.edu", open.servers.cors.origin).replace(/\n/g, " ")}`;
  const record = () => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      window.violations.push(event.violatedDirective),
    );
  };
  const page = await open.course(`${script()}<queens-lab></queens-lab>`, {
    headers: { "content-security-policy": policy },
    prepare: (page) => page.addInitScript(record),
  });
  expect(policy).not.toMatch(/'unsafe-(eval|inline)'/);
  await runsTheDefaultSearch(page);
  await share(page, "Export");
  await downloaded(page, () => press(page, "PNG of the tree"));
  await turnTo(page, "Prolog");
  await press(page, "Next answer");
  await expectText(figure(page, "Call")).toBe("9,048");
  await turnTo(page, "Compare");
  await page.locator("canvas").first().waitFor();
  await turnTo(page, "Play board");
  await expect.poll(() => page.getByRole("radio").count()).toBe(92);
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test("the host's styles stay out, and its keys work only while the focus is its own", async () => {
  const page =
    await open.course(`<style>html { font-size: 62.5% } * { font: italic 40px serif; text-transform: uppercase; letter-spacing: 5px; text-align: center } button { display: none }</style>
    <script>keys = []; for (const type of ["keydown", "keyup", "keypress"]) addEventListener(type, ({ key }) => keys.push(key))</script>
    ${script()}<queens-lab view="prolog"></queens-lab>`);
  await press(page, "Step");
  await page.getByLabel("Query", { exact: true }).pressSequentially("X/Y S");
  await page.keyboard.press("PageDown");
  const type = await page.locator(".sentence").evaluate((text) => {
    const { fontSize, fontStyle, textTransform, letterSpacing, textAlign } = getComputedStyle(text);
    return [fontSize, fontStyle, textTransform, letterSpacing, textAlign].join(" ");
  });
  expect(type).toBe("16.5px normal none normal start");
  expect(await page.evaluate(() => window.keys)).toEqual([]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("s");
  expect(await page.evaluate(() => window.keys)).toContain("s");
});

test("Canvas, simulated: the frame reports its events and its height, and takes commands", async () => {
  const resize = `<script>addEventListener("message", ({ data }) => {
    if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height; })</script>`;
  const page = await open.course(listener + resize + recipe("Canvas"));
  const frame = page.frameLocator("iframe");
  await press(frame, "To the end");
  const messages = (type) =>
    page.evaluate((type) => window.messages.filter((one) => one.type === type), type);
  await expect.poll(async () => (await messages("queens-finish"))[0]?.detail.status).toBe("solved");
  const spare = () =>
    frame
      .locator("body")
      .evaluate((body) => innerHeight - Math.ceil(body.getBoundingClientRect().height));
  await expect.poll(spare).toBe(0);
  const heights = (await messages("queens-resize")).length;
  await page.waitForTimeout(300);
  expect(await messages("queens-resize")).toHaveLength(heights);

  await page.evaluate(() => {
    for (const [id, method] of ["goTo", "remove"].entries())
      frames[0].postMessage({ target: "queens-lab", method, argument: 3, id }, "*");
  });
  await expect
    .poll(async () =>
      (await messages("queens-reply"))
        .map(({ id, detail, error }) => [id, detail?.step ?? error])
        .sort(),
    )
    .toEqual([
      [0, 3],
      [1, expect.stringContaining("method must be")],
    ]);
  const entries = await page.evaluate(() => history.length);
  await frame.getByLabel("Strategy").selectOption("ids");
  await expect.poll(() => page.frames()[1].url()).toContain("strategy=ids");
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test.each(["Moodle", "Jupyter Book 1"])("%s, simulated: its recipe runs", async (platform) => {
  const page = await open.course(recipe(platform).replace(/^```.*$/gm, ""));
  const scope = platform === "Moodle" ? page.frameLocator("iframe") : page;
  await press(scope, "To the end");
  await expectText(scope.locator(".status")).toBe("solved");
});

test("Jupyter Book 2, simulated: its recipe fills the column, and runs", async () => {
  const [, address, width = "70%"] = /\{iframe\} (\S+)(?:\n:width: (\S+))?/.exec(
    recipe("Jupyter Book 2"),
  );
  const page = await open.course(`<div style="width: 800px">
    <iframe src="${address}" style="width: ${width}; height: 480px; border: none"></iframe></div>`);
  const frame = page.frameLocator("iframe");
  await press(frame, "To the end");
  await expectText(frame.locator(".sentence")).toContain("solution");
  const [board, tree] = await Promise.all(
    ["ql-board", "ql-tree-map"].map((name) => frame.locator(name).first().boundingBox()),
  );
  expect(tree.x, "the tree stands beside the board").toBeGreaterThan(board.x + board.width);
});

test("Moodle's File resource, simulated: only the author's mistakes are reported", async () => {
  const added = "embed=1&forcedownload=0&mc_eid=7&_gl=1*a&msclkid=f&hsCtaTracking=2&wt.mc_id=b";
  const file = `${open.servers.course.url}queens-lab.html?${added}`;
  const page = await open.course(
    [file, `${file}&N=6&depth_limit=2&stratgy=dfs&all%3Dtrue`]
      .map((address) => `<iframe width="1300" height="740" src="${address}"></iframe>`)
      .join(""),
  );
  const [right, wrong] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await expectText(wrong.locator("#notice")).toContain(
    'exist: "N", "depth_limit", "stratgy", "all=true".',
  );
  await runsTheDefaultSearch(right);
  expect(await right.locator("#notice").isHidden()).toBe(true);
});

test("Run it opens a tab from the documented frame, and offers its link where it may not", async () => {
  const frame = recipe("A frame").replace(/\?.*?"/, '?view=check&n=6&numbers=114+46"');
  const page = await open.course(
    `${frame}${frame.replace(" allow-popups", "")}<textarea></textarea>`,
  );
  const [free, bound] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  const runIt = (scope) => scope.getByRole("link", { name: /^Run it/ }).first();
  const [tab] = await Promise.all([page.waitForEvent("popup"), runIt(free).click()]);
  await expectText(figure(tab, "Explored")).toBe("114");
  expect(await free.getByText("No new tab").count()).toBe(0);
  await tab.close();

  await runIt(bound).click();
  const copy = bound.getByRole("button", { name: /^Copy the link/ });
  await copy.click();
  await expectText(copy).toBe("Copied");
  await page.locator("body > textarea").press("ControlOrMeta+v");
  expect(await page.locator("body > textarea").inputValue()).toBe(
    await runIt(bound).getAttribute("href"),
  );
});

test("the Embed button's snippets show what was on screen, and its frame may download", async () => {
  const source = await open(`${open.servers.cors.url}?n=4&step=16`);
  await share(source, "Embed");
  await source.getByLabel("Lock the settings").check();
  const snippet = (name) => source.getByRole("textbox", { name }).inputValue();
  await expect.poll(() => snippet("Frame")).toMatch(/step=16.*lock=/);
  const page = await open.course((await snippet("Script")) + (await snippet("Frame")));
  const frame = page.frameLocator("iframe");
  for (const scope of [page, frame]) {
    await expectText(figure(scope, "Explored")).toBe("16");
    expect(await scope.getByLabel("Strategy").isDisabled()).toBe(true);
    expect(await scope.locator("nav, ql-search-introduction").count()).toBe(0);
  }
  expect(String(await downloaded(page, () => press(frame, "Save")))).toBe(readData("bfs-4.trace"));
});

test("a program with markup stays text in the script snippet", async () => {
  const program = `p('"></queens-lab><img src=x> &amp;').\n?- p(X).`;
  const source = await open(
    `${open.servers.cors.url}?view=prolog&program=${encodeURIComponent(program)}`,
  );
  await share(source, "Embed");
  const snippet = source.getByRole("textbox", { name: "Script" });
  await expect.poll(() => snippet.inputValue()).toContain("program=");
  const page = await open.course(await snippet.inputValue());
  expect(await page.locator("queens-lab").getAttribute("program")).toBe(program);
  expect(await page.locator("img").count()).toBe(0);
});

test("where a sandbox blocks downloads and the clipboard's API, each Save points to Copy, which works", async () => {
  const page = await open.course(
    `<textarea></textarea><iframe sandbox="allow-scripts" width="1300" height="740" src="${open.servers.cors.url}?n=4&run"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await expectText(frame.locator(".status")).toBe("solved");
  const copy = frame.getByRole("button", { name: "Copy the trace" });
  await copy.click();
  await expectText(copy).toBe("Copied");
  await page.locator("textarea").press("ControlOrMeta+v");
  expect(await page.locator("textarea").inputValue()).toBe(readData("bfs-4.trace"));

  const hints = () => frame.getByRole("alert").filter({ hasText: "blocks downloads" }).count();
  const warns = async (name, before) => {
    const save = frame.getByRole("button", { name, exact: true }).first();
    await save.waitFor();
    expect(await hints(), name).toBe(before);
    await save.click();
    await expect.poll(hints).toBe(before + 1);
  };
  await warns("Save", 0);
  await share(frame, "Export");
  await warns("SVG of the board", 1);
  await turnTo(frame, "Compare");
  await warns("Save CSV", 0);
  const show = (argument) =>
    page.evaluate(
      (argument) => frames[0].postMessage({ target: "queens-lab", method: "show", argument }, "*"),
      argument,
    );
  await show({ view: "practise", exercise: "successors" });
  await warns("Save the hand-in", 0);
  await show({ n: 4, trace: "file", run: true });
  await frame.getByText("The trace is downloaded").first().waitFor();
  await expect.poll(hints).toBe(1);
});

test("where a trace is too long for Copy, a blocked Save names other ways", async () => {
  const page = await open.course(
    `<iframe sandbox="allow-scripts" width="1300" height="740" src="${open.servers.cors.url}?n=11&run"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await expectText(frame.locator(".status")).toBe("solved");
  await press(frame, "Copy the trace");
  await frame.getByText("Use Save for more").waitFor();
  await press(frame, "Save");
  const hint = frame.getByRole("alert").filter({ hasText: "blocks downloads" });
  await expectText(hint).toMatch(/too long for Copy.*queens command/);
});

test("in real reveal.js, typing turns no slide, a clicker steps, and Play waits for its slide", async () => {
  const { resolve } = createRequire(import.meta.url);
  for (const name of ["reveal.js", "reveal.css"]) {
    open.servers.course.pages[name] = await readFile(resolve(`reveal.js/dist/${name}`));
  }
  const page =
    await open.course(`<link rel="stylesheet" href="reveal.css"><script src="reveal.js"></script>
    <div class="reveal"><div class="slides">${recipe("reveal.js")}
    <section><queens-lab view="prolog" panels="program" style="--ql-height: 600px"></queens-lab></section><section>End</section></div></div>
    <script>Reveal.initialize({ transition: "none", width: 1280, height: 720 })</script>`);
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  const lab = page.locator("queens-lab").first();
  const step = () => lab.evaluate((lab) => lab.state.step);
  await press(lab, "Step");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("ArrowRight");
  await expect.poll(step).toBe(3);
  await clickOn(page, treeNode(lab, 1));
  await expectText(lab.locator(".sentence")).toContain("Selected node 1,");
  const { y, height } = await lab.boundingBox();
  expect([y >= 0, y + height <= 768, await slide()]).toEqual([true, true, 0]);

  await press(lab, "Play");
  // While a node is selected, Escape only deselects it.
  await expect.poll(step).toBeGreaterThan(3);
  await page.keyboard.press("Escape");
  await page.keyboard.press("PageDown");
  await expect.poll(slide).toBe(1);
  await page.getByLabel("Query", { exact: true }).pressSequentially("S = X/Y. n");
  const held = await whenSteady(step);
  await page.waitForTimeout(1200);
  expect([
    await step(),
    await slide(),
    await page.evaluate(() => window.Reveal.isPaused()),
  ]).toEqual([held, 1, false]);
});
