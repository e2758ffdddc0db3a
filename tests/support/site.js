import { readFile } from "node:fs/promises";
import axe from "axe-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium } from "./chromium.js";
import { serveSite } from "./server.js";

/**
 * Gives a test file a real browser, the built site, and on `open.servers` two more origins: a
 * course site, and a host of the site that sends CORS headers. Any error in a page fails its test,
 * and so does a request to any other origin.
 */
export function useSite() {
  let browser;
  const servers = {};
  const faults = [];
  beforeAll(async () => {
    browser = await launchChromium();
    servers.site = await serveSite();
    servers.course = await serveSite();
    servers.cors = await serveSite({ headers: { "access-control-allow-origin": "*" } });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    for (const server of Object.values(servers)) server.close();
  });

  /** In a browser of its own, or in a second tab `beside` a page. */
  async function open(address = "", { prepare, tolerates, beside, ...options } = {}) {
    const viewport = { width: 1366, height: 768 };
    const context =
      beside?.context() ?? (await browser.newContext({ viewport, locale: "en-US", ...options }));
    const page = await context.newPage();
    const origins = Object.values(servers).map(({ origin }) => origin);
    page.on("pageerror", ({ message }) => tolerates?.test(message) || faults.push(message));
    page.on("request", (request) => {
      const url = request.url();
      if (/^https?:/.test(url) && !origins.includes(new URL(url).origin))
        faults.push(`request to ${url}`);
    });
    await prepare?.(page);
    await page.goto(new URL(address, servers.site.url).href);
    return page;
  }

  /** A page of the course site. */
  function course(body, { headers, ...options } = {}) {
    const head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Course</title>';
    servers.course.pages["page.html"] = { body: head + body, headers };
    return open(`${servers.course.origin}/page.html`, options);
  }

  return Object.assign(open, { servers, course });
}

/** Playwright's own reload would take a late change of the address for its end. */
export async function reload(page) {
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => location.reload())]);
}

/** The number of the history's entry that is on screen. */
export function entryOf(page) {
  return page.evaluate(() => window.navigation.currentEntry.index);
}

/** Back for -1 and Forward for 1. Playwright's own would be misled as its reload is. */
export async function travel(page, by) {
  const target = (await entryOf(page)) + by;
  await page.evaluate((by) => history.go(by), by);
  await page.waitForFunction((target) => window.navigation.currentEntry.index === target, target);
}

/** By the navigation, wherever that has the view. */
export async function turnTo(scope, name) {
  const isHomework = name === "Practise" || name === "Check";
  const views = scope.getByRole("navigation", { name: "Views" });
  const entry = views.locator("button[aria-current]", {
    hasText: new RegExp(`^\\s*${isHomework ? "Homework" : name}\\s*$`),
  });
  await entry.waitFor({ state: "attached" });
  if (await entry.isHidden()) await views.locator("[aria-expanded]").click();
  await entry.click();
  if (isHomework) await press(scope.getByRole("navigation", { name: /^Pages/ }), name);
}

/** Waits until the view has loaded, as only then does it get its entry in the history. */
export async function showView(page, name) {
  await turnTo(page, name);
  await page.waitForFunction(() => document.querySelector("queens-lab").state);
}

/** Leaves a menu open, whether or not it was. */
export async function unfold(scope, name) {
  const opener = scope
    .locator("ql-menu")
    .getByRole("button", { name, exact: typeof name === "string" });
  if ((await opener.getAttribute("aria-expanded")) === "false") await opener.click();
}

/** The field of a setting that lies under Options. */
export async function option(scope, label) {
  await unfold(scope, "Options");
  return scope.getByLabel(label, { exact: true });
}

export async function share(scope, topic) {
  await unfold(scope, "Share");
  await press(scope.locator("ql-share"), topic);
}

/** To a place that Go to names, or with a number to a step or a node. */
export async function goTo(page, place, number) {
  await unfold(page, "Go to");
  if (number === undefined) return press(page.locator("ql-timeline"), place);
  await enter(page, `Go to ${place}`, String(number));
  await page.getByLabel(`Go to ${place}`).waitFor({ state: "hidden" });
}

