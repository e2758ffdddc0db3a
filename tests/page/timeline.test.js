import { createHash } from "node:crypto";
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { command, readData } from "../support/reference.js";
import {
  answerLines,
  atRest,
  clickOn,
  clipboard,
  downloaded,
  enter,
  expectText,
  figure,
  goTo,
  press,
  share,
  squaresOf,
  stateOf,
  treeNode,
  useSite,
} from "../support/site.js";

const open = useSite();

const sentence = (page) => page.locator(".sentence");
const selectedInTree = (page) =>
  page.locator("[role=treeitem][aria-selected=true] title").textContent();
const fringe = (page) => page.locator("ql-fringe button:not(.taken)");
const ids = async (locator) => (await locator.allInnerTexts()).map((text) => parseInt(text));
const centreOf = async (shape) => {
  const { x, y, width, height } = await shape.boundingBox();
  return [x + width / 2, y + height / 2].map(Math.round);
};

test("buttons, keys, a clicker, the slider and the field all move the timeline", async () => {
  const page = await open("?view=search");
  await expectText(page.locator("ql-timeline .place")).toContain("of 1,966");
  for (const key of ["PageDown", "PageDown", "ArrowRight", "ArrowRight", "PageUp"])
    await page.keyboard.press(key);
  await expectText(sentence(page)).toContain("Step 3.");
  await press(page, "Back");
  await page.keyboard.press("ArrowLeft");
  await expectText(sentence(page)).toContain("Step 1.");
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 20, y + height / 2, { steps: 25 });
  await page.mouse.up();
  await expectText(page.locator(".status")).toBe("solved");
  await goTo(page, "step", 12);
  await expectText(figure(page, "Generated")).toBe("62");
  await expectText(page.locator(".status")).toBe("paused");
  await page.getByLabel("Strategy").press("PageDown");
  await expectText(sentence(page)).toContain("Step 13. Selected node 12, the oldest");
});

test("jumps to dead ends, solutions and nodes, and says when there is none", async () => {
  const page = await open("?n=4&strategy=dfs&all");
  await goTo(page, "Next dead end");
  await expectText(sentence(page)).toMatch(/^Step 3\..*a dead end/);
  await goTo(page, "Next solution");
  await expectText(sentence(page)).toMatch(/^Solution 1\. Step 9\./);
  await goTo(page, "Next solution");
  await expectText(sentence(page)).toMatch(/^Solution 2\. Step 13\./);
  await goTo(page, "node", 6);
  await expectText(sentence(page)).toMatch(/^Step 4\. Selected node 6/);
  await goTo(page, "node", 17);
  await expectText(page.locator("ql-search-view .notice")).toBe("This run has no node 17.");
  await expectText(sentence(page)).toMatch(/^Step 4\./);
  await goTo(page, "step", 14);
  await goTo(page, "Next solution");
  await expectText(page.locator("ql-search-view .notice")).toBe("There is no further solution.");
});

test("a node far ahead is run to, and one that is never explored is shown waiting", async () => {
  const page = await open("?n=12");
  await goTo(page, "node", 500000);
  await expectText(sentence(page)).toContain("Step 500,001. Selected node 500000");
  await goTo(page, "node", 856188);
  await expectText(sentence(page)).toContain("Node 856188 waits in the fringe.");
});

test("board, tree, fringe and trace are one selection", async () => {
  const page = await open("?n=4&step=9");
  const expectSelected = async (id, queens, line) => {
    const ring = page.locator("ql-tree-map .chosen").last();
    await expect.poll(() => centreOf(ring)).toEqual(await centreOf(treeNode(page, id)));
    await expect.poll(() => squaresOf(page, ".queen")).toEqual(queens);
    await expectText(page.locator(".marked").first()).toContain(line);
    await expectText(figure(page, "Explored")).toBe("9");
  };
  await clickOn(page, treeNode(page, 6));
  await expectSelected(6, ["0,3", "1,0"], "current state: 6:");
  await page.locator(".stage ql-board .candidate").click();
  await expectSelected(11, ["0,3", "1,0", "2,2"], "successor state: 11:");
  expect(await ids(page.locator("ql-fringe [aria-current=true]"))).toEqual([11]);
  await fringe(page).first().click();
  await expectSelected(9, ["0,0", "1,3"], "successor state: 9:");
  await page.locator(".line", { hasText: "successor state: 10:" }).click();
  await expectSelected(10, ["0,0", "1,2"], "successor state: 10:");
  await page.keyboard.press("PageUp");
  await expectText(figure(page, "Explored")).toBe("8");
  await page.keyboard.press("PageDown");
  await expectText(figure(page, "Explored")).toBe("9");
  await fringe(page).nth(1).click();
  await expectSelected(10, ["0,0", "1,2"], "successor state: 10:");
  await page.locator(".stage .queen").first().click();
  await expectSelected(4, ["0,0"], "current state: 4:");

  await page.getByRole("application").press("Shift+ArrowLeft");
  await expectSelected(3, ["0,1"], "current state: 3:");
  await page.locator(".scroller").press("Shift+ArrowDown");
  await expectSelected(8, ["0,1", "1,3"], "successor state: 8:");
  await page.keyboard.press("Escape");
  await expectText(sentence(page)).toMatch(/^Step 9\./);
  await clickOn(page, treeNode(page, 2));
  await page.keyboard.press("ArrowRight");
  await expectText(sentence(page)).toMatch(/^Step 10\./);
});

