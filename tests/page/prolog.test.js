import { expect, test } from "vitest";
import { dist } from "../support/server.js";
import {
  accessibilityViolations,
  answerLines,
  downloaded,
  editor,
  enter,
  expectText,
  figure,
  press,
  reload,
  squaresOf,
  stateOf,
  turnTo,
  useSite,
} from "../support/site.js";

const openSite = useSite();

const status = (page) => page.locator(".status");
const sentence = (page) => page.locator(".sentence");
const answers = (page) => page.getByRole("region", { name: /^Answers/ });

async function open(query = "", options = {}) {
  const page = await openSite(`?view=prolog${query}`, options);
  await expectText(editor(page)).toContain("no_attack");
  return page;
}

async function type(page, program, query) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(program);
  if (query) await page.getByLabel("Query", { exact: true }).fill(query);
}

test("the Prolog view loads only when it is asked for, and a reload comes back to it", async () => {
  const addresses = [];
  const page = await openSite("?run", {
    prepare: (page) => page.on("request", (request) => addresses.push(request.url())),
  });
  await expectText(status(page)).toBe("solved");
  expect(addresses.filter((address) => address.includes("prolog"))).toEqual([]);
  await turnTo(page, "Prolog");
  await expectText(editor(page)).toContain("template");
  await reload(page);
  await expectText(editor(page)).toContain("template");
});

test("next answer, then all answers, with the lecture's counts", async () => {
  const page = await open();
  await press(page, "Next answer");
  await expectText(figure(page, "Call")).toBe("9,048");
  expect(await squaresOf(page, ".queen")).toEqual(
    [4, 2, 7, 3, 6, 8, 5, 1].map((row, column) => `${column + 1},${row}`),
  );
  await press(page, "All answers");
  await expectText(answers(page)).toContain("Found 92 answers");
  await expectText(figure(page, "Redo")).toBe("174,787");
  await answerLines(page).press("Home");
  await answers(page)
    .getByText(/^ ?2 S =/)
    .click();
  await expect.poll(() => squaresOf(page, ".queen")).toContain("3,4");
  expect(await answers(page).locator(".line").count()).toBeGreaterThan(7);
});

test("every answer can be reached, and the run goes on from the one on show", async () => {
  const page = await open("&query=between(1,5000,X)&all&run");
  await expectText(answerLines(page)).toContain("5000 X = 5000");
  await answerLines(page).press("Home");
  await answers(page).getByText("X = 2", { exact: false }).first().click();
  await expectText(sentence(page)).toContain("answer 2.");
  const { selected } = (await stateOf(page)).settings;
  await press(page, "Back");
  await expect.poll(async () => (await stateOf(page)).step).toBe(selected - 1);
  await press(page, "All answers");
  await expectText(status(page)).toBe("solved");
  await answerLines(page).press("Home");
  await answers(page).getByText("X = 3").first().click();
  await press(page, "Next answer");
  await expectText(sentence(page)).toContain("answer 4.");
});

test("messages stand one below the other, each in full", async () => {
  const page = await open();
  await type(page, "a(X, Y). b(Z). c(W). d(V).", "a(1, 2)");
  const problems = page.locator(".problem");
  await expect.poll(() => problems.count()).toBe(3);
  const boxes = await problems.evaluateAll((all) =>
    all.map((one) => [one.offsetTop, one.offsetTop + one.scrollHeight]),
  );
  expect(boxes.flat()).toEqual(boxes.flat().sort((a, b) => a - b));
  await page.getByRole("button", { name: /^1 to 3 of 4 messages/ }).click();
  await expectText(problems).toContain("V appears");
});

test("the one-file page has the Prolog view too", async () => {
  const page = await openSite(new URL("queens-lab.html?view=prolog&run", dist).href);
  await expectText(figure(page, "Call")).toBe("9,048");
});

test("stepping shows the goal, its bindings, the stack and the attacking pair", async () => {
  const page = await open();
  for (let step = 0; step < 22; step++) await press(page, "Step");
  await expectText(sentence(page)).toContain("The queens on (7,1) and (8,1) attack each other");
  await expectText(page.locator(".active-goal.fail")).toBe("Y =\\= Y1");
  expect(await page.locator(".active-clause").count()).toBe(5);
  await expectText(page.getByRole("group", { name: "Bindings", exact: true })).toMatch(
    /X = 7 Y = 1 X1 = 8/,
  );
  await expectText(page.getByRole("group", { name: "Goal stack" })).toContain(
    "no_attack(.(7,1),[.(8,1)])",
  );
  expect(await page.locator(".stage .attack").count()).toBe(1);
});

