// The same paths in stock builds of the two engines that the tests of the page do not use.
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { inTheSandbox, pryingOn } from "../support/prying.js";
import { dist, serveSite } from "../support/server.js";
import { launchFirefox } from "./firefox.js";
import { launchWebKit } from "./webkit.js";

let browser, site, course;
beforeAll(async () => {
  site = await serveSite({ headers: { "access-control-allow-origin": "*" } });
  course = await serveSite();
});
afterAll(() => {
  site.close();
  course.close();
});

async function open(address) {
  await browser.goto(address);
  await browser.evaluate(defineFind);
}

/** Runs in the page. Puppeteer's own deep selectors take seconds over BiDi, and WebDriver has none. */
function defineFind() {
  window.findAll = (selector, root = document) =>
    [...root.querySelectorAll("*")].flatMap((one) => [
      ...(one.matches(selector) ? [one] : []),
      ...(one.shadowRoot ? window.findAll(selector, one.shadowRoot) : []),
    ]);
}

/** Runs in the page. Nothing while the element is missing, or still moves. */
async function steadyCentre(selector, text) {
  const element = window.findAll(selector).find((one) => !text || one.textContent.trim() === text);
  if (!element) return null;
  element.scrollIntoView({ block: "nearest" });
  const centre = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const { x, y } = centre();
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  return x > 0 && x === centre().x && y === centre().y ? { x, y } : null;
}

const texts = (selector) =>
  browser.evaluate(
    (selector) =>
      window.findAll(selector).map((one) => one.textContent.replace(/\s+/g, " ").trim()),
    selector,
  );
const expectText = (selector) => expect.poll(async () => (await texts(selector)).join(" "));

async function click(selector, text = "") {
  const centre = () => browser.evaluate(steadyCentre, selector, text);
  await browser.clickAt(await vi.waitUntil(centre, { timeout: 20_000 }));
}

const press = (name) => click("button", name);
const scrollTrace = (top) =>
  browser.evaluate((top) => (window.findAll(".scroller")[0].scrollTop = top), top);

describe.for([
  ["Firefox", launchFirefox, process.env.QUEENS_FIREFOX],
  ["WebKit", launchWebKit, process.env.QUEENS_WEBKIT],
])("%s", ([name, launch, program]) => {
  // Only Linux has this WebKit. Where it is missing, ./dev says so.
  if (name === "WebKit" && program === "") return test.skip("is not installed");
  beforeAll(async () => {
    browser = await launch(program);
    return browser.close;
  });

  test("the main path: step, run, go back, choose a node, share, and the other views", async () => {
    await open(site.url);
    await expectText(".sentence").toContain("first column");
    await click("[role=gridcell]");
    await expectText(".sentence").toContain("2 safe squares");
    await press("Search");
    await press("Step");
    await expectText(".sentence").toContain("Step 1.");
    await browser.pageDown();
    await expectText(".sentence").toContain("Step 2.");
    await click("button.slot:not(.taken)");
    await expect.poll(() => browser.evaluate(() => location.href)).toContain("step=2&selected=2");
    await press("To the end");
    await expectText(".line").toContain("current state: 1965: <State (8qs): 7 3 0 2 5 1 6 4>>");
    await expect.poll(async () => (await texts(".tile.goal")).length).toBeGreaterThan(0);
    await press("Back");
    await expectText(".sentence").toContain("Step 1,965.");
    await press("Prolog");
    await press("Next answer");
    await expectText("dd").toContain("9,048");
    await press("More");
    await press("Compare");
    await expectText("td").toContain("5,622");
    await click("nav > ql-menu");
    await press("Play board");
    await click("[type=radio]");
    await expectText(".sentence").toContain("number 1 of 92");
  });

  test("the remaining engines answer, and a plot is drawn in any language", async () => {
    await open(`${site.url}?view=solve&method=hill-climbing&step=2`);
    if (name === "WebKit") expect(await browser.evaluate(() => navigator.language)).toBe("C");
    await expect
      .poll(() => browser.evaluate(() => window.findAll(".uplot canvas").length))
      .toBeGreaterThan(0);
    await open(`${site.url}?view=count&n=10&run`);
    await expectText("dd").toContain("724");
    await open(`${site.url}?view=check&numbers=1665`);
    await expectText("li").toContain("aima-java");
    await open(`${site.url}?view=practise&exercise=successors`);
    await expectText("h2").toContain("Question 1 of");
  });

  test("a trace taller than any element can be scrolls to its last line", async () => {
    await open(`${site.url}?strategy=dfs&n=14&all&step=5000000`);
    await expectText(".sentence").toContain("Step 5,000,000.");
    await expectText(".marked").toContain("current state");
    const last = (await texts(".line")).at(-1);
    await scrollTrace(0);
    await expectText(".line").toContain("current state: 0:");
    // These lines are shorter, so a scrollbar goes. That must not send the reader back.
    await new Promise((resolve) => setTimeout(resolve, 300));
    expect((await texts(".line"))[0]).toContain("current state: 0:");
    await scrollTrace(1e7);
    await expectText(".line").toContain(last);
  });

  test("it runs from a disk, from another origin, and from a link with a program", async () => {
    course.pages["page.html"] =
      `<script type="module" src="${site.url}queens-lab.js"></script><queens-lab run></queens-lab>`;
    for (const address of [
      new URL("queens-lab.html?run", dist).href,
      `${course.origin}/page.html`,
    ]) {
      await open(address);
      await expectText("dd").toContain("1,966");
    }
    await open(
      `${site.url}?view=prolog&query=no(X)&run&v=1#program-deflate=eJzLy9fIz0nR1AMADPgCnA`,
    );
    await expectText(".line").toContain("X = old");
  });

  test("Python runs in its sandbox, also from another origin", async () => {
    const { prying, requests } = pryingOn(course);
    course.pages["page.html"] = `<script type="module" src="${site.url}queens-lab.js"></script>
      <queens-lab view="code" assignment="any" program='${prying}'></queens-lab>`;
    await open(`${course.origin}/page.html`);
    await expectText(".task").toContain("Any program");
    await press("Run");
    await expect.poll(() => texts("button"), { timeout: 50_000 }).toContain("Output");
    await press("Output");
    await expectText("pre").toMatch(inTheSandbox);
    expect(requests()).toBe(0);
  });

  test.for(["allow-scripts", "allow-scripts allow-same-origin"])(
    "it runs in a frame from another origin with the sandbox %s",
    async (sandbox) => {
      course.pages["frame.html"] = `<output></output><script>
        onmessage = ({ data }) => data.type === "queens-finish" && document.querySelector("output").append(data.detail.status)
      </script><iframe sandbox="${sandbox}" width="100%" height="760" src="${site.url}?run"></iframe>`;
      await open(`${course.origin}/frame.html`);
      await expectText("output").toBe("solved");
    },
  );
});