test("the fringe is a queue or a stack, and the pseudocode follows the step", async () => {
  const page = await open("?n=4&step=2&tab=code");
  const current = page.locator("[aria-current=step] span");
  await expect.poll(() => ids(fringe(page))).toEqual([2, 3, 4, 5, 6]);
  await expectText(current).toBe("add it at the back");
  await goTo(page, "Next solution");
  await expectText(current).toBe("return it");
  await clickOn(page, treeNode(page, 5));
  await expectText(current).toBe("for each successor of node");
  await page.goto(`${open.servers.site.url}?n=4&step=2&strategy=dfs`);
  await expect.poll(() => ids(fringe(page))).toEqual([5, 6, 2, 3, 4]);
  await expectText(page.locator("ql-fringe .name")).toContain("Stack of 5");
});

test("a long queue shows both its ends, and how many wait between", async () => {
  const page = await open("?step=330");
  await expectText(page.locator("ql-fringe .name")).toContain("Queue of 423");
  const shown = await ids(fringe(page));
  expect([...shown.slice(0, 2), ...shown.slice(-3)]).toEqual([330, 331, 750, 751, 752]);
  await expectText(page.locator("ql-fringe .between")).toBe(`+${423 - shown.length}`);
});

test("no kind of node is told by its colour alone", async () => {
  const page = await open("?n=4&run");
  const lab = page.locator("queens-lab");
  for (const [settings, kind, words] of [
    [{}, "dead-end", "dead end"],
    [{}, "goal", "solution"],
    [{ strategy: "dfs", "depth-limit": 1 }, "cut-off", "cut off"],
    [{ n: 2, formulation: "any-square", graph: true }, "duplicate", "="],
  ]) {
    await lab.evaluate((lab, settings) => lab.show({ n: 4, run: true, ...settings }), settings);
    await expect.poll(() => page.locator(`text.${kind}`).first().textContent()).toBe(words);
  }
});

test("in a tree of 856,189 nodes any is chosen, and zoom turns the bands into boards", async () => {
  const page = await open("?n=12&all&run");
  await expectText(figure(page, "Explored")).toBe("856,189");
  await atRest(page);
  const tree = page.getByRole("application");
  const { width, height } = await tree.boundingBox();
  await tree.click({ position: { x: 0.4 * width, y: (6.5 / 13) * height } });
  await expectText(sentence(page)).toMatch(/^In step/);
  expect(await squaresOf(page, ".queen")).toHaveLength(6);
  expect(await page.locator("ql-tree-map .node").count()).toBe(0);

  const { selected } = (await stateOf(page)).settings;
  for (let depth = 1; depth <= 6; depth++) {
    await page.keyboard.press("+");
    await expect.poll(() => page.locator(".depths text").first().textContent()).toBe(`${depth}`);
  }
  await treeNode(page, selected).waitFor();
  await page.keyboard.press("ArrowUp");
  await expect.poll(() => page.locator(".depths text").first().textContent()).toBe("5");
  expect(await squaresOf(page, ".queen")).toHaveLength(5);
  await press(page, "Whole tree");
  await expect.poll(() => page.locator(".depths text").count()).toBe(13);
});