/** In a tree that is drawn as boards. */
export function treeNode(scope, id) {
  return scope.locator(`ql-tree-map [data-id="${id}"] > .tile`);
}

export async function clickOn(page, shape) {
  await shape.waitFor();
  const { x, y, width, height } = await shape.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

export function expectAnswered(scope, count) {
  return expectText(scope.locator(".answered")).toMatch(new RegExp(`^${count} answered`));
}

export function answerLines(scope) {
  return scope.getByRole("group", { name: "Answers", exact: true });
}

/** The element's state, once its view has loaded and done what it was asked for. */
export async function stateOf(page) {
  await page.waitForFunction(() => document.querySelector("queens-lab")?.state);
  await atRest(page);
  return page.locator("queens-lab").evaluate((lab) => lab.state);
}

/** Waits until the element has done all that it has been asked for. */
export function atRest(page) {
  return page.locator("queens-lab").evaluate((lab) => lab.session.idle());
}

/** Waits until an element has started its run, which has no error. */
export function expectStarted(lab) {
  const started = ({ state }) => state && state.status !== "not ready" && state.error;
  return expect.poll(() => lab.evaluate(started)).toBe(null);
}

/** Waits until a count, such as a run's steps, has stood still for a while, and returns it. */
export async function whenSteady(read) {
  let last;
  const isSteady = async () => last === (last = await read());
  await expect.poll(isSteady, { interval: 400 }).toBe(true);
  return last;
}

export async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.getByLabel(label, { exact: true }).press("Enter");
}

export function clipboard(page) {
  return page.evaluate(() => navigator.clipboard.readText());
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Polls until the locator's text, with its white space folded, passes the assertion. */
export function expectText(locator) {
  return expect.poll(async () => (await locator.innerText()).replace(/\s+/g, " ").trim());
}

export function figure(page, name) {
  return page.locator(`dt:text-is("${name}") + dd`).first();
}

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFile(await download.path());
}

const wcag = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Against the rules with these names or tags. */
export async function accessibilityViolations(page, runOnly = wcag) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  // Describing and sending all that has passed would take longer than the check.
  const violations = await page.evaluate(
    async (runOnly) => (await window.axe.run({ runOnly, resultTypes: ["violations"] })).violations,
    runOnly,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** The squares that these shapes are drawn on, read off the axes as a person would. */
export function squaresOf(page, selector) {
  return page
    .locator("ql-board")
    .first()
    .evaluate(({ shadowRoot }, selector) => {
      const centre = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2, text: element.textContent };
      };
      const labels = [...shadowRoot.querySelectorAll(".axis text")].map(centre);
      const nearest = (shape, axis, among) =>
        among.sort((a, b) => Math.abs(a[axis] - shape[axis]) - Math.abs(b[axis] - shape[axis]))[0]
          .text;
      const [left, bottom] = [0, 1].map((side) => labels.filter((_, index) => index % 2 === side));
      return [...shadowRoot.querySelectorAll(selector)]
        .map(centre)
        .map((shape) => `${nearest(shape, "x", bottom)},${nearest(shape, "y", left)}`);
    }, selector);
}

export function editor(page) {
  return page.getByRole("textbox", { name: "Program" });
}

/** In place of the program that is there. */
export async function typeProgram(page, program) {
  await expectText(editor(page)).not.toBe("");
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(program);
}

/** Those on screen, with their size as it is drawn. */
export function textsSmallerThan(page, pixels) {
  return page.locator("queens-lab *").evaluateAll(
    (all, pixels) =>
      all.flatMap((one) => {
        const own = [...one.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
        const text = own.map(({ data }) => data.trim()).join("");
        const scale = one.getScreenCTM?.()?.a ?? 1;
        const size = parseFloat(getComputedStyle(one).fontSize) * scale;
        const isSeen = one.checkVisibility() && one.getBoundingClientRect().width > 1;
        return text && isSeen && size < pixels - 0.05 ? `${size.toFixed(1)} px: ${text}` : [];
      }),
    pixels,
  );
}
