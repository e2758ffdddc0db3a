import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { command, readData } from "../support/reference.js";
import { downloaded, enter, expectText, press, reload, turnTo, useSite } from "../support/site.js";

const open = useSite();
const markup = "<img src=x onerror=alert(1)>";
const trace = readData("bfs-4.trace");

function queens(words, input) {
  return JSON.parse(execFileSync(command, [...words, "--json"], { input }));
}

const within = (page, name) => page.getByRole("region", { name, exact: true });

/** From the question's prompt. The options and the grid are one Tab away. */
async function answerByKeyboard(page, frame, question, answer) {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys("Tab");
  if (question.options.length > 0) {
    await keys("Space", ...Array(question.options.indexOf(answer)).fill("ArrowDown"));
  } else {
    for (const [, column, row] of answer.matchAll(/\((\d),(\d)\)/g)) {
      await keys(
        "Home",
        ...Array(6).fill("ArrowDown"),
        ...Array(+column).fill("ArrowRight"),
        ...Array(+row).fill("ArrowUp"),
        "Space",
      );
    }
  }
  await keys("Tab", "Enter");
  await expectText(frame.locator(".feedback")).toMatch(/ight\./);
  return frame.locator(".feedback").innerText();
}

test("a whole exercise by keyboard in a frame: the host gets the score that the command gives", async () => {
  const { questions } = queens("exercise --strategy dfs -n 6 --questions 5 --seed s42".split(" "));
  const page = await open.course(`<script>scores = [];
    addEventListener("message", ({ data }) => data.type === "queens-score" && scores.push(data.detail));</script>
    <iframe title="Exercise" width="1200" height="700" sandbox="allow-scripts allow-same-origin allow-downloads"
      src="${open.servers.site.url}?views=practise&strategy=dfs&n=6&questions=5&lock=*&panels=settings,question,summary"></iframe>`);
  const frame = page.frameLocator("iframe");
  await frame.getByLabel("Seed").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.type("s42");
  await expectText(frame.locator(".prompt")).toContain(questions[0].situation);
  await page.keyboard.press("Enter");

  for (const [index, question] of questions.entries()) {
    await expectText(frame.locator(".prompt:focus")).toContain(question.situation);
    const wrong = question.options.find((option) => option !== question.answer) ?? "(0,0)";
    const slips = index === 1 || index === 2;
    const feedback = await answerByKeyboard(page, frame, question, slips ? wrong : question.answer);
    expect(feedback).toMatch(slips ? /^Not right\. .+\.\s+.+\. .+\./ : /^Right\./);
    await page.keyboard.press("Enter");
  }
  await expectText(frame.locator(".prompt:focus")).toContain("You have 3 of 5 right.");
  await expect
    .poll(() => page.evaluate("scores.map(({ counts }) => counts.score)"))
    .toEqual([1, 1, 1, 2, 3]);
  expect(await page.evaluate("scores.at(-1)")).toMatchObject({
    status: "finished",
    settings: { seed: "s42" },
  });

  for (const key of ["Tab", "A", "d", "a", "Tab"]) await page.keyboard.press(key);
  const file = await downloaded(page, () => page.keyboard.press("Enter"));
  expect(queens("mark - --strategy dfs -n 6 --questions 5".split(" "), file)).toMatchObject({
    verdict: "marked",
    name: "Ada",
    score: 3,
    answered: 5,
  });

  await reload(page);
  await expectText(frame.locator(".prompt")).toContain("You have 3 of 5 right.");
  await expect
    .poll(() => page.evaluate("scores.at(-1)?.counts"))
    .toEqual({ score: 3, answered: 5, questions: 5 });
});

test("an element tells its score, and each variant keeps its own progress", async () => {
  const { questions } = queens("exercise --exercise forward-checking".split(" "));
  const page =
    await open.course(`<script type="module" src="${open.servers.cors.url}queens-lab.js"></script>
    <script>addEventListener("queens-score", ({ detail }) => (window.counts = detail.counts));</script>
    <queens-lab view="practise" exercise="forward-checking"></queens-lab>`);
  for (const [, column, row] of questions[0].answer.matchAll(/\((\d),(\d)\)/g)) {
    await page.getByRole("gridcell", { name: `Column ${column}, row ${row}` }).click();
  }
  await press(page, "Check the answer");
  await expect
    .poll(() => page.evaluate("window.counts"))
    .toEqual({ score: 1, answered: 1, questions: 6 });
  await enter(page, "Seed", "other");
  await expectText(page.locator(".score")).toBe("Score: 0 of 6");
  await enter(page, "Seed", "1");
  await expectText(page.locator(".score")).toBe("Score: 1 of 6");
  await expectText(within(page, "Hand-in")).toContain("cannot keep answers secret");
});

test("without storage an exercise still works, and says that a reload may clear it", async () => {
  const page =
    await open.course(`<iframe title="Exercise" width="1200" height="700" sandbox="allow-scripts"
    src="${open.servers.cors.url}?view=practise&exercise=successors"></iframe>`);
  const frame = page.frameLocator("iframe");
  await press(frame, "Check with no square marked");
  await expectText(within(frame, "Hand-in")).toMatch(/1 answered.*a reload may clear/);
});

test("markup in a link, a program or a trace stays text", async () => {
  const program = `p('${markup}'). q(X) :- p(X), p(X). ?- q(X).`;
  const page = await open(
    `?${new URLSearchParams({ view: "practise", exercise: "prolog", program, seed: markup, numbers: markup })}`,
  );
  await expectText(within(page, "The program")).toContain(markup);
  await page.getByRole("radio").first().check();
  await press(page, "Check the answer");
  await expectText(page.locator(".feedback")).toMatch(/ight\./);
  expect(await page.locator("img").count()).toBe(0);
  const file = await downloaded(page, () => press(page, "Save the hand-in"));
  expect(queens(["mark", "-"], file)).toMatchObject({ answered: 1, score: JSON.parse(file).score });

  await turnTo(page, "Check");
  await expectText(within(page, "Explain a count")).toContain('not "<img"');
  await page.getByLabel("Your trace").fill(trace.replace("(1qs): 2", `(1qs): ${markup}`));
  await press(page, "Check the trace");
  await expectText(page.locator("ql-trace-report code")).toContain(markup);
  expect(await page.locator("img").count()).toBe(0);
});