test("the Prolog view has the timeline and an SLD tree", async () => {
  const page = await open("?view=prolog&tab=tree");
  await goTo(page, "Next solution");
  await expectText(figure(page, "Call")).toBe("9,048");
  await expect.poll(() => selectedInTree(page)).toBe("answer 1, by line 17, goal");
  await page.keyboard.press("PageUp");
  await expectText(sentence(page)).toMatch(/^Exit: solution/);
  await expectText(answerLines(page)).not.toContain("S =");
  await goTo(page, "Call", 2);
  await goTo(page, "Next dead end");
  await expectText(sentence(page)).toMatch(/^Fail: 1=\\=1/);
  await page.getByRole("treeitem", { name: /^Call 12,/ }).click();
  await expectText(page.locator(".trace .marked")).toMatch(/^Call: \(9\) no_attack/);
  await page.locator(".trace .line").first().click();
  await expectText(sentence(page)).toContain(
    await page
      .locator(".trace .line")
      .first()
      .innerText()
      .then((line) => line.split(/\(\d+\) /)[1]),
  );
});

test("board and tree are exported as SVG and PNG that stand alone", async () => {
  const page = await open("?n=4&run", { permissions: ["clipboard-read", "clipboard-write"] });
  await expect.poll(() => page.locator(".node.reached").count()).toBe(17);
  await page.getByRole("button", { name: "Copy the trace" }).click();
  await expect.poll(() => clipboard(page)).toBe(readData("bfs-4.trace"));
  await share(page, "Export");
  const save = (name, format) =>
    downloaded(page, () => press(page, `${format} of ${name.toLowerCase()}`));
  const tree = String(await save("The tree", "SVG"));
  // The ids, and the five depths.
  expect(tree.match(/>\d+<\/text>/g)).toHaveLength(17 + 5);
  expect(tree).not.toMatch(/var\(|class=/);
  const png = await save("The board", "PNG");
  // The middle of a queen, and of the empty square in the corner.
  const [queen, square] = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return [0.385, 0.12].map((down) => [
        ...context.getImageData(image.width * 0.17, image.height * down, 1, 1).data,
      ]);
    },
    [...png],
  );
  expect(queen).toEqual([0x1d, 0x21, 0x30, 255]);
  expect(square).toEqual([0xf4, 0xef, 0xe2, 255]);
});

/** The real dialog cannot be driven, so it answers with a real file of the browser's own. */
function pickOwnFile() {
  window.showSaveFilePicker = async () => {
    window.picked = await (
      await navigator.storage.getDirectory()
    ).getFileHandle("trace", { create: true });
    return window.picked;
  };
}

test("a trace of ten million lines scrolls to its last, and only the lines in view are held", async () => {
  const options = "--strategy dfs -n 14 --all --max-generated 5100000";
  const page = await open("?strategy=dfs&n=14&all&max-generated=5100000&run");
  await expectText(page.locator(".status")).toBe("limit");
  const save = page.getByRole("button", { name: "Save", exact: true });
  expect(await save.getAttribute("title")).toMatch(/10,\d{3},\d{3} lines/);
  await atRest(page);
  const last = execFileSync("sh", [
    "-c",
    `"$0" search ${options} --trace - 2>/dev/null | tail -1`,
    command,
  ]);
  await page.locator(".scroller").press("End");
  await expectText(page.locator(".line").last()).toBe(String(last).trim());
  expect(await page.locator(".line").count()).toBeLessThan(20);
});

test("a long trace is saved as a stream, whole or not at all", async () => {
  const page = await open("?strategy=dfs&n=11&all&run", {
    prepare: (page) => page.addInitScript(pickOwnFile),
  });
  const savedHash = () =>
    page.evaluate(async () => {
      const digest = await crypto.subtle.digest(
        "SHA-1",
        await (await window.picked.getFile()).arrayBuffer(),
      );
      return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    });
  await expectText(page.locator(".status")).toBe("solved");
  await press(page, "Save");
  const words = "search --strategy dfs -n 11 --all --trace -".split(" ");
  const trace = execFileSync(command, words, {
    maxBuffer: 1e8,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const whole = createHash("sha1").update(trace).digest("hex");
  await expect.poll(savedHash).toBe(whole);

  await enter(page, "Queens (N)", "14");
  await expectText(figure(page, "Solutions")).toBe("365,596");
  await atRest(page);
  await press(page, "Save");
  await page.getByRole("button", { name: /^Cancel/ }).waitFor();
  await goTo(page, "The beginning");
  await expectText(page.getByRole("alert")).toBe("The trace was not saved. Another run has begun.");
  expect(await savedHash()).toBe(whole);
});