test("constraints take rows from the board, say why, and give them back", async () => {
  const page = await open("&example=clpfd&n=4&step=73");
  await expectText(sentence(page)).toContain("Call: Q1=1");
  expect(await squaresOf(page, ".candidate")).toHaveLength(16);
  await press(page, "Step");
  await expectText(sentence(page)).toContain("Q1#\\=Q2 removes 1 from Q2");
  expect(await squaresOf(page, ".candidate")).toEqual(["2,3", "2,4", "3,2", "3,4", "4,2", "4,3"]);
  await expectText(page.getByRole("list", { name: "Removals" })).toContain(
    "abs(Q1-Q4)#\\=3 removes 4 from Q4",
  );
  expect(await accessibilityViolations(page)).toEqual([]);
  await press(page, "Back");
  await expect.poll(() => squaresOf(page, ".candidate")).toHaveLength(16);
  await press(page, "Next answer");
  await press(page, "SLD tree");
  await expect
    .poll(() => page.locator(".on-edge").allTextContents())
    .toContainEqual(expect.stringMatching(/^Q1 = 2/));
});

test("a program with pasted output runs without it, reads its input, and is told why it fails", async () => {
  const page = await open("&seed=an-exercise's");
  expect(await page.getByLabel("Input").count()).toBe(0);
  await type(page, "p(X) :- read(N), q(N, X).\nq(1, one).\nX = one ;\nfalse.\n", "p(X)");
  await press(page, "Run without the unreadable clauses");
  await page.getByLabel("Input").fill("1.");
  await press(page, "Next answer");
  await expectText(answerLines(page)).toContain("1 X = one");
  expect(await page.locator("ql-board").count()).toBe(0);
  await page.getByLabel("Input").fill("2.");
  await page.getByLabel("Input").press("Enter");
  await expectText(sentence(page)).toContain("in argument 1 it has 1 where the goal has 2");
});

test("step over goes to the goal's own Exit, also while steps are still on their way", async () => {
  const page = await open();
  await expectText(page.locator(".status")).toBe("ready");
  const over = page.getByRole("button", { name: "Over", exact: true });
  await over.evaluate((over) => {
    for (let step = 0; step < 3; step++)
      void document.querySelector("queens-lab").session.stepBy(1);
    over.click();
  });
  await expectText(sentence(page)).toContain("Exit: solution([.(1,4)");
});

test("one click runs the reversed query, marks the unbound variables and explains", async () => {
  const page = await open("&example=select");
  await press(page, "Reverse the goals");
  await expectText(page.getByRole("alert")).toContain("X and X1 have no value yet");
  await expectText(figure(page, "Call")).toBe("38");
  expect(await page.locator(".unbound").allInnerTexts()).toEqual(["X1", "X"]);
  await press(page, "Original query");
  await press(page, "Next answer");
  await expectText(figure(page, "Call")).toBe("9,048");
});

test("a filter keeps the step, and the filtered trace is saved", async () => {
  const page = await open("&n=4");
  await press(page, "Next answer");
  await expectText(answerLines(page)).toContain("S = ");
  const calls = await figure(page, "Call").innerText();
  await page.getByLabel("Only these predicates").fill("template");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.locator(".trace .line").count()).toBe(2);
  await expectText(figure(page, "Call")).toBe(calls);
  expect(String(await downloaded(page, () => press(page, "Save")))).toMatch(
    /^Call: \(1\) template\(S\)\nExit: \(1\) template\(.*\)\n$/,
  );
});

test("an error is shown in place, and edits survive a reload and a change of example", async () => {
  const page = await open();
  await type(page, "% 👑\np('👑', <b>x</b>).");
  await expectText(page.getByRole("alert")).toContain("Error, line 2");
  await expectText(page.locator(".cm-lintRange-error").first()).toBe("b");
  await page.getByLabel("Example").selectOption("select");
  await expectText(editor(page)).toContain("place(");
  await reload(page);
  await page.getByLabel("Example").selectOption("template");
  await expectText(editor(page)).toContain("<b>x</b>");
  await press(page, "Restore");
  await expectText(editor(page)).toContain("no_attack");
  await reload(page);
  await press(page, "Back to my version");
  await expectText(editor(page)).toContain("<b>x</b>");
});

test("a second Restore keeps the version that the first put aside", async () => {
  const page = await open();
  for (const version of ["first.", "second."]) {
    await type(page, version);
    await press(page, "Restore");
    await expectText(editor(page)).toContain("no_attack");
  }
  await reload(page);
  await press(page, "Back to my version");
  await expectText(editor(page)).toBe("second.");
  await press(page, "Earlier version");
  await expectText(editor(page)).toBe("first.");
});

test("Undo does not undo the loading of an example", async () => {
  const page = await open();
  await page.getByLabel("Example").selectOption("select");
  await expectText(editor(page)).toContain("place(");
  await editor(page).press("ControlOrMeta+z");
  await press(page, "All answers");
  await expectText(answers(page)).toContain("Found 92 answers");
  await expectText(editor(page)).toContain("place(");
});

test("a query typed in another tab does not bring back that tab's older program", async () => {
  const page = await open();
  await type(page, "no_attack(old).");
  // As if another tab had stored it.
  await page.evaluate(() => {
    const key = "queens-lab:prolog";
    localStorage.setItem(key, localStorage.getItem(key).replace("old", "new"));
  });
  await page.getByLabel("Query", { exact: true }).fill("no_attack(X)");
  await reload(page);
  await expectText(editor(page)).toContain("no_attack(new)");
});

test("the student's own goals are reversed, and their program and query stay", async () => {
  const page = await open();
  const query = page.getByLabel("Query", { exact: true });
  await type(page, "say(X) :- write(X).", "say(a), say((b, c)), say(d)");
  await press(page, "Reverse the goals");
  await expectText(answers(page)).toContain("db,ca");
  expect(await query.inputValue()).toBe("say(d), say((b, c)), say(a)");
  await press(page, "Original query");
  await expect.poll(() => query.inputValue()).toBe("say(a), say((b, c)), say(d)");
  await query.fill("say(a)");
  await press(page, "Reverse the goals");
  await expectText(page.locator("ql-prolog-view .notice")).toContain("nothing to reverse");
  await expectText(editor(page)).toBe("say(X) :- write(X).");
});

test("a filter that no longer fits the program gives way, and one just typed is refused", async () => {
  const page = await open("&spy=no_attack");
  await type(page, "p(1).", "p(X)");
  await press(page, "Next answer");
  await expectText(answerLines(page)).toContain("X = 1");
  await expectText(page.locator("ql-prolog-view .notice")).toMatch(
    /leaves out.*not fit the program/,
  );
  await enter(page, "Only these predicates", "q");
  await expectText(page.getByRole("alert")).toContain('there is no "q"');
});

test("what version 1 stored is opened", async () => {
  const stored =
    '{"version":1,"example":"select","n":"6","drafts":{"select":{"program":"no_attack(7).","query":"no_attack(X)"}}}';
  const page = await open("&run", {
    prepare: (page) =>
      page.addInitScript((text) => localStorage.setItem("queens-lab:prolog", text), stored),
  });
  await expectText(answerLines(page)).toContain("X = 7");
});

test("it works, and says so, where nothing can be stored", async () => {
  const forbid = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("forbidden");
      },
    });
  const page = await open("", { prepare: (page) => page.addInitScript(forbid) });
  await type(page, "p('<i>') :- write('<b>').", "p(X)");
  await press(page, "Next answer");
  await expectText(answerLines(page)).toContain("X = '<i>'");
  await expectText(page.locator(".output")).toContain("<b>");
  await expectText(page.locator(".program")).toContain("cannot keep your edits");
});

test("the page stays usable through the extremes", async () => {
  const page = await open();
  const nested = `p(${"(".repeat(100_000)}a${")".repeat(100_000)}).`;
  for (const [program, query, where, expected] of [
    ["path(X) :- path(X), edge. edge.", "path(a)", sentence, /path\/1 has used up the memory/],
    ["p.", "X = f(X)", answerLines, /X = f\(f\(.*cyclic/],
    ["p.", "numlist(1, 1000000, L), length(L, N)", answerLines, /N = 1000000/],
    [nested, "p(X)", sentence, /nested more than/],
  ]) {
    await type(page, program, query);
    await page.getByLabel("Query", { exact: true }).press("Enter");
    await expectText(where(page)).toMatch(expected);
  }
  await type(page, "p :- repeat, fail.", "p");
  await press(page, "Next answer");
  await expectText(status(page)).toBe("running");
  await press(page, "Stop");
  await expectText(status(page)).toBe("stopped");
  await press(page, "Restore");
  await press(page, "Next answer");
  await expectText(figure(page, "Call")).toBe("9,048");
});

test("the examples' inferences stand side by side", async () => {
  const page = await open();
  await expectText(page.getByRole("table")).toMatch(
    /Template 9,048 164,738 Permutation [\d, ]+ Select as you go \d/,
  );
});

test("on a phone, an error's explanation is in sight from the program", async () => {
  const page = await open("", { viewport: { width: 360, height: 740 } });
  await page.locator(".origin").scrollIntoViewIfNeeded();
  await press(page, "Reverse the goals");
  await expectText(page.getByRole("alert")).toContain("X and X1 have no value yet");
  const { y, height } = await page.getByRole("alert").boundingBox();
  expect([y >= 0, y + height <= 740]).toEqual([true, true]);
  expect(await accessibilityViolations(page)).toEqual([]);
});
